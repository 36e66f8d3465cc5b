//! The matrix as numbers, as large as fit.

use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::scale::HeatScale;
use super::zoom::MatrixLayout;
use crate::Probability;
use crate::penney::{Pair, Pattern, Player};
use crate::text::grouped;
use crate::tui::penney::figures::{cards, figure, optimal_mark};
use crate::tui::penney::tab::{Action, PenneyTab};
use crate::tui::penney::work::Valued;
use crate::tui::widgets::{Canvas, span, widest_card};

pub fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, layout: &MatrixLayout) {
    let window = layout.window(tab.playable);
    let scale = HeatScale::fitting(tab, canvas.theme);
    let corner = Offset::new(layout.picture.x.into(), layout.picture.y.into());
    let place = |row, column| layout.block(row, column).offset(corner);

    for (column, &zara) in window.zara.iter().enumerate() {
        column_head(tab, canvas, layout, zara, column, place(0, column));
    }
    for (row, &yvonne) in window.yvonne.iter().enumerate() {
        row_head(tab, canvas, layout, yvonne, place(row, 0));
        let best = tab.best_reply(yvonne).map(|reply| &reply.chance);

        for (column, &zara) in window.zara.iter().enumerate() {
            let pair = Pair { yvonne, zara };
            cell(tab, canvas, &scale, pair, best, place(row, column));
            canvas.on_click(place(row, column), Action::SelectPair(pair));
        }
    }
    legend(tab, canvas, layout, &scale);
}

fn column_head(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    layout: &MatrixLayout,
    zara: Pattern,
    column: usize,
    under: Rect,
) {
    let k = tab.k as u16;
    let card = widest_card(|card| card * k < under.width);
    let width = card * k;

    let x = (under.x + under.width / 2).saturating_sub(width / 2);
    let y = layout.picture.y + column as u16 % layout.margin.height;
    let place = Rect::new(x, y, width, 1);
    canvas.render(cards(tab, canvas.theme).strip(zara, card), place);
    canvas.on_click(place, Action::SelectPair(Pair { zara, ..tab.pair }));
}

fn row_head(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    layout: &MatrixLayout,
    yvonne: Pattern,
    beside: Rect,
) {
    let theme = canvas.theme;
    let card = (layout.margin.width - 2) / tab.k as u16;

    let mut line = Line::from(if tab.is_optimal(yvonne) {
        optimal_mark(theme)
    } else {
        " ".into()
    });
    line.extend(cards(tab, theme).strip(yvonne, card));

    let y = beside.y + (beside.height - 1) / 2;
    let place = Rect::new(layout.picture.x, y, layout.margin.width, 1);
    canvas.render(line, place);
    canvas.on_click(place, Action::SelectPair(Pair { yvonne, ..tab.pair }));
}

fn cell(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    scale: &HeatScale,
    pair: Pair,
    best: Option<&Probability>,
    place: Rect,
) {
    let theme = canvas.theme;
    let valued = tab.work.drawn_cell(pair);
    let is_best = valued.is_some_and(|cell| best == Some(&cell.outcome.chance));
    let is_selected = theme.marks(tab.settled_pair() == Some(pair));

    let mut lines = match valued {
        Some(cell) => figures(tab, scale, cell, place),
        None if pair.yvonne == pair.zara => vec!["·".into()],
        None if !tab.game.is_legal(pair) => vec!["×".into()],
        None => vec!["…".into()],
    };
    // Every reply that ties for best is marked. A column stays free between neighbours, so beside
    // the widest numbers the dot gives way, and the underline says it alone.
    if lines[0].chars().count() + 1 < place.width.into() {
        lines[0].insert(0, if is_best { '•' } else { ' ' });
    }
    let emphasis = if is_best {
        Style::new().bold().underlined()
    } else {
        Style::new()
    };

    let style = match valued {
        _ if is_selected => theme.selected(),
        Some(cell) => theme.tinted(scale.pixel(cell).ink),
        None if theme.has_colour() => theme.tinted(theme.gap()).patch(theme.muted()),
        None => Style::new(),
    };

    let above = (place.height - lines.len() as u16) / 2;
    let padding = std::iter::repeat_n(Line::default(), above.into());
    let mut lines = Vec::from_iter(
        lines
            .into_iter()
            .map(|text| Line::from(span(text, emphasis))),
    );
    lines[0].push_span(" ");
    let lines: Vec<_> = padding.chain(lines).collect();
    canvas.render(Paragraph::new(lines).centered().style(style), place);
}

/// One line, or from Zara's side a second for the draws if there is a row for it.
fn figures(tab: &PenneyTab, scale: &HeatScale, cell: &Valued, place: Rect) -> Vec<String> {
    // The mark, "99." and the gap take five columns.
    let room = usize::from(place.width).saturating_sub(5);
    let unmarked = place.width - 1;
    let places = room.min(scale.places() + 2);
    let outcome = &cell.outcome;

    if tab.side == Player::Yvonne {
        let in_full = figure(&outcome.chance).replace('%', "");
        if room >= 2 && in_full.len() < unmarked.into() {
            return vec![in_full];
        }
        let chance = |places| outcome.chance.percent_fixed(places);
        return vec![number(chance, places, unmarked)];
    }

    let losses = |places| outcome.loss.percent_plain(places);
    let drawn = |places| outcome.draw.percent_plain(places);
    let wins = number(losses, places, unmarked);
    let draws = |width| format!("({})", number(drawn, places, width));
    let leaves_a_gap = |text: &str| text.len() < place.width.into();

    let under = draws(place.width - "()".len() as u16);
    let beside = format!("{wins} {}", draws(place.width));
    if place.height > 1 && leaves_a_gap(&under) {
        vec![wins, under]
    } else if beside.len() < unmarked.into() {
        vec![beside]
    } else {
        vec![wins]
    }
}

/// A percentage with up to `places` decimals, that leaves a column of `width` free.
fn number(percentage: impl Fn(usize) -> String, places: usize, width: u16) -> String {
    let mut texts = (0..=places).rev().map(&percentage);
    let fitting = texts.find(|text| text.len() < width.into());
    fitting.unwrap_or_else(|| percentage(0))
}

fn legend(tab: &PenneyTab, canvas: &mut Canvas<Action>, layout: &MatrixLayout, scale: &HeatScale) {
    let theme = canvas.theme;
    let mut line = scale.legend(tab.side);
    line.extend([
        "  ".into(),
        span("• best reply", theme.muted().underlined()),
        "  ".into(),
        optimal_mark(theme),
        span(" optimal", theme.muted()),
    ]);

    let count = tab.playable.len();
    let has_illegal_pairs = tab
        .work
        .in_view
        .question()
        .into_iter()
        .flatten()
        .any(|&pair| pair.yvonne != pair.zara && !tab.game.is_legal(pair));
    let notes = [
        has_illegal_pairs.then(|| "  × no cards".into()),
        (layout.shown.zara < count)
            .then(|| format!("  {} of {} columns", layout.shown.zara, grouped(count))),
    ];
    for note in notes.into_iter().flatten() {
        if line.width() + note.chars().count() <= layout.legend.width.into() {
            line.push_span(span(note, theme.muted()));
        }
    }
    canvas.render(line, layout.legend);
}
