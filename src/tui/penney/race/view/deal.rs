//! The symbols dealt so far, and how the deal ended.

use ratatui::layout::Rect;

use super::figures::name;
use super::symbols::{self, Look};
use crate::penney::race::Dealt;
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::race::{RaceAction, RaceView};
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, CardSize, first_in_view, span};

/// The cards are as large as lets this many lie in a row, whatever the deal holds: their size must
/// not give its length away.
const IN_A_ROW: usize = 18;
const HIGHEST_CARD: u16 = 5;

pub(super) fn draw(view: &RaceView, canvas: &mut Canvas<Action>, area: Rect) {
    let inner = canvas.section(area, &title(view));
    canvas.on_click(area, Action::Race(RaceAction::Deal));
    let Some(dealt) = view.watch.dealing.latest() else {
        return canvas.pending(inner, view.watch.dealing.error());
    };

    let steps = view.watch.face_up();
    if steps.is_empty() {
        let noun = view.setup.supply.kind.noun();
        let hint = match dealt.skipped {
            0 => format!("Space deals a {noun}; a deals automatically."),
            skipped => format!(
                "This deal is too long to show whole, so Space skips to {noun} {}.",
                grouped(skipped + 1)
            ),
        };
        return canvas.render(span(hint, canvas.theme.muted()), inner);
    }

    // The latest symbols stay in view: one row slides, and several scroll a row at a time.
    let card = CardSize::fitting(IN_A_ROW, inner.width, inner.height.min(HIGHEST_CARD));
    let columns = usize::from(inner.width / card.pitch).max(1);
    let rows = usize::from(inner.height / card.height);
    let first = match rows {
        0 | 1 => steps.len().saturating_sub(columns),
        _ => first_in_view(steps.len(), columns, rows),
    };

    let tops = (inner.top()..inner.bottom()).step_by(card.height.into());
    for (line, y) in steps[first..].chunks(columns).zip(tops) {
        for (column, step) in line.iter().enumerate() {
            let place = card.place(column, Rect { y, ..inner });
            symbols::draw(
                canvas,
                view.setup.supply.kind,
                step.symbol,
                Look::Solid,
                place,
            );
        }
    }
}

fn title(view: &RaceView) -> String {
    let watch = &view.watch;
    let start = format!("A deal, seed {}", watch.seed);
    let Some(dealt) = watch.dealing.latest().filter(|_| watch.shown > 0) else {
        return start;
    };

    let count = grouped(dealt.skipped + watch.shown as u64);
    let moment = format!("{} {count}", view.setup.supply.kind.noun());
    match watch.finished() {
        Some(dealt) => format!("{start}: {} at {moment}", verdict(view, dealt)),
        None if dealt.skipped > 0 => format!("{start}: {moment} (only its end is shown)"),
        None => format!("{start}: {moment}"),
    }
}

fn verdict(view: &RaceView, dealt: &Dealt) -> String {
    match dealt.winner {
        _ if dealt.is_cut_short => "given up".into(),
        Some(winner) => format!("{} wins", name(view, winner)),
        None => "a draw".into(),
    }
}
