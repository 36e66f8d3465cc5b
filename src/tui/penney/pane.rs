//! The selected pair in full, beside a view or under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::figures::{
    NAME_WIDTH, cards, draw_title, figure, main_figure, name, no_result, optimal_mark,
};
use super::ranking;
use super::tab::{Action, Awaited, PenneyTab};
use crate::Probability;
use crate::penney::{Outcome, Player, favourite};
use crate::tui::widgets::{Big, Canvas, CardSize, Prose, Theme, span, split_bar};

/// A pane this tall also has large cards, a large number and Zara's leading replies.
const TALL: u16 = 34;
/// A pane lower than this lies under its view.
const LEAST_UPRIGHT: u16 = 12;
/// What it takes there.
pub const FLAT_ROWS: u16 = 2;

pub fn has_ranking(pane: Rect) -> bool {
    pane.height >= TALL
}

pub fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    // The selected pair is no part of a figure.
    if canvas.theme.is_figure {
        return;
    }
    if area.height < LEAST_UPRIGHT {
        return draw_flat(tab, canvas, area);
    }

    let is_tall = has_ranking(area);
    let rest = draw_patterns(tab, canvas, area, if is_tall { 5 } else { 1 });
    let Some(outcome) = tab.outcome() else {
        return no_result(tab, canvas, rest);
    };

    let style = canvas.theme.player(tab.side);
    let large = Big::fitting(
        figure(main_figure(tab.side, outcome)),
        style,
        Size::new(area.width, 4),
        canvas.theme,
    );
    let large_rows = if is_tall && large.size().height > 1 {
        5
    } else {
        0
    };

    let details = details(
        tab,
        outcome,
        area.width,
        rest.height - large_rows,
        canvas.theme,
    );
    let [top, under] = Layout::vertical([Length(large_rows), Fill(1)]).areas(rest);
    let [middle, bottom] = Layout::vertical([Length(details.height() + 1), Fill(1)]).areas(under);
    canvas.render(large, top);
    canvas.render(details, middle);

    if is_tall && bottom.height >= 5 {
        ranking::draw(tab, canvas, bottom);
    }
}

/// Returns the room under them.
fn draw_patterns(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect, tallest: u16) -> Rect {
    // A long pattern needs the whole width, so its name goes on the line above.
    let is_long = NAME_WIDTH + tab.k as u16 > area.width;
    let indent = if is_long { 0 } else { NAME_WIDTH };
    let size = CardSize::fitting(tab.k, area.width - indent, tallest);
    let rows = size.height + u16::from(is_long);

    let [yvonne, zara, _, rest] =
        Layout::vertical([Length(rows), Length(rows), Length(1), Fill(1)]).areas(area);
    for (player, place) in Player::ALL.into_iter().zip([yvonne, zara]) {
        let label = if is_long {
            place
        } else {
            place.centered_vertically(Length(1))
        };
        canvas.render(name(player, canvas.theme), label);

        if is_known(tab, player) {
            let room = Rect {
                x: place.x + indent,
                y: place.y + u16::from(is_long),
                ..place
            };
            cards(tab, canvas.theme).draw_pattern(canvas, tab.pair[player], size, room);
        }
    }
    rest
}

/// Whether this player's pattern is the real choice, and not a stand-in for one on its way.
fn is_known(tab: &PenneyTab, player: Player) -> bool {
    tab.awaited.is_none() || (player == Player::Yvonne && tab.awaited == Some(Awaited::BestReply))
}

fn details(tab: &PenneyTab, outcome: &Outcome, width: u16, height: u16, theme: Theme) -> Prose {
    let mut prose = Prose::new(width);
    prose.add_line(split_bar(
        outcome.win.to_f64(),
        outcome.loss.to_f64(),
        width,
        theme,
    ));

    let mut add = |label: &str, chance: &Probability, style: Style| {
        let text = figure(chance);
        let room = usize::from(width).saturating_sub(label.len() + 1);
        prose.add(&format!("{label} {text:>room$}"), style);
    };
    add("Yvonne wins", &outcome.win, theme.player(Player::Yvonne));
    add("Zara wins", &outcome.loss, theme.player(Player::Zara));
    if tab.game.has_draws() {
        add(draw_title(tab.game), &outcome.draw, Style::new());
    }
    if tab.side == Player::Yvonne {
        add("Yvonne's chance", &outcome.chance, Style::new().bold());
    }

    let fraction = fraction(main_figure(tab.side, outcome), width, theme);
    let wrapped = |note: &String| Prose::new(width).with(note, Style::new());
    let notes = Vec::from_iter(notes(tab, outcome).iter().map(wrapped));
    let note_rows: u16 = notes.iter().map(Prose::height).sum();

    // A fraction or a sentence is shown whole or not at all.
    if prose.height() + fraction.len() as u16 + note_rows + 2 <= height {
        prose.add_line("");
        for line in fraction {
            prose.add_line(line);
        }
    } else {
        prose.add("y copies the long fraction", theme.muted());
    }
    prose.add_line("");
    for note in notes {
        if prose.height() + note.height() <= height {
            for line in note.into_lines() {
                prose.add_line(line);
            }
        }
    }
    prose
}

/// Stacked where it fits, and run on where it does not.
fn fraction(chance: &Probability, width: u16, theme: Theme) -> Vec<Line<'static>> {
    chance.with_terms(|[over, under]| {
        if under.len() > width.into() {
            let prose = Prose::new(width).with(over, theme.accent());
            return prose
                .with(&format!("/{under}"), theme.accent())
                .into_lines();
        }
        let line = |text: &str| Line::from(span(text, theme.accent())).centered();
        [over, &"─".repeat(under.len()), under].map(line).into()
    })
}

fn notes(tab: &PenneyTab, outcome: &Outcome) -> Vec<String> {
    let Some(best) = tab.best_reply(tab.pair.yvonne) else {
        return Vec::new();
    };

    let about_zara = if best.chance != outcome.chance {
        format!("Zara does better with {}.", tab.game.spell(best.zara))
    } else {
        "Zara has no better reply.".into()
    };

    let about_yvonne = tab
        .is_optimal(best.yvonne)
        .then(|| "★ Optimal for Yvonne.".into());
    // Where it shows in the figures, say why her chance is more than her wins.
    let has_halves = tab.side == Player::Yvonne && figure(&outcome.win) != figure(&outcome.chance);
    let about_halves = has_halves.then(|| {
        format!(
            "Yvonne's chance counts {} as half a win.",
            draw_title(tab.game)
        )
    });
    [about_zara]
        .into_iter()
        .chain(about_yvonne)
        .chain(about_halves)
        .collect()
}

/// Two lines: the patterns, and the result.
fn draw_flat(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let [first, second] = Layout::vertical([Length(1); 2]).areas(area);

    let mut patterns = Line::default();
    for player in Player::ALL
        .into_iter()
        .filter(|&player| is_known(tab, player))
    {
        patterns.extend([name(player, theme), " ".into()]);
        patterns.extend(cards(tab, theme).strip(tab.pair[player], 1));
        patterns.push_span("  ");
    }

    let Some(outcome) = tab.outcome() else {
        canvas.render(patterns, first);
        return no_result(tab, canvas, second);
    };

    let exact = main_figure(tab.side, outcome);
    let label = if tab.side == Player::Yvonne {
        "Yvonne's chance"
    } else {
        "Zara wins"
    };
    let style = theme.player(favourite(&outcome.chance)).bold();
    let result = Line::from(span(format!("{label} {}", figure(exact)), style));

    let best = tab.best_reply(tab.pair.yvonne);
    let marks = [
        best.map(|best| {
            if best.chance == outcome.chance {
                Line::from("• best reply  ")
            } else {
                span('b', theme.key()) + " finds a better reply  ".into()
            }
        }),
        tab.is_optimal(tab.pair.yvonne)
            .then(|| optimal_mark(theme) + " optimal".into()),
    ];
    let extras = [
        Some(Line::from(span(format!(" = {exact}"), theme.accent()))),
        tab.game
            .has_draws()
            .then(|| format!(", {} {}", draw_title(tab.game), figure(&outcome.draw)).into()),
    ];
    canvas.render(with_what_fits(patterns, marks, area.width), first);
    canvas.render(with_what_fits(result, extras, area.width), second);
}

fn with_what_fits(
    mut line: Line<'static>,
    extras: [Option<Line<'static>>; 2],
    width: u16,
) -> Line<'static> {
    for extra in extras.into_iter().flatten() {
        if line.width() + extra.width() <= width.into() {
            line.extend(extra);
        }
    }
    line
}
