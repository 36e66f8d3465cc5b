//! Zara's leading replies to the selected pattern.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::penney::Pair;
use crate::penney::favourite;
use crate::report::penney::{Ranked, ranked};
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::work::RANKED_REPLIES;
use crate::tui::penney::{PenneyTab, layout};
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, tail, width};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, inner) = (
        canvas.theme,
        canvas.panel(
            area,
            &format!("Replies to {}", tab.game.spell(tab.pair.yvonne)),
        ),
    );
    let Some(tiers) = tab.work.ranking.latest() else {
        return canvas.pending(inner, tab.work.ranking.error());
    };
    let column = tab.k.clamp(4, width(inner).saturating_sub(15).max(4));
    canvas.put(
        inner,
        0,
        0,
        &format!("   # {:column$} {:>9}", "Zara", "chance"),
        theme.muted(),
    );
    // Enough decimals to tell the ranks apart, as far as there is room.
    let room = width(inner).saturating_sub(column + 6);
    let differ = |&places: &usize| {
        tiers
            .windows(2)
            .all(|two| two[0].chance.percent_fixed(places) != two[1].chance.percent_fixed(places))
    };
    let places = (2..room.saturating_sub(4))
        .find(differ)
        .unwrap_or(room.saturating_sub(4));
    let replies: Vec<_> = ranked(tiers).take(RANKED_REPLIES).collect();
    let (page, selected) = (
        layout::table_rows(area),
        replies.iter().position(|reply| reply.zara == tab.pair.zara),
    );
    let first = (selected.unwrap_or(0) + 1).saturating_sub(page);
    for (row, &Ranked { rank, tier, zara }) in replies.iter().skip(first).take(page).enumerate() {
        let place = format!("{}{rank}", if tier.count > 1 { "=" } else { "" });
        let mut line = Line::from(format!(
            "{place:>4} {:column$} ",
            tail(&tab.game.spell(zara), column)
        ));
        line.push_span(Span::styled(
            format!("{:>8}%", tier.chance.percent_fixed(places)),
            theme.player(favourite(&tier.chance)),
        ));
        if zara.is_textbook_reply_to(tab.pair.yvonne) && line.width() + 9 <= width(inner) {
            line.push_span(Span::styled(" textbook", theme.muted()));
        }
        canvas.list_row(
            inner,
            row + 1,
            &line,
            zara == tab.pair.zara,
            Action::SelectPair(Pair {
                yvonne: tab.pair.yvonne,
                zara,
            }),
        );
    }
    match replies.last() {
        _ if first + page < replies.len() => canvas.caption(area, "↓ more"),
        Some(&Ranked { rank, tier, .. }) if rank + tier.count - 1 > replies.len() => {
            canvas.caption(
                area,
                &format!(
                    "{} more tie at {rank}",
                    grouped(rank + tier.count - 1 - replies.len())
                ),
            );
        }
        _ => {}
    }
}
