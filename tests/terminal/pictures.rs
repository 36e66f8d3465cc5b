//! Redraws the README's pictures from the running app: `cargo test --test terminal pictures -- --ignored`.

use std::ops::Range;

use crate::terminal::{Terminal, command};

const COLUMNS: u16 = 112;
const ROWS: u16 = 32;

// In pixels.
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const BASELINE: u16 = 14;
const MARGIN: u16 = 9;

const INK: &str = "#d8dee9";
const PAPER: &str = "#14161c";

struct Picture {
    name: &'static str,
    arguments: &'static [&'static str],
    keys: &'static str,
    /// Text that shows the keys have been answered.
    shows: &'static str,
}

const PICTURES: [Picture; 4] = [
    Picture {
        name: "optimal",
        arguments: &["penney", "-k", "12", "--view", "optimal"],
        keys: "",
        shows: "pair 1 of 2",
    },
    Picture {
        name: "penney",
        arguments: &["penney", "-k", "9"],
        keys: "",
        shows: "Optimal for Yvonne",
    },
    Picture {
        name: "say-n",
        arguments: &["say-n", "--seed", "7"],
        keys: "4\r8\r",
        shows: "or 12",
    },
    Picture {
        name: "bridge",
        arguments: &[
            "bridge",
            "--hand",
            "AQ852.K4.973.T62",
            "--given",
            "N: 12-21, 5+ hearts",
            "--given",
            "E: 0-11",
        ],
        keys: "",
        shows: "facts fit",
    },
];

#[test]
#[ignore = "rewrites the pictures in assets/"]
fn redraw_the_pictures() {
    for picture in PICTURES {
        let command = command(env!("CARGO_BIN_EXE_oddsmith"), picture.arguments);
        let mut app = Terminal::start(command, COLUMNS, ROWS);
        app.wait_for("q quit").wait_for_idle();
        app.send(picture.keys)
            .wait_for(picture.shows)
            .wait_for_idle();

        let path = format!("{}/assets/{}.svg", env!("CARGO_MANIFEST_DIR"), picture.name);
        std::fs::write(path, Drawing::of(app.screen()).into_svg()).unwrap();
    }
}

/// The top left corner of a cell, in pixels.
#[derive(Clone, Copy)]
struct Corner {
    x: u16,
    y: u16,
}

/// The SVG elements of a screen. All the text goes over all the shapes.
#[derive(Default)]
struct Drawing {
    shapes: String,
    texts: String,
}

impl Drawing {
    fn of(screen: &vt100::Screen) -> Self {
        let mut drawing = Self::default();
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let corner = Corner {
                    x: MARGIN + column * CELL_WIDTH,
                    y: MARGIN + row * CELL_HEIGHT,
                };
                drawing.add(screen.cell(row, column).unwrap(), corner);
            }
        }
        drawing
    }

    fn add(&mut self, cell: &vt100::Cell, corner: Corner) {
        let mut ink = colour(cell.fgcolor(), INK);
        let mut paper = colour(cell.bgcolor(), PAPER);
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut paper);
        }

        if paper != PAPER {
            self.shapes += &Block::WHOLE.svg(corner, &paper);
        }

        let glyph = cell.contents().chars().next().unwrap_or(' ');
        if let Some(shape) = shape(glyph, corner, &ink) {
            self.shapes += &shape;
        } else if glyph != ' ' {
            self.texts += &letter(glyph, corner, &ink, cell.bold());
        }
    }

    fn into_svg(self) -> String {
        let Self { shapes, texts } = self;
        let width = COLUMNS * CELL_WIDTH + 2 * MARGIN;
        let height = ROWS * CELL_HEIGHT + 2 * MARGIN;

        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">{texts}</g>
</svg>
"#
        )
    }
}

fn colour(colour: vt100::Color, default: &str) -> String {
    match colour {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.into(),
    }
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
    across: Range<u16>,
    down: Range<u16>,
}

impl Block {
    const WHOLE: Self = Self::new(0..8, 0..8);

    const fn new(across: Range<u16>, down: Range<u16>) -> Self {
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
    const COLUMN_OF_BIT: [u16; 8] = [0, 0, 0, 1, 1, 1, 0, 1];
    const ROW_OF_BIT: [u16; 8] = [0, 1, 2, 0, 1, 2, 3, 3];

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
        '╭' => "m4 18v-9h5",
        '╮' => "m4 18v-9h-4",
        '╰' | '└' => "m4 0v9h5",
        '╯' => "m4 0v9h-4",
        '┤' => "m4 0v18m0-9h-4",
        '┬' => "m0 9h9m-5 0v5",
        _ => return None,
    };
    Some(format!(
        r#"<path d="M{x} {y}{path}" fill="none" stroke="{ink}"/>"#
    ))
}

fn letter(glyph: char, Corner { x, y }: Corner, ink: &str, is_bold: bool) -> String {
    let baseline = y + BASELINE;
    let weight = if is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    let code = u32::from(glyph);
    format!(r#"<text x="{x}" y="{baseline}" fill="{ink}"{weight}>&#{code};</text>"#)
}
