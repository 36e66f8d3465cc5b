//! A finished frame as a picture, for slides and handouts.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::theme::Background;

// In pixels.
const CELL_WIDTH: u32 = 9;
const CELL_HEIGHT: u32 = 18;
const BASELINE: u32 = 14;
const MARGIN: u32 = 9;

/// The top left corner of a cell, in pixels.
#[derive(Clone, Copy)]
struct Corner {
    x: u32,
    y: u32,
}

/// The picture of `buffer`, which was drawn in true colour for this `background`.
pub fn svg(buffer: &Buffer, background: Background) -> String {
    let (own_ink, own_paper) = match background {
        Background::Dark => ("#d8dee9", "#14161c"),
        Background::Light => ("#202020", "#ffffff"),
    };

    // All the text goes over all the shapes.
    let mut shapes = String::new();
    let mut strokes = String::new();
    let mut texts = String::new();
    for at in buffer.area.positions() {
        let cell = &buffer[at];
        let corner = Corner {
            x: MARGIN + u32::from(at.x) * CELL_WIDTH,
            y: MARGIN + u32::from(at.y) * CELL_HEIGHT,
        };

        let mut ink = colour(cell.fg, own_ink);
        let mut paper = colour(cell.bg, own_paper);
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        if paper != own_paper {
            shapes += &Block::WHOLE.svg(corner, &paper);
        }

        let glyph = cell.symbol().chars().next().unwrap_or(' ');
        if let Some(shape) = shape(glyph, corner, &ink) {
            *(if is_fine(glyph) {
                &mut strokes
            } else {
                &mut shapes
            }) += &shape;
        } else if glyph != ' ' {
            texts += &letter(cell, corner, &ink);
        }
    }

    let width = u32::from(buffer.area.width) * CELL_WIDTH + 2 * MARGIN;
    let height = u32::from(buffer.area.height) * CELL_HEIGHT + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<rect width="{width}" height="{height}" rx="8" fill="{own_paper}"/>
<g shape-rendering="crispEdges">{shapes}</g>
<g stroke-width="1.5">{strokes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">{texts}</g>
</svg>
"#
    )
}

fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.into(),
    }
}

/// Crisp edges keep seams from showing between blocks, but in a picture that is scaled down they
/// round anything as thin as these away.
fn is_fine(glyph: char) -> bool {
    matches!(glyph, '─'..='╿' | '⠁'..='⣿' | '▏')
}

/// Blocks and borders are drawn as shapes, since fonts leave gaps between their glyphs.
fn shape(glyph: char, corner: Corner, ink: &str) -> Option<String> {
    let parts = blocks(glyph);
    if !parts.is_empty() {
        return Some(parts.iter().map(|part| part.svg(corner, ink)).collect());
    }

    if glyph == '░' {
        Some(shade(corner, ink))
    } else {
        border(glyph, corner, ink)
    }
}

/// A rectangle within a cell, in eighths of the cell from its top left corner.
struct Block {
    across: Range<u32>,
    down: Range<u32>,
}

impl Block {
    const WHOLE: Self = Self::new(0..8, 0..8);

    const fn new(across: Range<u32>, down: Range<u32>) -> Self {
        Self { across, down }
    }

    fn svg(&self, Corner { x, y }: Corner, ink: &str) -> String {
        let [left, right] = [self.across.start, self.across.end].map(|at| x + at * CELL_WIDTH / 8);
        let [top, bottom] = [self.down.start, self.down.end].map(|at| y + at * CELL_HEIGHT / 8);
        format!(r#"<path d="M{left} {top}H{right}V{bottom}H{left}" fill="{ink}"/>"#)
    }
}

fn blocks(glyph: char) -> Vec<Block> {
    // Counting from 1, a glyph's place gives its eighths, or its quadrants as bits.
    let place_in = |glyphs: &str| Some(glyphs.chars().zip(1..).find(|&(c, _)| c == glyph)?.1);

    if ('⠁'..='⣿').contains(&glyph) {
        braille_dots(u32::from(glyph) as u8)
    } else if let Some(eighths) = place_in("▁▂▃▄▅▆▇█") {
        vec![Block::new(0..8, 8 - eighths..8)]
    } else if let Some(eighths) = place_in("▏▎▍▌▋▊▉") {
        vec![Block::new(0..eighths, 0..8)]
    } else {
        let bits = place_in("▘▝▀▖▌▞▛▗▚▐▜▄▙▟").unwrap_or(0);
        let quadrants = [(0..4, 0..4), (4..8, 0..4), (0..4, 4..8), (4..8, 4..8)];
        let numbered = quadrants.into_iter().enumerate();
        numbered
            .filter(|(bit, _)| bits >> bit & 1 == 1)
            .map(|(_, (across, down))| Block::new(across, down))
            .collect()
    }
}

/// The low byte of a braille character has a bit for each of its dots.
fn braille_dots(bits: u8) -> Vec<Block> {
    const COLUMN_OF_BIT: [u32; 8] = [0, 0, 0, 1, 1, 1, 0, 1];
    const ROW_OF_BIT: [u32; 8] = [0, 1, 2, 0, 1, 2, 3, 3];

    let dot = |bit: usize| {
        let left = 4 * COLUMN_OF_BIT[bit] + 1;
        let top = 2 * ROW_OF_BIT[bit];
        Block::new(left..left + 2, top..top + 1)
    };
    (0..8).filter(|bit| bits >> bit & 1 == 1).map(dot).collect()
}

fn shade(Corner { x, y }: Corner, ink: &str) -> String {
    let outline = format!("M{x} {y}h{CELL_WIDTH}v{CELL_HEIGHT}h-{CELL_WIDTH}");
    format!(r#"<path d="{outline}" fill="{ink}" opacity=".35"/>"#)
}

fn border(glyph: char, Corner { x, y }: Corner, ink: &str) -> Option<String> {
    let path = match glyph {
        '─' => "m0 9h9",
        '│' => "m4 0v18",
        '╭' | '┌' => "m4 18v-9h5",
        '╮' | '┐' => "m4 18v-9h-4",
        '╰' | '└' => "m4 0v9h5",
        '╯' | '┘' => "m4 0v9h-4",
        '┤' => "m4 0v18m0-9h-4",
        '━' => "m0 8h9m0 2h-9",
        '├' => "m4 0v18m0-9h5",
        '┴' => "m0 9h9m-5 0v-9",
        '┼' => "m0 9h9m-5-9v18",
        '╱' => "m0 18l9-18",
        '╲' => "l9 18",
        '┬' => "m0 9h9m-5 0v5",
        _ => return None,
    };
    Some(format!(
        r#"<path d="M{x} {y}{path}" fill="none" stroke="{ink}"/>"#
    ))
}

/// Every character is written by its number, so that no text can become markup.
fn letter(cell: &Cell, Corner { x, y }: Corner, ink: &str) -> String {
    let styles = [
        (Modifier::BOLD, r#" font-weight="bold""#),
        (Modifier::DIM, r#" opacity=".6""#),
        (Modifier::UNDERLINED, r#" text-decoration="underline""#),
        (
            Modifier::CROSSED_OUT,
            r#" style="text-decoration:line-through""#,
        ),
    ];
    let style: String = styles
        .iter()
        .filter(|(modifier, _)| cell.modifier.contains(*modifier))
        .map(|(_, style)| *style)
        .collect();

    let is_allowed_in_xml = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let characters = cell.symbol().chars().filter(is_allowed_in_xml);
    let text: String = characters.map(|c| format!("&#{};", u32::from(c))).collect();

    let baseline = y + BASELINE;
    format!(r#"<text x="{x}" y="{baseline}" fill="{ink}"{style}>{text}</text>"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_solid_blocks_have_crisp_edges() {
        let picture = svg(&Buffer::with_lines(["█─┤⠒▏"]), Background::Dark);
        let crisp = picture.lines().find(|line| line.contains("crispEdges"));

        assert_eq!(crisp.unwrap().matches("<path").count(), 1);
        assert_eq!(picture.matches("<path").count(), 6);
    }

    #[test]
    fn text_stays_text() {
        let picture = svg(
            &Buffer::with_lines(["</text><script>&\"\u{ffff}"]),
            Background::Light,
        );

        assert!(picture.contains(">&#60;</text>") && picture.contains(">&#38;</text>"));
        assert!(!picture.contains("script") && !picture.contains("65535"));
    }
}
