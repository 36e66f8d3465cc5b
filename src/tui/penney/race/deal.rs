//! The symbols dealt so far, and how the deal ended.

use ratatui::layout::Rect;

use super::action::Action;
use super::board::Board;
use super::list::name;
use super::symbols::{self, Look};
use crate::penney::race::Dealt;
use crate::text::grouped;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, CardSize, first_in_view, span};

/// The cards are as large as lets this many lie in a row, whatever the deal holds: their size must
/// not give its length away.
const IN_A_ROW: usize = 18;
const HIGHEST_CARD: u16 = 5;

pub fn draw(board: &Board, canvas: &mut Canvas<Action>, area: Rect) {
    let inner = canvas.section(area, &title(board));
    canvas.on_click(area, Action::Deal);
    let Some(dealt) = board.watch.dealing.latest() else {
        return canvas.pending(inner, board.watch.dealing.error());
    };

    let steps = board.watch.face_up();
    if steps.is_empty() {
        let noun = board.setup.choice.kind().noun();
        let hint = match dealt.skipped {
            0 => format!("Space deals a {noun}; a deals automatically."),
            skipped => format!(
                "This deal is too long to show whole, so Space skips to {noun} {}.",
                grouped(skipped + 1)
            ),
        };
        return canvas.render(span(hint, canvas.theme.muted()), inner);
    }

    // The latest symbols stay in board: one row slides, and several scroll a row at a time.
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
                board.setup.choice.kind(),
                step.symbol,
                Look::Solid,
                place,
            );
        }
    }
}

fn title(board: &Board) -> String {
    let watch = &board.watch;
    let start = format!("A deal, seed {}", watch.seed);
    let Some(dealt) = watch.dealing.latest().filter(|_| watch.shown > 0) else {
        return start;
    };

    let count = grouped(dealt.skipped + watch.shown as u64);
    let moment = format!("{} {count}", board.setup.choice.kind().noun());
    match watch.finished() {
        Some(dealt) => format!("{start}: {} at {moment}", verdict(board, dealt)),
        None if dealt.skipped > 0 => format!("{start}: {moment} (only its end is shown)"),
        None => format!("{start}: {moment}"),
    }
}

fn verdict(board: &Board, dealt: &Dealt) -> String {
    match dealt.winner {
        _ if dealt.is_cut_short => "given up".into(),
        Some(winner) => format!("{} wins", name(board, winner)),
        None => "a draw".into(),
    }
}
