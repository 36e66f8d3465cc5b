//! Drawing the Don't Say N tab.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::action::Action;
use super::round::ProtocolLine;
use super::side::Side;
use super::state::{Opponent, SayNTab};
use crate::say_n::Ending;
use crate::text::grouped;
use crate::tui::widgets::{
    Canvas, columns, head, height, inside, rows, split_off_right, split_rows, tail, width, wrapped,
};

/// A number on the track, who said it, and a mark for a winning number.
const TRACK_ROW: usize = 3;

/// The track, the turn and the history.
fn layout(area: Rect) -> [Rect; 3] {
    let body = rows(area, 2, usize::MAX);
    let (track, lower) = split_rows(body, 2 + TRACK_ROW * (height(body) / 9).clamp(1, 5));
    let (turn, history) = split_off_right(lower, width(lower) * 9 / 20);
    [track, turn, history]
}

pub(super) fn history_height(area: Rect) -> usize {
    height(inside(layout(area)[2]))
}

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (game, names, theme) = (tab.round.game, tab.names(), canvas.theme);
    let (n, k) = (grouped(game.n()), grouped(game.k()));
    let fate = if game.ending() == Ending::Wins {
        "wins"
    } else {
        "loses"
    };
    let mut rules =
        format!("Take turns to raise the count by 1 to {k}. Whoever says {n} or more {fate}.");
    if rules.len() >= width(area) {
        rules = format!("Steps of 1-{k}; {n}+ {fate}.");
    }
    canvas.put(area, 1, 0, &rules, Style::new());
    let opponent = match tab.opponent {
        Opponent::Perfect => "perfect bot",
        Opponent::Fallible => "fallible bot",
        Opponent::Person => "second person",
    };
    let mut x = canvas.put(area, 1, 1, "opponent ", theme.muted());
    x = canvas.button(
        area,
        x,
        1,
        opponent,
        Style::new().bold(),
        Action::NextOpponent,
    );
    x = canvas.put(area, x + 3, 1, "first ", theme.muted());
    x = canvas.button(
        area,
        x,
        1,
        names[tab.round.starter].label,
        Style::new().bold(),
        Action::SwapStarter,
    );
    x = canvas.put(area, x + 3, 1, "score ", theme.muted());
    for side in Side::ALL {
        let wins = tab.score()[side];
        x = canvas.put(
            area,
            x,
            1,
            &format!("{}: {wins}  ", names[side].label),
            theme.side(side as usize).bold(),
        );
    }
    let [track_area, turn_area, history_area] = layout(area);
    track(tab, canvas, track_area);
    turn(tab, canvas, turn_area);
    history(tab, canvas, history_area);
}

fn track(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (round, theme) = (&tab.round, canvas.theme);
    let (game, count, is_over) = (round.game, round.count(), round.winner().is_some());
    let inner = canvas.panel(area, &format!("The count is {}", grouped(count)));
    let focus = if is_over { count } else { tab.choice };
    let last = game.n().max(focus);
    let digits = last.to_string().len().clamp(3, 7);
    let across = (width(inner) / (digits + 2)).max(1);
    let cells = (across * (height(inner) / TRACK_ROW)) as u64;
    // The window moves by whole rows, so that numbers keep their columns.
    let row_start = |number: u64| (number.max(1) - 1) / across as u64 * across as u64 + 1;
    let earliest = (row_start(focus) + across as u64)
        .saturating_sub(cells)
        .max(1);
    let first = if last <= cells {
        1
    } else {
        row_start(count.saturating_sub(2)).max(earliest)
    };
    let shown = first..=last.min(first + cells.saturating_sub(1));
    for (index, number) in shown.clone().enumerate() {
        let (x, y) = (index % across * (digits + 2), index / across * TRACK_ROW);
        let speaker = round
            .said
            .binary_search(&number)
            .ok()
            .map(|at| round.mover(at));
        let is_legal = !is_over && game.moves(count).contains(&number);
        let style = match speaker {
            Some(side) => theme.side(side as usize).bold(),
            None if is_legal && number == tab.choice => theme.selected(),
            None if number >= game.n() && game.ending() == Ending::Loses => theme.error(),
            None if number < count => theme.muted(),
            None => Style::new(),
        };
        let text = tail(&number.to_string(), digits);
        let text = format!(
            "{:^1$}",
            if is_legal { format!("[{text}]") } else { text },
            digits + 2
        );
        canvas.button(inner, x, y + 1, &text, style, Action::Say(number));
        if let Some(side) = speaker {
            canvas.put(
                inner,
                x + 1,
                y + 2,
                &format!("{:^digits$}", tab.names()[side].short),
                theme.side(side as usize),
            );
        } else if number == game.n() {
            canvas.put(
                inner,
                x + 1,
                y + 2,
                &format!("{:^digits$}", "N"),
                style.not_reversed(),
            );
        }
        if tab.shows_rule && game.is_winning_number(number) {
            canvas.put(inner, x + 1, y, &format!("{:^digits$}", "★"), theme.key());
        }
    }
    if *shown.start() > 1 || *shown.end() < last {
        canvas.caption(
            area,
            &format!("{} to go", grouped(game.n().saturating_sub(count))),
        );
    }
}

fn turn(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (round, names, theme) = (&tab.round, tab.names(), canvas.theme);
    let (game, count) = (round.game, round.count());
    let mut notes = Vec::new();
    let title = if let Some(winner) = round.winner() {
        let how = match round.resigned {
            Some(side) => format!("{} resigned", names[side].label),
            None => format!(
                "{} said {}",
                names[round.to_move().other()].label,
                grouped(count)
            ),
        };
        let verb = names[winner].wins;
        notes.push((
            format!("{} {verb}! {how}.", names[winner].label),
            theme.side(winner as usize).bold(),
        ));
        notes.extend(round.review(names).map(|review| (review, Style::new())));
        notes.push(("Enter plays again.".into(), theme.muted()));
        "Game over".into()
    } else {
        let (side, moves) = (round.to_move(), game.moves(count));
        notes.push((
            format!("Say {}?", grouped(tab.choice)),
            theme.side(side as usize).bold(),
        ));
        let range = if game.k() == 1 {
            "That is the only move.".into()
        } else {
            format!(
                "Any of {} to {} is legal.",
                grouped(moves.start()),
                grouped(moves.end())
            )
        };
        notes.push((range, Style::new()));
        if tab.shows_hint {
            let hint = game
                .winning_move(count)
                .map_or("no move wins by force.".into(), |best| {
                    format!("{} wins.", grouped(best))
                });
            notes.push((format!("Hint: {hint}"), theme.key()));
        } else if !tab.shows_rule {
            notes.push((
                "Choose with ← → and press Enter, or press / and type it.".into(),
                theme.muted(),
            ));
        }
        format!("{} turn", names[side].possessive)
    };
    if tab.shows_rule {
        let (step, residue) = (game.k() + 1, game.residue());
        let which = if residue == 0 {
            format!("are the multiples of {step}")
        } else {
            format!("leave {residue} when divided by {step}")
        };
        let sum = if step < 1000 {
            step.to_string()
        } else {
            "that".into()
        };
        let rule = format!(
            "★ Winning numbers {which}. Once on one, make each pair of moves add up to {sum}."
        );
        notes.push((rule, theme.accent()));
    }
    let inner = canvas.panel(area, &title);
    let inner = columns(inner, 1, width(inner).saturating_sub(2));
    let lines = notes.iter().flat_map(|(text, style)| {
        wrapped(text, width(inner))
            .into_iter()
            .map(|line| (line, *style))
    });
    for (y, (line, style)) in lines.enumerate() {
        canvas.put(inner, 0, y, &line, style);
    }
}

fn history(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (round, theme) = (&tab.round, canvas.theme);
    let inner = canvas.panel(
        area,
        if tab.shows_protocol {
            "Protocol"
        } else {
            "History"
        },
    );
    let first = tab
        .history_lines()
        .saturating_sub(height(inner) + tab.scrolled_back);
    let lines: Vec<Line> = if tab.shows_protocol {
        let line = |ProtocolLine { from: side, text }| {
            Line::from(vec![
                Span::styled(
                    ["solution → ", "   judge → "][side as usize],
                    theme.side(side as usize),
                ),
                head(&text, width(inner).saturating_sub(12)).into(),
            ])
        };
        round.protocol().into_iter().skip(first).map(line).collect()
    } else {
        let turns = round.turns().skip(first).take(height(inner));
        let lines = turns.map(|turn| {
            let mut line = Line::from(Span::styled(format!("{:>2}. ", turn.number), theme.muted()));
            line.push_span(Span::styled(
                format!("{}: ", tab.names()[turn.side].label),
                theme.side(turn.side as usize),
            ));
            line.push_span(turn.said.to_string().bold());
            let slip = turn
                .missed
                .filter(|_| round.winner().is_some())
                .map(|winning| format!(" missed {winning}"));
            let extra = format!(" (+{}){}", turn.said - turn.from, slip.unwrap_or_default());
            if line.width() + extra.len() < width(inner) {
                line.push_span(extra);
            }
            line
        });
        lines.collect()
    };
    lines
        .iter()
        .enumerate()
        .for_each(|(y, line)| _ = canvas.line(inner, 1, y, line));
    if tab.shows_protocol && round.game.ending() == Ending::Wins {
        canvas.caption(area, "real judges play \"N loses\"");
    } else if first > 0 || tab.scrolled_back > 0 {
        canvas.caption(area, "↑↓ scroll");
    }
}
