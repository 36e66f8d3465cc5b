//! The selected pair in full.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{card_step, cards};
use crate::penney::{Outcome, Player, expected_wait, favourite};
use crate::report::penney::draw_name;
use crate::text::grouped;
use crate::tui::penney::PenneyTab;
use crate::tui::penney::action::Action;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, columns, height, rows, split_off_right, width, wrapped};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let inner = canvas.panel(area, "Selected pair");
    let inner = columns(inner, 1, width(inner).saturating_sub(2));
    // Under a list the pane is low and wide, so it takes two columns.
    let (first, second) = if height(inner) < 10 {
        split_off_right(inner, width(inner).saturating_sub(37))
    } else {
        (inner, inner)
    };
    let is_split = first != second;
    let first = columns(first, 0, width(first) - if is_split { 2 } else { 0 });
    let mut y = patterns(tab, canvas, first);
    let Some(outcome) = tab.outcome() else {
        return super::no_result(
            tab,
            canvas,
            rows(first, y + 1, usize::MAX),
            tab.work.outcome.error(),
        );
    };
    let (fraction, notes) = (
        fraction(outcome, width(second)),
        notes(tab, outcome, width(second)),
    );
    let needed = y + 4 + fraction.len() + notes.len();
    let gap = usize::from(!is_split && needed + 3 <= height(inner));
    y = chances(tab, canvas, first, y + gap, outcome) + gap;
    if is_split {
        y = 0;
    }
    for line in &fraction {
        canvas.put(second, 0, y, line, canvas.theme.accent());
        y += 1;
    }
    if y + gap + notes.len() <= height(second) {
        notes
            .iter()
            .zip(y + gap..)
            .for_each(|(line, y)| _ = canvas.put(second, 0, y, line, Style::new()));
    } else if let Some(best) = tab.best_reply(tab.pair.yvonne) {
        // A long fraction leaves only the border for the verdict.
        let verdict = if best.chance == outcome.chance {
            "best reply"
        } else {
            "not the best reply"
        };
        canvas.caption(
            area,
            &format!(
                "{verdict}{}",
                if tab.is_optimal(tab.pair.yvonne) {
                    ", ★ optimal"
                } else {
                    ""
                }
            ),
        );
    }
}

fn patterns(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) -> usize {
    let indent = if tab.k + 7 <= width(area) { 7 } else { 2 };
    let step = card_step(tab.k, width(area).saturating_sub(indent));
    for (y, (player, pattern)) in [
        (Player::Yvonne, tab.pair.yvonne),
        (Player::Zara, tab.pair.zara),
    ]
    .into_iter()
    .enumerate()
    {
        canvas.put(
            area,
            0,
            y,
            if indent > 2 {
                player.name()
            } else {
                &player.name()[..1]
            },
            canvas.theme.player(Some(player)).bold(),
        );
        cards(tab, canvas, area, (indent, y), step, pattern.colours());
    }
    2
}

fn chances(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    area: Rect,
    top: usize,
    outcome: &Outcome,
) -> usize {
    let lines = [
        (
            "Yvonne's chance",
            &outcome.chance,
            canvas.theme.player(favourite(&outcome.chance)).bold(),
        ),
        ("  she wins", &outcome.win, Style::new()),
        ("  Zara wins", &outcome.loss, Style::new()),
        (
            &format!("  {}", draw_name(tab.game)),
            &outcome.draw,
            Style::new(),
        ),
    ];
    for (y, (name, chance, style)) in (top..).zip(lines) {
        canvas.put(area, 0, y, name, style);
        canvas.put_right(
            area,
            y,
            &chance.percent_within(width(area).saturating_sub(name.len() + 1)),
            style,
        );
    }
    top + lines.len()
}

/// The whole fraction, stacked where it fits and run on where it does not.
fn fraction(outcome: &Outcome, width: usize) -> Vec<String> {
    outcome
        .chance
        .with_terms(|[over, under]| match under.len() {
            length if length <= width => [over, &"─".repeat(length), under]
                .map(|line| format!("{line:^width$}"))
                .into(),
            _ => [wrapped(over, width), wrapped(&format!("/{under}"), width)].concat(),
        })
}

fn notes(tab: &PenneyTab, outcome: &Outcome, width: usize) -> Vec<String> {
    let mut notes = vec![match tab.matchup().and_then(|matchup| matchup.deck()) {
        Some(deck) => format!("to deal: {deck}"),
        _ => format!(
            "expected wait: {} tosses for Yvonne, {} for Zara",
            grouped(expected_wait(tab.pair.yvonne)),
            grouped(expected_wait(tab.pair.zara))
        ),
    }];
    notes.extend(tab.best_reply(tab.pair.yvonne).map(|best| {
        match (
            best.chance == outcome.chance,
            tab.pair.zara.is_textbook_reply_to(tab.pair.yvonne),
        ) {
            (true, true) => "Best reply (textbook).".into(),
            (true, false)
                if best.is_textbook() || !tab.game.has_textbook_reply(tab.pair.yvonne) =>
            {
                "Best reply.".into()
            }
            (true, false) => "Best reply (textbook fails).".into(),
            (false, _) => format!("Zara does better with {}.", tab.game.spell(best.zara)),
        }
    }));
    notes.extend(
        tab.is_optimal(tab.pair.yvonne)
            .then(|| "★ Optimal for Yvonne.".into()),
    );
    notes.iter().flat_map(|note| wrapped(note, width)).collect()
}
