//! Standard output, a whole frame at a time.

use std::io::{self, Write};

use crate::tui::widgets::Depth;

const ESCAPE: char = '\x1b';

pub struct FrameWriter {
    frame: Vec<u8>,
    depth: Depth,
}

impl FrameWriter {
    pub fn new(depth: Depth) -> Self {
        let frame = Vec::new();
        Self { frame, depth }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == Depth::Basic {
            self.frame = in_basic_codes(&String::from_utf8_lossy(&self.frame)).into_bytes();
        }

        let written = io::stdout().write_all(&self.frame);
        self.frame.clear();
        written.and_then(|()| io::stdout().flush())
    }
}

/// crossterm writes even the first 16 colours as `38;5;N`, which a terminal of 16 does not know.
fn in_basic_codes(frame: &str) -> String {
    let pieces = frame.split(ESCAPE).enumerate().map(|(index, piece)| {
        let style = piece.strip_prefix('[').and_then(|it| it.split_once('m'));
        let is_codes = |codes: &str| codes.chars().all(|c| c.is_ascii_digit() || c == ';');
        match style {
            Some((codes, text)) if index > 0 && is_codes(codes) => {
                format!("[{}m{text}", basic_codes(codes))
            }
            _ => piece.into(),
        }
    });
    Vec::from_iter(pieces).join(&ESCAPE.to_string())
}

fn basic_codes(codes: &str) -> String {
    const BRIGHT: u8 = 60;

    let codes: Vec<_> = codes.split(';').collect();
    let mut rest = &codes[..];
    let mut basic = Vec::new();

    while let [first, others @ ..] = rest {
        if let ["38" | "48", "5", colour, after @ ..] = rest
            && let Ok(colour @ ..16) = colour.parse::<u8>()
        {
            let black = if *first == "38" { 30 } else { 40 };
            basic.push((black + colour % 8 + colour / 8 * BRIGHT).to_string());
            rest = after;
        } else {
            basic.push(first.to_string());
            rest = others;
        }
    }
    basic.join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_colour_codes_change() {
        assert_eq!(
            in_basic_codes("\x1b[38;5H\x1b[38;5;9;48;5;4m38;5;1m\x1b[39;48;5;15m▀\x1b[1m"),
            "\x1b[38;5H\x1b[91;44m38;5;1m\x1b[39;107m▀\x1b[1m"
        );
    }
}
