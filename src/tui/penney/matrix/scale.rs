//! The heat scale, fitted to the cells in view.

use ratatui::text::Line;

use crate::penney::{Player, favourite};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::penney::work::Valued;
use crate::tui::widgets::{Pixel, Theme, span};

pub struct HeatScale {
    /// The distance from 1/2 that gets the strongest shade: a round number.
    reach: f64,
    theme: Theme,
}

impl HeatScale {
    pub fn fitting(tab: &PenneyTab, theme: Theme) -> Self {
        let reach = Self::reach(tab);
        Self { reach, theme }
    }

    fn reach(tab: &PenneyTab) -> f64 {
        const WHOLE: f64 = 0.5;

        // A scale that followed the cells would hide how they shift as the coin is bent.
        if tab.game.coin().is_some() {
            return WHOLE;
        }

        let pairs = tab.work.in_view.question().into_iter().flatten();
        let cells = pairs.filter_map(|pair| tab.work.cells.get(pair));
        let widest = cells.map(|cell| cell.lead.abs()).fold(0.0, f64::max);
        if widest == 0.0 {
            return WHOLE;
        }

        let decade = 10f64.powf(widest.log10().floor());
        (widest / decade).ceil() * decade
    }

    pub fn pixel(&self, cell: &Valued) -> Pixel {
        // The exact chance decides the side, and the float only how strong the shade is.
        let strength = (cell.lead.abs() / self.reach).max(f64::MIN_POSITIVE);
        let lead = match favourite(&cell.outcome.chance) {
            Some(Player::Yvonne) => strength,
            Some(Player::Zara) => -strength,
            None => 0.0,
        };
        Pixel::heat(lead, self.theme)
    }

    /// The decimals that a percentage needs for the ends of the scale to differ from 50.
    pub fn places(&self) -> usize {
        (-(self.reach * 100.0).log10() - 0.01).ceil().max(0.0) as usize
    }

    /// The scale between the chances of the player on `side` at its ends.
    pub fn legend(&self, side: Player) -> Line<'static> {
        const STEPS: i8 = 4;

        let theme = self.theme;
        let direction = if side == Player::Yvonne { 1.0 } else { -1.0 };
        let end = |sign: f64| format!("{:.*}%", self.places(), 50.0 + sign * self.reach * 100.0);

        let mut line = Line::from(span(end(-1.0) + " ", theme.player(side.other())));
        for step in -STEPS..=STEPS {
            let pixel = Pixel::heat(direction * f64::from(step) / f64::from(STEPS), theme);
            let glyph = if theme.has_colour() { ' ' } else { pixel.glyph };
            line.push_span(span(glyph, theme.tinted(pixel.ink)));
        }
        line.push_span(span(format!(" {}", end(1.0)), theme.player(side)));
        line
    }
}
