//! Drawing the Penney tab, one file a panel.

mod all_k;
mod detail;
mod matrix;
mod play;
mod ranking;
mod replies;
mod why;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{PenneyTab, View, layout};
use crate::penney::{Colour, favourite};
use crate::tui::penney::action::Action;
use crate::tui::widgets::{Canvas, columns, width};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    heading(tab, canvas, area);
    match tab.view {
        View::Matrix => {
            matrix::draw(tab, canvas, area);
            let (pane, replies) = layout::beside_matrix(area);
            detail::draw(tab, canvas, pane);
            replies
                .into_iter()
                .for_each(|area| ranking::draw(tab, canvas, area));
        }
        View::Replies => {
            let (list, pane) = layout::list(tab, area);
            replies::draw(tab, canvas, list);
            detail::draw(tab, canvas, pane);
        }
        View::AllK => all_k::draw(tab, canvas, area),
        View::Why => why::draw(tab, canvas, area),
        View::Play => play::draw(tab, canvas, layout::body(area)),
    }
}

fn heading(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, rules) = (canvas.theme, tab.game.rules());
    let story = if width(area) >= 110 {
        "Yvonne picks a pattern and Zara answers with another."
    } else {
        "Yvonne picks, Zara replies."
    };
    canvas.put(
        area,
        1,
        0,
        &format!("{story} {}", rules.summary()),
        Style::new(),
    );

    let deck = tab
        .game
        .deck()
        .map_or("none".into(), |deck| deck.to_string());
    let mut x = 1;
    for (name, value, action) in [
        ("k", tab.k.to_string(), Action::Lengthen),
        ("rules", rules.to_string(), Action::NextRules),
        ("deck", deck, Action::TypeDeck),
    ] {
        x = canvas.put(area, x, 1, &format!("{name} "), theme.muted());
        x = canvas.button(area, x, 1, &value, Style::new().bold(), action) + 3;
    }
    let line = columns(area, 0, width(area) - 1);
    canvas.put_right(line, 1, "chances are Yvonne's", theme.side(0));

    let x = canvas.view_tabs(
        area,
        2,
        &["Matrix", "Replies", "All k", "Why", "Play"],
        tab.view as usize,
        |index| Action::OpenView(View::ALL[index]),
    );
    let rest = columns(line, x, usize::MAX);
    match (tab.work.error(), tab.solution()) {
        (Some(error), _) => _ = canvas.put(rest, 0, 2, error, theme.error()),
        (None, None) => canvas.put_right(rest, 2, "solving…", theme.muted()),
        (None, Some(solution)) => {
            let (chance, ahead) = (solution.chance(), favourite(solution.chance()));
            let verdict = ahead.map_or("a tie".into(), |player| format!("{} ahead", player.name()));
            let value = chance.percent_within(width(rest).saturating_sub(verdict.len() + 13));
            canvas.put_right(
                rest,
                2,
                &format!("best play: {value}, {verdict}"),
                theme.player(ahead).bold(),
            );
        }
    }
}

/// Stands in for a result of the selected pair: why it has none, or that it is on its way.
fn no_result(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect, error: Option<&str>) {
    match tab.objection() {
        Some(objection) => canvas.paragraph(area, &objection, Style::new()),
        None => canvas.pending(area, error),
    }
}

/// Draws cards `step` columns apart, and returns the column after them.
fn cards(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    area: Rect,
    (x, y): (usize, usize),
    step: usize,
    colours: impl Iterator<Item = Colour>,
) -> usize {
    colours.fold(x, |x, colour| {
        let face = format!(
            "{:^1$}",
            tab.game.alphabet().letter(colour),
            if step > 3 { 3 } else { 1 }
        );
        canvas.put(area, x, y, &face, canvas.theme.card(colour));
        x + step
    })
}

/// The widest spacing at which `count` cards fit `room` columns.
fn card_step(count: usize, room: usize) -> usize {
    [4, 2]
        .into_iter()
        .find(|step| step * count <= room + 1)
        .unwrap_or(1)
}
