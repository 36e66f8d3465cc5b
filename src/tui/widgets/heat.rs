//! The heat scale: orange where Zara is ahead, dark where the game is even, blue for Yvonne.

use ratatui::style::Color;

use super::pixels::Pixel;
use super::theme::Ink;

const EVEN: Ink = Ink::new(0x2c2f36, 236, Color::DarkGray);

/// One half of the scale, from the faintest step to the strongest.
struct Ramp {
    end: Ink,
    indexed: [u8; 4],
    basic: [Color; 4],
    glyphs: [char; 4],
}

const YVONNE_AHEAD: Ramp = Ramp {
    end: Ink::BLUE,
    indexed: [60, 24, 25, 33],
    basic: [Color::Blue, Color::Blue, Color::LightBlue, Color::LightBlue],
    glyphs: ['+', '+', '#', '#'],
};

const ZARA_AHEAD: Ramp = Ramp {
    end: Ink::ORANGE,
    indexed: [95, 94, 130, 202],
    basic: [Color::Red, Color::Red, Color::LightRed, Color::LightRed],
    glyphs: ['-', '-', '=', '='],
};

impl Pixel {
    /// `lead` runs from -1, Zara far ahead, to 1.
    pub(in crate::tui) fn heat(lead: f64) -> Self {
        if lead == 0.0 {
            return Self::new(EVEN, '.');
        }

        // The root spreads out the many small leads.
        let strength = lead.abs().min(1.0).powf(0.6);
        let ramp = if lead > 0.0 { YVONNE_AHEAD } else { ZARA_AHEAD };
        let step = ((strength * 4.0) as usize).min(3);

        let rgb = blend(EVEN.rgb, ramp.end.rgb, strength);
        Self::new(
            Ink::new(rgb, ramp.indexed[step], ramp.basic[step]),
            ramp.glyphs[step],
        )
    }
}

fn blend(from: u32, to: u32, part: f64) -> u32 {
    let from = from.to_be_bytes().map(f64::from);
    let to = to.to_be_bytes().map(f64::from);
    let channel = |at: usize| (from[at] + (to[at] - from[at]) * part).round() as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}
