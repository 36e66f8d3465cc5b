//! The scale of the bars.

use crate::penney::Outcome;
use crate::tui::penney::state::PenneyTab;

/// The favourite's edge shrinks about tenfold every three lengths, so only a logarithmic scale
/// shows all of them.
pub(super) struct Edges {
    lowest: f64,
    highest: f64,
}

impl Edges {
    fn edge(outcome: &Outcome) -> Option<f64> {
        let edge = (outcome.win.to_f64() - outcome.loss.to_f64()).abs();
        (edge > 0.0).then(|| edge.log10())
    }

    pub(super) fn of(tab: &PenneyTab) -> Self {
        let edges = || {
            tab.work
                .solved
                .values()
                .filter_map(|solved| Self::edge(&solved.outcome))
        };
        Self {
            // Half a decade more, so that the least edge has a bar too.
            lowest: edges().fold(0.0, f64::min) - 0.5,
            highest: edges().fold(f64::MIN, f64::max),
        }
    }

    pub(super) fn length_of(&self, outcome: &Outcome) -> f64 {
        Self::edge(outcome).map_or(0.0, |edge| {
            (edge - self.lowest) / (self.highest - self.lowest)
        })
    }
}
