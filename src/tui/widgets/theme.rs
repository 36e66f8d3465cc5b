//! Colours, by role.
//!
//! Text keeps the terminal's own colours, and accents are mid-tones that read on dark and light alike. Whatever
//! sets a background sets its foreground too. Blue and orange stay apart under every common colour blindness.

use ratatui::style::{Color, Style};

use crate::penney::{Colour, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    TrueColour,
    Indexed,
    Basic,
    Monochrome,
}

impl Depth {
    pub(in crate::tui) fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        if !value("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::Monochrome
        } else if ["truecolor", "24bit"].contains(&value("COLORTERM").as_str())
            || term.ends_with("-direct")
        {
            Self::TrueColour
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

/// One colour at each depth.
#[derive(Clone, Copy)]
struct Ink(u32, u8, Color);

const BLUE: Ink = Ink(0x2f86e0, 32, Color::LightBlue);
const ORANGE: Ink = Ink(0xd46f0a, 166, Color::LightRed);
const TEAL: Ink = Ink(0x14958c, 30, Color::Reset);
const RED: Ink = Ink(0xe5484d, 167, Color::LightRed);
const GREY: Ink = Ink(0x808080, 244, Color::Reset);
const BLACK: Ink = Ink(0x000000, 16, Color::Black);
const WHITE: Ink = Ink(0xffffff, 231, Color::White);
const CARD_RED: Ink = Ink(0xc4161c, 160, Color::Red);
const CARD_FACE: Ink = Ink(0xdedede, 253, Color::Gray);

/// Shades on each side of an even chance.
pub(in crate::tui) const HEAT_LEVELS: i8 = 4;
const HEAT: [Ink; 9] = [
    Ink(0xf57a0a, 208, Color::LightRed),
    Ink(0xf09a45, 215, Color::LightRed),
    Ink(0xe3b07d, 180, Color::Yellow),
    Ink(0xcdbba6, 187, Color::Yellow),
    Ink(0xb4b4b4, 249, Color::Gray),
    Ink(0xaabfd2, 152, Color::Cyan),
    Ink(0x8ab8e6, 110, Color::Cyan),
    Ink(0x63a8f5, 75, Color::LightBlue),
    Ink(0x3892ff, 33, Color::LightBlue),
];

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Theme {
    pub(in crate::tui) depth: Depth,
    pub(in crate::tui) ascii: bool,
}

impl Theme {
    pub(in crate::tui) const PLAIN: Self = Self {
        depth: Depth::Monochrome,
        ascii: false,
    };

    /// Monochrome sets no colour at all: under `NO_COLOR` each colour change would also reset bold and reverse.
    fn colour(self, Ink(rgb, indexed, basic): Ink) -> Option<Color> {
        match self.depth {
            Depth::TrueColour => Some(Color::from_u32(rgb)),
            Depth::Indexed => Some(Color::Indexed(indexed)),
            Depth::Basic => Some(basic),
            Depth::Monochrome => None,
        }
    }

    fn text(self, ink: Ink) -> Style {
        Style {
            fg: self.colour(ink),
            ..Style::new()
        }
    }

    fn filled(self, text: Ink, ground: Ink) -> Style {
        Style {
            bg: self.colour(ground),
            ..self.text(text)
        }
    }

    pub(in crate::tui) fn accent(self) -> Style {
        self.text(TEAL)
    }

    pub(in crate::tui) fn key(self) -> Style {
        self.accent().bold()
    }

    pub(in crate::tui) fn muted(self) -> Style {
        self.text(GREY)
    }

    pub(in crate::tui) fn error(self) -> Style {
        self.text(RED).bold()
    }

    pub(in crate::tui) fn selected(self) -> Style {
        Style::new().reversed().bold()
    }

    /// The first and second of any two sides.
    pub(in crate::tui) fn side(self, index: usize) -> Style {
        self.text([BLUE, ORANGE][index])
    }

    pub(in crate::tui) fn player(self, player: Option<Player>) -> Style {
        player.map_or(Style::new(), |player| self.side(player as usize))
    }

    pub(in crate::tui) fn red_suit(self) -> Style {
        self.text(RED)
    }

    /// A black card has a pale face, so that it shows on a black screen.
    pub(in crate::tui) fn card(self, colour: Colour) -> Style {
        match colour {
            Colour::Red if self.depth == Depth::Monochrome => Style::new().reversed(),
            Colour::Red => self.filled(WHITE, CARD_RED),
            Colour::Black => self.filled(BLACK, CARD_FACE),
        }
    }

    /// From `-HEAT_LEVELS`, Zara far ahead, to `HEAT_LEVELS`.
    pub(in crate::tui) fn heat(self, level: i8) -> Style {
        self.filled(BLACK, HEAT[(level + HEAT_LEVELS) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_depth_follows_the_environment() {
        let detect = |set: &[(&str, &str)]| {
            Depth::detect(|name| set.iter().find(|v| v.0 == name).map(|v| v.1.into()))
        };
        assert_eq!(
            detect(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]),
            Depth::Monochrome
        );
        assert_eq!(
            detect(&[("NO_COLOR", ""), ("COLORTERM", "truecolor")]),
            Depth::TrueColour
        );
        assert_eq!(detect(&[("TERM", "xterm-256color")]), Depth::Indexed);
        assert_eq!(detect(&[("TERM", "linux")]), Depth::Basic);
    }
}
