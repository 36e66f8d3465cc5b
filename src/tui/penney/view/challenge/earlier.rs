//! The line that recalls the challenge's earlier picks.

use ratatui::text::Line;

use crate::tui::penney::challenge::{Challenge, score};
use crate::tui::penney::state::PenneyTab;
use crate::tui::widgets::{Theme, percent, span};

/// How the picks before this one went, the latest first, as far as they fit.
pub(super) fn picks(
    tab: &PenneyTab,
    challenge: &Challenge,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    let current = usize::from(challenge.bout().is_some());
    let mut line = Line::default();

    for bout in challenge.bouts.iter().rev().skip(current) {
        let Some(answer) = &bout.answer else { continue };
        let patterns = answer
            .matchup
            .patterns
            .map(|pattern| tab.game.spell(pattern));
        let won = score(&bout.winners);
        let odds = challenge.odds(bout);

        let text = format!(
            "{} {} {}-{} {}{}",
            if line.spans.is_empty() {
                "Before:"
            } else {
                ","
            },
            patterns.yvonne,
            won.yvonne,
            won.zara,
            patterns.zara,
            odds.map_or(String::new(), |yours| format!(
                " (you {})",
                percent(yours, 7)
            )),
        );
        if line.width() + text.len() > width.into() {
            break;
        }
        line.push_span(span(text, theme.muted()));
    }
    line.centered()
}
