//! Pictures with two pixels to a cell, or a character a pixel where colour or glyphs are lacking.
//!
//! Their heat scale is orange where Zara is ahead and blue for Yvonne, and fades into the
//! background where the game is even.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::theme::{Background, Ink, Theme};
use crate::penney::{ByPlayer, Player};

#[derive(Clone, Copy)]
pub struct Pixel {
    pub ink: Ink,
    /// What stands for it when a pixel takes a whole cell.
    pub glyph: char,
}

impl Pixel {
    pub const fn new(ink: Ink, glyph: char) -> Self {
        Self { ink, glyph }
    }

    /// `lead` runs from -1, Zara far ahead, to 1.
    pub fn heat(lead: f64, theme: Theme) -> Self {
        let palette = match theme.background {
            Background::Dark => ON_DARK,
            Background::Light => ON_LIGHT,
        };
        if lead == 0.0 {
            return Self::new(palette.even, '.');
        }

        // The root spreads out the many small leads.
        let strength = lead.abs().min(1.0).powf(0.6);
        let step = ((strength * STEPS as f64) as usize).min(STEPS - 1);
        let coarse_step = step / 2;

        let leader = if lead > 0.0 {
            Player::Yvonne
        } else {
            Player::Zara
        };
        let ramp = &palette.ahead[leader];
        let rgb = blend(palette.even.rgb, ramp.end, strength);
        let ink = Ink::new(rgb, ramp.indexed[step], BASIC[leader][coarse_step]);
        Self::new(ink, GLYPHS[leader][coarse_step])
    }
}

pub struct Pixels {
    theme: Theme,
    size: Size,
    /// Row by row. `None` lets the terminal's background through.
    pixels: Vec<Option<Pixel>>,
}

impl Pixels {
    /// How many pixels lie above each other in a cell.
    pub fn in_a_row(theme: Theme) -> u16 {
        if theme.has_colour() && !theme.ascii {
            2
        } else {
            1
        }
    }

    pub fn filling(area: Rect, theme: Theme) -> Self {
        let size = Size::new(area.width, area.height * Self::in_a_row(theme));
        let pixels = vec![None; usize::from(size.width) * usize::from(size.height)];
        Self {
            theme,
            size,
            pixels,
        }
    }

    /// `block` is in pixels, and is clipped.
    pub fn paint(&mut self, block: Rect, pixel: Pixel) {
        for at in block.intersection(self.size.into()).positions() {
            let index = self.index(at.x, at.y);
            self.pixels[index] = Some(pixel);
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.size.width) + usize::from(x)
    }

    fn cell(&self, x: u16, row: u16) -> Option<(char, Style)> {
        let theme = self.theme;
        let at = |y| self.pixels[self.index(x, y)];

        if Self::in_a_row(theme) == 1 {
            let pixel = at(row)?;
            let style = if pixel.ink == Ink::SELECTION {
                theme.selected()
            } else {
                theme.tinted(pixel.ink)
            };
            return Some((pixel.glyph, style));
        }

        match (at(2 * row), at(2 * row + 1)) {
            (None, None) => None,
            (None, Some(lower)) => Some(('▄', theme.text(lower.ink))),
            (Some(upper), lower) => {
                let bg = lower.and_then(|lower| theme.colour(lower.ink));
                Some((
                    '▀',
                    Style {
                        bg,
                        ..theme.text(upper.ink)
                    },
                ))
            }
        }
    }
}

impl Widget for Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            if let Some((glyph, style)) = self.cell(at.x - area.x, at.y - area.y) {
                buffer[at].set_char(glyph).set_style(style);
            }
        }
    }
}

const STEPS: usize = 4;

/// The 16 colours have no pale shades, so these serve on any background.
const BASIC: ByPlayer<[Color; 2]> = ByPlayer {
    yvonne: [Color::Blue, Color::LightBlue],
    zara: [Color::Yellow, Color::LightYellow],
};
const GLYPHS: ByPlayer<[char; 2]> = ByPlayer {
    yvonne: ['+', '#'],
    zara: ['-', '='],
};

/// One half of the scale.
struct Ramp {
    end: u32,
    /// From the faintest step to the strongest.
    indexed: [u8; STEPS],
}

struct Palette {
    even: Ink,
    ahead: ByPlayer<Ramp>,
}

const ON_DARK: Palette = Palette {
    even: Ink::new(0x2c2f36, 236, Color::DarkGray),
    ahead: ByPlayer {
        yvonne: Ramp {
            end: Ink::BLUE.rgb,
            indexed: [60, 24, 25, 33],
        },
        zara: Ramp {
            end: Ink::ORANGE.rgb,
            indexed: [95, 94, 130, 202],
        },
    },
};

/// Pale throughout, so that every cell takes dark letters.
const ON_LIGHT: Palette = Palette {
    even: Ink::new(0xf4f4f2, 255, Color::DarkGray),
    ahead: ByPlayer {
        yvonne: Ramp {
            end: 0x5ea2f2,
            indexed: [189, 153, 111, 75],
        },
        zara: Ramp {
            end: 0xf08c28,
            indexed: [230, 223, 215, 208],
        },
    },
};

fn blend(from: u32, to: u32, part: f64) -> u32 {
    let from = from.to_be_bytes().map(f64::from);
    let to = to.to_be_bytes().map(f64::from);
    let channel = |at: usize| (from[at] + (to[at] - from[at]) * part).round() as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}
