//! Redraws the README's pictures from the running app: `cargo test --test pictures -- --ignored`.
#![cfg(all(test, feature = "app"))]
#![cfg(unix)]

#[path = "support/terminal.rs"]
mod terminal;

use std::fmt::Write;

use terminal::{Terminal, command};

const COLUMNS: u16 = 100;
const ROWS: u16 = 28;
const CELL: (u16, u16) = (9, 18);
const MARGIN: u16 = 9;
const INK: &str = "#d8dee9";
const PAPER: &str = "#14161c";

fn colour(colour: vt100::Color, default: &str) -> String {
    if let vt100::Color::Rgb(r, g, b) = colour {
        format!("#{r:02x}{g:02x}{b:02x}")
    } else {
        default.into()
    }
}

/// Bars and borders are drawn as shapes, since fonts leave gaps between their glyphs.
fn shape(glyph: char, x: u16, y: u16, ink: &str) -> Option<String> {
    let (wide, tall) = CELL;
    if let Some(eighths) = "▁▂▃▄▅▆▇█".chars().position(|block| block == glyph) {
        let height = (eighths as u16 + 1) * tall / 8;
        return Some(format!(
            r#"<path d="M{x} {}h{wide}v-{height}h-{wide}" fill="{ink}"/>"#,
            y + tall
        ));
    }
    let path = match glyph {
        '░' => {
            return Some(format!(
                r#"<path d="M{x} {y}h{wide}v{tall}h-{wide}" fill="{ink}" opacity=".35"/>"#
            ));
        }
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

fn svg(screen: &vt100::Screen) -> String {
    let (mut shapes, mut texts) = (String::new(), String::new());
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = (MARGIN + column * CELL.0, MARGIN + row * CELL.1);
        let (mut ink, mut paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut paper);
        }
        shapes.extend(shape('█', x, y, &paper).filter(|_| paper != PAPER));
        let Some(glyph) = cell.contents().chars().next().filter(|&glyph| glyph != ' ') else {
            continue;
        };
        match shape(glyph, x, y, &ink) {
            Some(drawn) => shapes += &drawn,
            None => {
                let (weight, glyph) = (
                    if cell.bold() {
                        r#" font-weight="bold""#
                    } else {
                        ""
                    },
                    u32::from(glyph),
                );
                write!(
                    texts,
                    r#"<text x="{x}" y="{}" fill="{ink}"{weight}>&#{glyph};</text>"#,
                    y + 14
                )
                .unwrap();
            }
        }
    }
    let (width, height) = (COLUMNS * CELL.0 + 2 * MARGIN, ROWS * CELL.1 + 2 * MARGIN);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">{texts}</g>
</svg>
"#
    )
}

#[test]
#[ignore = "rewrites the pictures in assets/"]
fn redraw_the_pictures() {
    let bridge = [
        "bridge",
        "--of",
        "NS",
        "--hand",
        "AQ852.K4.973.T62",
        "--given",
        "N: 12-21, 5+ hearts",
        "--given",
        "E: 0-11",
    ];
    let pictures: [(&str, &[&str], &str, &str); 3] = [
        ("penney", &["penney", "-k", "4"], "", "Best reply"),
        (
            "say-n",
            &["say-n", "-n", "30", "-k", "4", "--seed", "3"],
            "/4\r/9\rw",
            "Winning numbers",
        ),
        ("bridge", &bridge, "\x1b[6~", "exactly 26"),
    ];
    for (name, arguments, keys, expected) in pictures {
        let mut app = Terminal::start(
            command(env!("CARGO_BIN_EXE_oddsmith"), arguments),
            COLUMNS,
            ROWS,
        );
        app.wait_for("q quit")
            .wait_for_idle()
            .send(keys)
            .wait_for(expected)
            .wait_for_idle();
        std::fs::write(
            format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR")),
            svg(app.screen()),
        )
        .unwrap();
    }
}
