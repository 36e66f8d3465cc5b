//! The heat scale: orange where Zara is ahead and blue for Yvonne, fading into the background
//! where the game is even.

use ratatui::style::Color;

use super::pixels::Pixel;
use super::theme::{Background, Ink, Theme};
use crate::penney::{ByPlayer, Player};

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

impl Pixel {
    /// `lead` runs from -1, Zara far ahead, to 1.
    pub(in crate::tui) fn heat(lead: f64, theme: Theme) -> Self {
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

fn blend(from: u32, to: u32, part: f64) -> u32 {
    let from = from.to_be_bytes().map(f64::from);
    let to = to.to_be_bytes().map(f64::from);
    let channel = |at: usize| (from[at] + (to[at] - from[at]) * part).round() as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}
