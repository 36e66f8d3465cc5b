//! Colours, by role.
//!
//! Text keeps the terminal's own colours, and accents are mid-tones that read on dark and light
//! alike. Whatever sets a background sets its foreground too. Blue and orange stay apart under
//! every common colour blindness.

use ratatui::style::{Color, Style};

use crate::penney::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Indexed,
    Basic,
    Monochrome,
}

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
}

/// One colour at each depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub rgb: u32,
    indexed: u8,
    basic: Color,
}

impl Ink {
    /// Yvonne, the user, and a chart's bars.
    pub const BLUE: Self = Self::new(0x2a7fe6, 32, Color::LightBlue);
    /// Zara, and the opponent. Of 16 colours, both reds belong to the cards.
    pub const ORANGE: Self = Self::new(0xd96d08, 166, Color::Yellow);
    pub const TEAL: Self = Self::new(0x149c92, 36, Color::Cyan);
    pub const GREEN: Self = Self::new(0x2e9e4f, 28, Color::Green);
    pub const GOLD: Self = Self::new(0xb88a00, 136, Color::Yellow);
    pub const RED: Self = Self::new(0xe5484d, 167, Color::LightRed);
    pub const GREY: Self = Self::new(0x808080, 244, Color::DarkGray);
    pub const WHITE: Self = Self::new(0xffffff, 231, Color::White);
    /// Behind a picture that needs a known background.
    pub const NIGHT: Self = Self::new(0x1c1e24, 234, Color::Black);
    const MIST: Self = Self::new(0xd8dade, 253, Color::Black);
    /// The selection, and nothing else.
    pub const SELECTION: Self = Self::new(0xc026b0, 163, Color::Magenta);
    pub const RED_CARD: Self = Self::new(0xc81e28, 160, Color::Red);
    /// Dark on a white screen, and still to be seen on a black one.
    pub const BLACK_CARD: Self = Self::new(0x3b404c, 238, Color::DarkGray);

    pub const fn new(rgb: u32, indexed: u8, basic: Color) -> Self {
        Self {
            rgb,
            indexed,
            basic,
        }
    }

    /// Whether white letters would be lost on it.
    fn is_pale(self, depth: Depth) -> bool {
        /// Of 255, and just above the brightest accent.
        const PALE_LUMA: f64 = 145.0;

        if depth == Depth::Basic {
            return matches!(
                self.basic,
                Color::Yellow | Color::LightYellow | Color::White
            );
        }
        let [_, red, green, blue] = self.rgb.to_be_bytes().map(f64::from);
        0.299 * red + 0.587 * green + 0.114 * blue > PALE_LUMA
    }

    pub fn of(player: Player) -> Self {
        match player {
            Player::Yvonne => Self::BLUE,
            Player::Zara => Self::ORANGE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub depth: Depth,
    pub background: Background,
    pub ascii: bool,
    /// A figure is being drawn: all of the data, and no cursor, keys or "more".
    pub is_figure: bool,
}

impl Theme {
    /// In full colour, whatever the terminal can show.
    pub fn for_figure(background: Background) -> Self {
        Self {
            depth: Depth::TrueColour,
            background,
            ascii: false,
            is_figure: true,
        }
    }

    /// Whether to mark what `is_chosen`, which a figure never does.
    pub fn marks(self, is_chosen: bool) -> bool {
        is_chosen && !self.is_figure
    }

    pub fn has_colour(self) -> bool {
        self.depth != Depth::Monochrome
    }

    /// Monochrome sets no colour at all: under `NO_COLOR` each colour change would also reset bold
    /// and reverse.
    pub fn colour(self, ink: Ink) -> Option<Color> {
        match self.depth {
            Depth::TrueColour => Some(Color::from_u32(ink.rgb)),
            Depth::Indexed => Some(Color::Indexed(ink.indexed)),
            Depth::Basic => Some(ink.basic),
            Depth::Monochrome => None,
        }
    }

    pub fn text(self, ink: Ink) -> Style {
        Style {
            fg: self.colour(ink),
            ..Style::new()
        }
    }

    /// The ground of a place in the matrix that holds no pair.
    pub fn gap(self) -> Ink {
        match self.background {
            Background::Dark => Ink::NIGHT,
            Background::Light => Ink::MIST,
        }
    }

    /// Legible text on `ground`, or plain text where there is no colour.
    pub fn tinted(self, ground: Ink) -> Style {
        let letters = if ground.is_pale(self.depth) {
            Ink::NIGHT
        } else {
            Ink::WHITE
        };
        Style {
            bg: self.colour(ground),
            ..self.text(letters)
        }
    }

    /// Legible text on `ground`, or reversed where there is no colour.
    pub fn filled(self, ground: Ink) -> Style {
        if self.has_colour() {
            self.tinted(ground)
        } else {
            Style::new().reversed()
        }
    }

    /// Of 16 colours, none but the terminal's own is sure to be legible as small text.
    fn legible(self, ink: Ink) -> Style {
        if self.depth == Depth::Basic {
            Style::new()
        } else {
            self.text(ink)
        }
    }

    pub fn accent(self) -> Style {
        self.legible(Ink::TEAL)
    }

    pub fn muted(self) -> Style {
        self.legible(Ink::GREY)
    }

    pub fn key(self) -> Style {
        self.accent().bold()
    }

    pub fn error(self) -> Style {
        self.text(Ink::RED).bold()
    }

    pub fn selected(self) -> Style {
        self.filled(Ink::SELECTION).bold()
    }

    /// A player's colour, or none for a tie.
    pub fn player(self, player: impl Into<Option<Player>>) -> Style {
        player
            .into()
            .map_or(Style::new(), |player| self.text(Ink::of(player)))
    }
}
