//! The symbols dealt so far, and how the deal ended.

use ratatui::layout::Rect;

use super::action::Action;
use super::board::RaceBoard;
use super::list::{MarkLook, draw_symbol, name};
use crate::penney::race::Dealt;
use crate::text::grouped;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, CardSize, first_in_view};

/// The cards are as large as lets this many lie in a row, whatever the deal holds: their size must
/// not give its length away.
const IN_A_ROW: usize = 18;
const HIGHEST_CARD: u16 = 5;

pub fn has_something_to_show(board: &RaceBoard) -> bool {
    board.watch.shown > 0 || board.watch.dealing.error().is_some()
}

pub fn draw(board: &RaceBoard, canvas: &mut Canvas<Action>, area: Rect) {
    if !has_something_to_show(board) {
        return;
    }

    let inner = canvas.section(area, &title(board));
    canvas.on_click(area, Action::Deal);
    let steps = board.watch.face_up();
    if steps.is_empty() {
        return canvas.pending(inner, board.watch.dealing.error());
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
            draw_symbol(
                canvas,
                board.setup.source.kind(),
                step.symbol,
                MarkLook::Solid,
                place,
            );
        }
    }
}

fn title(board: &RaceBoard) -> String {
    let watch = &board.watch;
    let start = format!("A deal, seed {}", watch.seed);
    let Some(dealt) = watch.dealing.latest().filter(|_| watch.shown > 0) else {
        return start;
    };

    let count = grouped(dealt.skipped + watch.shown as u64);
    let moment = format!("{} {count}", board.setup.source.kind().noun());
    match watch.finished() {
        Some(dealt) => format!("{start}: {} at {moment}", verdict(board, dealt)),
        None if dealt.skipped > 0 => format!("{start}: {moment} (only its end is shown)"),
        None => format!("{start}: {moment}"),
    }
}

fn verdict(board: &RaceBoard, dealt: &Dealt) -> String {
    let has_a_match = dealt.steps.last().is_some_and(|last| {
        let mut patterns = board.setup.patterns.iter().zip(&last.matched);
        patterns.any(|(pattern, &matched)| matched == pattern.len())
    });

    match dealt.winner {
        _ if dealt.is_cut_short => "given up".into(),
        Some(winner) => format!("{} wins", name(board, winner)),
        None if board.setup.keeps_score() || has_a_match => "a tie".into(),
        None => "no match".into(),
    }
}
