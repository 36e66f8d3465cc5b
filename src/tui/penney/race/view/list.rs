//! The patterns, each with its bar. While a deal is on, each shows how much of it is matched.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::figures::length_within;
use super::ink;
use super::symbols::{self, Look};
use crate::Probability;
use crate::tui::penney::action::Action;
use crate::tui::penney::race::{RaceAction, RaceView, Row};
use crate::tui::shell::Motion;
use crate::tui::widgets::{Canvas, CardSize, bar, percent, span};

pub(super) const HEADING_ROWS: u16 = 1;

const NUMBER_WIDTH: u16 = 3;
const CHANCE_WIDTH: u16 = 8;
const ASIDE_WIDTH: u16 = 10;
const INVITATION: &str = "add a pattern";

fn longest(view: &RaceView) -> usize {
    let patterns = view.setup.patterns.iter();
    patterns.map(|it| it.chars().count()).max().unwrap_or(0)
}

/// The patterns may take half of a list this wide.
fn pattern_room(width: u16) -> u16 {
    width / 2
}

pub(super) fn card_size(view: &RaceView, width: u16, height: u16) -> CardSize {
    CardSize::fitting(longest(view), pattern_room(width), height)
}

/// The length of the longest pattern, if a list this wide must leave out its middle.
pub(super) fn longest_cut(view: &RaceView, width: u16) -> Option<usize> {
    Some(longest(view)).filter(|&longest| longest > pattern_room(width).into())
}

/// The parts of one row.
struct Cells {
    number: Rect,
    pattern: Rect,
    chance: Rect,
    bar: Rect,
    /// The wait alone, or the score.
    aside: Rect,
}

impl Cells {
    fn of(view: &RaceView, row: Rect, card: CardSize) -> Self {
        let pattern_width = card.width_of(longest(view)).min(pattern_room(row.width));
        let [number, pattern, aside, chance, bar] = Layout::horizontal([
            Length(NUMBER_WIDTH),
            Length(pattern_width.max("draw".len() as u16)),
            Length(aside_title(view).map_or(0, |_| ASIDE_WIDTH)),
            Length(CHANCE_WIDTH),
            Fill(1),
        ])
        .spacing(1)
        .areas(row);

        Self {
            number,
            pattern,
            chance,
            bar,
            aside,
        }
    }
}

fn aside_title(view: &RaceView) -> Option<&'static str> {
    let setup = &view.setup;
    if setup.keeps_score() {
        Some("this deal")
    } else {
        (setup.has_waits() && !setup.is_a_wait()).then_some("wait alone")
    }
}

fn middle(area: Rect) -> Rect {
    area.centered_vertically(Length(1))
}

pub(super) fn draw(view: &RaceView, canvas: &mut Canvas<Action>, area: Rect, card: CardSize) {
    let [heading, body] = Layout::vertical([Length(HEADING_ROWS), Fill(1)]).areas(area);
    draw_heading(view, canvas, Cells::of(view, heading, card));

    let tops = (body.top()..body.bottom()).step_by(card.height.into());
    let rows = view.rows().into_iter().enumerate().skip(view.top);
    for ((index, row), y) in rows.take(view.page).zip(tops) {
        let place = Rect::new(body.x, y, body.width, card.height);
        draw_row(view, canvas, row, Cells::of(view, place, card), card);

        let action = match row {
            Row::Add => RaceAction::AddPattern,
            _ if row == view.row => RaceAction::TYPE_PATTERN,
            _ => RaceAction::MoveInList(Motion::To(index)),
        };
        canvas.on_click(place, Action::Race(action));
    }
}

fn draw_heading(view: &RaceView, canvas: &mut Canvas<Action>, cells: Cells) {
    let muted = canvas.theme.muted();
    let title = |text| Line::styled(text, muted).right_aligned();
    canvas.render(title("wins"), cells.chance);
    canvas.render(title(aside_title(view).unwrap_or("")), cells.aside);

    let below = view.rows().len().saturating_sub(view.top + view.page);
    let hidden = [('↑', view.top), ('↓', below)]
        .into_iter()
        .filter(|&(_, rows)| rows > 0)
        .map(|(arrow, rows)| span(format!(" {arrow} {rows} more"), muted));
    canvas.render(Line::from_iter(hidden), cells.bar);
}

fn draw_row(view: &RaceView, canvas: &mut Canvas<Action>, row: Row, cells: Cells, card: CardSize) {
    let theme = canvas.theme;
    let number = match row {
        Row::Pattern(at) => (at + 1).to_string(),
        Row::Draw => String::new(),
        Row::Add => "+".into(),
    };
    let head = if row == view.row {
        span(format!("▸{number:>2}"), theme.selected())
    } else {
        span(format!(" {number:>2}"), theme.muted())
    };
    canvas.render(head, middle(cells.number));

    match row {
        Row::Pattern(at) => {
            draw_pattern(view, canvas, at, cells.pattern, card);
            let aside = aside(view, at).unwrap_or_default();
            canvas.render(Line::from(aside).right_aligned(), middle(cells.aside));
        }
        Row::Draw => canvas.render("draw", middle(cells.pattern)),
        Row::Add => {
            let place = middle(cells.pattern.union(cells.bar));
            canvas.render(span(INVITATION, theme.muted()), place);
        }
    }
    draw_chance(view, canvas, row, &cells);
}

fn aside(view: &RaceView, player: usize) -> Option<String> {
    if view.setup.keeps_score() {
        let step = view.watch.face_up().last();
        return Some(step.map_or(0, |step| step.scores[player]).to_string());
    }

    let wait = view.answer()?.waits.get(player)?.as_ref()?;
    Some(length_within(wait, ASIDE_WIDTH.into()))
}

/// A round chance drops its decimals only if all the others do.
fn percent_in_list(view: &RaceView, chance: &Probability) -> String {
    let mut answers = view.work.last_answer.iter();
    let has_decimals = |chance: &Probability| percent(chance, CHANCE_WIDTH).contains('.');

    if answers.any(|it| it.odds.wins.iter().chain([&it.odds.draw]).any(has_decimals)) {
        chance.percent_within(CHANCE_WIDTH.into())
    } else {
        percent(chance, CHANCE_WIDTH)
    }
}

/// The last answer stands in, greyed, until the one for this race comes.
fn draw_chance(view: &RaceView, canvas: &mut Canvas<Action>, row: Row, cells: &Cells) {
    let last = view.work.last_answer.as_ref();
    let Some(chance) = last.and_then(|answer| answer.chance_of(row)) else {
        return;
    };
    let theme = canvas.theme;
    let style = match view.answer() {
        Some(_) => theme.text(ink(row)),
        None => theme.muted(),
    };

    let figure = Line::styled(percent_in_list(view, chance), style.bold());
    canvas.render(figure.right_aligned(), middle(cells.chance));

    // As with the cards, half blocks at the top and bottom leave a gap between tall bars.
    let filled = bar(chance.to_f64(), cells.bar.width);
    if cells.bar.height > 1 && !theme.ascii {
        let whole_cells = (chance.to_f64() * f64::from(cells.bar.width)).round() as usize;
        for (glyph, line) in ["▄", "█", "▀"].into_iter().zip(cells.bar.rows()) {
            canvas.render(span(glyph.repeat(whole_cells), style), line);
        }
    } else {
        canvas.render(span(filled, style), middle(cells.bar));
    }
}

/// A pattern that is too long for `area` keeps its two ends, which are what decide a race.
fn draw_pattern(
    view: &RaceView,
    canvas: &mut Canvas<Action>,
    player: usize,
    area: Rect,
    card: CardSize,
) {
    let pattern: Vec<char> = view.setup.patterns[player].chars().collect();
    let step = view.watch.face_up().last();
    let matched = step.map_or(pattern.len(), |step| step.matched[player]);

    let slots = pattern.len().min(area.width.into());
    let left_out = pattern.len() - slots;
    let gap = if left_out > 0 { slots / 2 } else { slots };

    for slot in 0..slots {
        let place = card.place(slot, area);
        if slot == gap {
            canvas.render("…", place);
            continue;
        }

        let at = if slot < gap { slot } else { slot + left_out };
        let look = if at < matched {
            Look::Solid
        } else {
            Look::Awaited
        };
        symbols::draw(canvas, view.setup.supply.kind, pattern[at], look, place);
    }
}
