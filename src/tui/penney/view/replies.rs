//! The list of best replies.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::penney::favourite;
use crate::text::grouped;
use crate::tui::penney::PenneyTab;
use crate::tui::penney::action::Action;
use crate::tui::penney::listing::{Filter, LONGEST_HELD, Listing};
use crate::tui::shell::Motion;
use crate::tui::widgets::{Canvas, columns, rows, width};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, listing) = (canvas.theme, tab.listing());
    let which = match tab.list.order.filter {
        Filter::All => "Best replies",
        Filter::Optimal => "Optimal patterns",
        Filter::TextbookFails => "Where the textbook fails",
    };
    let inner = canvas.panel(
        area,
        &format!(
            "{which}, by {}",
            if tab.list.order.by_chance {
                "chance"
            } else {
                "pattern"
            }
        ),
    );
    let note = match listing {
        Listing::Pending => return canvas.pending(inner, tab.work.error()),
        Listing::TooLong => format!(
            "This order needs the whole table, which the app holds up to k = {LONGEST_HELD}. Press s or f to go back, or sort the output of `oddsmith penney replies`."
        ),
        _ if listing.len() == 0 => {
            "The textbook reply (one card, then Yvonne's first k-1) is best against every pattern here."
                .into()
        }
        _ => String::new(),
    };
    if !note.is_empty() {
        return canvas.paragraph(
            columns(rows(inner, 1, usize::MAX), 1, width(inner) - 2),
            &note,
            Style::new(),
        );
    }
    let column = tab.k.max(6);
    let room = width(inner).saturating_sub(2 * column + 13).clamp(8, 14);
    let has_fraction = width(inner) >= 2 * column + room + 48;
    let heading = format!(
        "  {:column$} {:column$} {:>room$} textbook{}",
        "Yvonne",
        "Zara",
        "chance",
        if has_fraction { "  exact" } else { "" }
    );
    canvas.put(inner, 0, 0, &heading, theme.muted());
    for (row, yvonne) in tab.listed_in_view().into_iter().enumerate() {
        let mut line = Line::from(Span::styled(
            if tab.is_optimal(yvonne) { "★ " } else { "  " },
            theme.side(0),
        ));
        line.push_span(format!("{:column$} ", tab.game.spell(yvonne)));
        match tab.best_reply(yvonne) {
            None => line.push_span(Span::styled("…", theme.muted())),
            Some(reply) => {
                line.push_span(format!("{:column$} ", tab.game.spell(reply.zara)));
                line.push_span(Span::styled(
                    format!("{:>room$} ", reply.chance.percent_within(room)),
                    theme.player(favourite(&reply.chance)),
                ));
                line.push_span(if reply.is_textbook() {
                    Span::styled("best    ", theme.muted())
                } else if tab.game.has_textbook_reply(yvonne) {
                    Span::styled("fails   ", theme.key())
                } else {
                    Span::styled("no cards", theme.key())
                });
                let fraction = format!("  {}", reply.chance);
                if has_fraction && line.width() + fraction.len() <= width(inner) {
                    line.push_span(fraction);
                }
            }
        }
        canvas.list_row(
            inner,
            row + 1,
            &line,
            yvonne == tab.pair.yvonne,
            Action::MoveInReplies(Motion::To(tab.list.top + row)),
        );
    }
    let total = grouped(tab.playable.len());
    let count = if tab.list.order.filter == Filter::All {
        total
    } else {
        format!("{} of {total}", grouped(listing.len()))
    };
    canvas.caption(area, &format!("{count} patterns, ★ optimal"));
}
