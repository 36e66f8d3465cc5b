//! The lines under the table: why it ends, and the selected pair's place and fraction.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::penney::Pattern;
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::optimal::Shown;
use crate::tui::penney::state::PenneyTab;
use crate::tui::penney::view::figures::{main_figure, not_textbook_mark};
use crate::tui::widgets::{Canvas, Theme, span};

/// Why there is no row for the next length, unless no pattern is that long.
pub(super) fn why_it_ends(tab: &PenneyTab) -> Option<String> {
    let longest = tab.longest;
    if longest >= Pattern::LONGEST {
        return None;
    }

    Some(
        if tab.game.check_search_limit(longest + 1).is_err()
            && tab.game.playable(longest + 1).len() > 0
        {
            format!(
                "The search stops at k = {longest}: longer patterns take too long in this game."
            )
        } else {
            format!("The deck has too few cards for patterns longer than {longest}.")
        },
    )
}

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    const TWINS: &str = " (colour twins)";

    let theme = canvas.theme;
    let (Some(solution), Some(Shown { reply, outcome })) =
        (tab.solution(), tab.optimal_pair(tab.k))
    else {
        return canvas.pending(area, None);
    };

    let count = solution.optimal_count();
    let number = solution.optimal_patterns().position(reply.yvonne) + 1;
    let mut line = Line::from(format!(
        "k = {}: pair {} of {}",
        tab.k,
        grouped(number),
        grouped(count)
    ));
    if tab.game.is_all_draws(tab.k) {
        line.push_span(", and every one is a coin flip");
    }

    // The fraction is never shown in part. It outranks the legend, and that the word on twins.
    let room = usize::from(area.width);
    let fraction = outcome
        .map(|outcome| format!("  {}", main_figure(tab.side, outcome)))
        .filter(|fraction| line.width() + fraction.len() <= room)
        .unwrap_or_default();
    let mut spare = room.saturating_sub(line.width() + fraction.len());

    let legend = legend(tab, theme);
    if legend.width() < spare {
        spare -= legend.width() + 1;
        canvas.render(legend.right_aligned(), area);
    }
    if count == 2 && tab.is_optimal(reply.yvonne.swapped()) && TWINS.len() <= spare {
        line.push_span(TWINS);
    }

    line.push_span(span(fraction, theme.accent()));
    canvas.render(line, area);
}

/// What the rows in view leave unsaid.
fn legend(tab: &PenneyTab, theme: Theme) -> Line<'static> {
    let rows = tab.length_rows();
    let mut legend = Line::default();
    if tab.length_top + tab.page < rows.len() {
        legend.push_span("↓ more  ");
    }

    let in_view = rows.iter().skip(tab.length_top).take(tab.page);
    let mut pairs = in_view
        .filter(|lengths| super::remark(tab, lengths).is_none())
        .filter_map(|lengths| tab.optimal_pair(*lengths.start()));
    if pairs.any(|shown| !shown.reply.is_textbook()) {
        legend.extend([
            not_textbook_mark(theme),
            span(" rows: not textbook", theme.muted()),
        ]);
    }
    legend
}
