//! The heat scale, fitted to the cells in view.

use ratatui::text::Line;

use crate::penney::{Player, favourite};
use crate::tui::penney::state::PenneyTab;
use crate::tui::penney::work::Valued;
use crate::tui::widgets::{Pixel, Theme, span};

pub(super) struct HeatScale {
    /// The distance from 1/2 that gets the strongest shade: a round number.
    reach: f64,
}

impl HeatScale {
    pub(super) fn fitting(tab: &PenneyTab) -> Self {
        // A scale that followed the cells would hide how they shift as the coin is bent.
        if tab.game.coin().is_some() {
            return Self { reach: 0.5 };
        }

        let pairs = tab.work.in_view.question().into_iter().flatten();
        let cells = pairs.filter_map(|pair| tab.work.cells.get(pair));
        let widest = cells.map(|cell| cell.lead.abs()).fold(0.0, f64::max);
        if widest == 0.0 {
            return Self { reach: 0.5 };
        }

        let decade = 10f64.powf(widest.log10().floor());
        Self {
            reach: (widest / decade).ceil() * decade,
        }
    }

    pub(super) fn pixel(&self, cell: &Valued) -> Pixel {
        // The exact chance decides the side, and the float only how strong the shade is.
        let strength = (cell.lead.abs() / self.reach).max(f64::MIN_POSITIVE);
        Pixel::heat(match favourite(&cell.outcome.chance) {
            Some(Player::Yvonne) => strength,
            Some(Player::Zara) => -strength,
            None => 0.0,
        })
    }

    /// The decimals that a percentage needs for the ends of the scale to differ from 50.
    pub(super) fn places(&self) -> usize {
        (-(self.reach * 100.0).log10() - 0.01).ceil().max(0.0) as usize
    }

    /// The scale between the chances of the player on `side` at its ends.
    pub(super) fn legend(&self, side: Player, theme: Theme) -> Line<'static> {
        const STEPS: i8 = 4;
        let direction = if side == Player::Yvonne { 1.0 } else { -1.0 };
        let end = |sign: f64| format!("{:.*}%", self.places(), 50.0 + sign * self.reach * 100.0);

        let mut line = Line::from(span(end(-1.0) + " ", theme.player(side.other())));
        for step in -STEPS..=STEPS {
            let pixel = Pixel::heat(direction * f64::from(step) / f64::from(STEPS));
            let glyph = if theme.has_colour() { ' ' } else { pixel.glyph };
            line.push_span(span(glyph, theme.tinted(pixel.ink)));
        }
        line.push_span(span(format!(" {}", end(1.0)), theme.player(side)));
        line
    }
}
