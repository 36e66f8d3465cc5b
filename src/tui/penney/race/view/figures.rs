//! The exact chance of the selected row, and the mean length.

use num_rational::BigRational;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::list::longest_cut;
use crate::probability::rounded;
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::race::work::Answer;
use crate::tui::penney::race::{RaceView, Row};
use crate::tui::widgets::{Canvas, Prose, shortened};

const LONGEST_NAME: u16 = 16;
const WIDEST_MEAN: usize = 27;

/// Two lines, and those that spell out a pattern which the list cuts.
pub(super) fn height(view: &RaceView, width: u16) -> u16 {
    let spelled = longest_cut(view, width).unwrap_or(0) as u16;
    2 + spelled.div_ceil(width.max(1))
}

/// What a sentence calls a pattern.
pub(super) fn name(view: &RaceView, player: usize) -> String {
    shortened(&view.setup.patterns[player], LONGEST_NAME)
}

/// A mean length to two decimals at most, or as `3.67e15` if that is wider than `width`.
pub(super) fn length_within(length: &BigRational, width: usize) -> String {
    let decimal = rounded(length, 2);
    let (whole, decimals) = decimal.split_once('.').unwrap_or((&decimal, ""));

    let plain = if length.is_integer() {
        grouped(whole)
    } else {
        format!("{}.{decimals}", grouped(whole))
    };
    if plain.len() <= width {
        return plain;
    }

    let exponent = whole.len() - 1;
    let scale = num_bigint::BigInt::from(10).pow(exponent as u32);
    format!("{}e{exponent}", rounded(&(length / scale), 2))
}

pub(super) fn draw(view: &RaceView, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(answer) = view.answer() else {
        return canvas.pending(area, None);
    };

    let mut prose = Prose::new(area.width);
    if let (Row::Pattern(at), Some(_)) = (view.row, longest_cut(view, area.width)) {
        prose.add(&view.setup.patterns[at], canvas.theme.muted());
    }
    if let Some(line) = chance_line(view, answer, area.width) {
        prose.add_line(line);
    }
    prose.add_line(length_line(view, answer, area.width));
    canvas.render(prose, area);
}

fn chance_line(view: &RaceView, answer: &Answer, width: u16) -> Option<Line<'static>> {
    let chance = answer.chance_of(view.row)?.to_ratio().to_string();
    let start = match view.row {
        _ if view.setup.is_a_wait() => return None,
        Row::Pattern(at) => format!("The chance that {} wins is ", name(view, at)),
        Row::Draw | Row::Add => "The chance of a draw is ".into(),
    };

    let digits = chance.rsplit('/').next().map_or(0, str::len);
    let exact = if start.chars().count() + chance.len() < width.into() {
        chance.bold()
    } else {
        format!("a {}-digit fraction; y copies it", grouped(digits)).into()
    };
    Some(Span::from(start) + exact + Span::from("."))
}

fn length_line(view: &RaceView, answer: &Answer, width: u16) -> Line<'static> {
    let mean = &answer.odds.mean_length;
    let subject = if view.setup.is_a_wait() {
        "The wait is "
    } else {
        "The race lasts "
    };
    let figure = length_within(mean, WIDEST_MEAN);
    let symbols = match figure.as_str() {
        "1" => view.setup.supply.kind.noun(),
        _ => view.setup.supply.kind.plural_noun(),
    };

    let mut line = Span::from(subject) + Span::styled(figure, Style::new().bold());
    line.push_span(format!(" {symbols}"));
    if !view.setup.keeps_score() {
        line.push_span(" on average");
    }

    let exact = format!(", exactly {mean}");
    if !mean.is_integer() && line.width() + exact.len() < width.into() {
        line.push_span(exact);
    }
    line + Span::from(".")
}
