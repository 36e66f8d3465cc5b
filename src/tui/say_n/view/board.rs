//! The numbers up to N, as tiles in their speakers' colours.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};

use super::tile;
use crate::text::grouped;
use crate::tui::say_n::action::Action;
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Canvas, span};

const LARGEST_SLOT: Size = Size::new(22, 10);

/// How the tiles are laid out.
struct Board {
    numbers: RangeInclusive<u64>,
    across: u64,
    /// The room for one tile, with the gap after it.
    slot: Size,
}

impl Board {
    fn fitting(tab: &SayNTab, room: Size) -> Self {
        let n = tab.setup.variant.n();
        // A mark or a bracket on one side, and a bracket or the gap on the other.
        let narrowest = n.to_string().len() as u16 + 2;
        let most_across = u64::from(room.width / narrowest).max(1);

        // With the rule shown a row is one period long, or failing that as few as fit, so that the
        // winning numbers fall into columns.
        let period = tab
            .play
            .solver
            .period()
            .map(|period| period.length)
            .filter(|&length| tab.shows_rule && (2..=most_across).contains(&length));
        let whole = |across| Self::whole(n, across, room);
        let in_periods = period.and_then(|period| {
            (period..=most_across)
                .step_by(period as usize)
                .find_map(whole)
        });

        in_periods
            .or_else(|| {
                (1..=most_across)
                    .filter_map(whole)
                    .max_by_key(Self::merit)
                    .filter(|_| period.is_none())
            })
            .unwrap_or_else(|| Self::part(tab, period, narrowest, room))
    }

    fn whole(n: u64, across: u64, room: Size) -> Option<Self> {
        let rows = u16::try_from(n.div_ceil(across))
            .ok()
            .filter(|&rows| rows <= room.height)?;
        let height = (room.height / rows).min(LARGEST_SLOT.height);
        let width = (room.width / across as u16)
            .min(LARGEST_SLOT.width)
            .min(height * 3 + 4);
        Some(Self {
            numbers: 1..=n,
            across,
            slot: Size::new(width, height),
        })
    }

    /// Large tiles that look square are best, and then rows of ten, and then full rows.
    fn merit(&self) -> impl Ord + use<> {
        let Size { width, height } = self.slot;
        let empty_slots = self.numbers.end().next_multiple_of(self.across) - self.numbers.end();
        (
            (2 * width).min(5 * height),
            self.across.is_multiple_of(10),
            std::cmp::Reverse(empty_slots),
            width,
        )
    }

    /// The rows around the choice, for a game that is too long to show whole.
    fn part(tab: &SayNTab, period: Option<u64>, narrowest: u16, room: Size) -> Self {
        let slot = Size::new(narrowest + 2, 3);
        let most_across = u64::from(room.width / slot.width).max(1);
        let across = period
            .filter(|&period| period <= most_across)
            .unwrap_or(most_across);
        // The last line says how far there is to go.
        let rows = u64::from(room.height.saturating_sub(1) / slot.height).max(1);

        let n = tab.setup.variant.n();
        let focus = if tab.is_choosing() {
            tab.choice
        } else {
            tab.shown_count()
        }
        .clamp(1, n);

        let top_row = ((focus - 1) / across)
            .saturating_sub(rows / 2)
            .min(n.div_ceil(across).saturating_sub(rows));
        let around_focus = top_row * across + 1;
        let first = match span_of_choices(tab) {
            Some(choices) => first_following(&choices, around_focus, across, rows),
            None => around_focus,
        };
        Self {
            numbers: first..=n.min(first + rows * across - 1),
            across,
            slot,
        }
    }

    fn size(&self) -> Size {
        let tiles = self.numbers.end() - self.numbers.start() + 1;
        Size::new(
            self.slot.width * self.across.min(tiles) as u16,
            self.slot.height * tiles.div_ceil(self.across) as u16,
        )
    }
}

/// The tiles from the least legal move to the greatest, while a person chooses.
fn span_of_choices(tab: &SayNTab) -> Option<RangeInclusive<u64>> {
    let n = tab.setup.variant.n();
    let choices = tab.play.choices();
    let span = choices.first()?.min(n)..=choices.last()?.min(n);
    tab.is_choosing().then_some(span)
}

/// The first tile, moved from `wanted` so that as many of the `choices` show as can.
fn first_following(choices: &RangeInclusive<u64>, wanted: u64, across: u64, rows: u64) -> u64 {
    let (&least, &greatest) = (choices.start(), choices.end());
    let row_start = |number: u64| (number - 1) / across * across + 1;
    let opening_with_least = row_start(least);
    let closing_with_greatest = row_start(greatest)
        .saturating_sub((rows - 1) * across)
        .max(1);

    if closing_with_greatest <= opening_with_least {
        wanted.clamp(closing_with_greatest, opening_with_least)
    } else if greatest - least < rows * across {
        // They fit only if the rows begin at another number than usual.
        least
    } else {
        wanted.clamp(opening_with_least, closing_with_greatest)
    }
}

/// Whether some legal move has no tile in a board drawn in `area`.
pub(super) fn hides_a_choice(tab: &SayNTab, area: Rect) -> bool {
    let shown = Board::fitting(tab, area.as_size()).numbers;
    span_of_choices(tab)
        .is_some_and(|choices| !shown.contains(choices.start()) || !shown.contains(choices.end()))
}

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let board = Board::fitting(tab, area.as_size());
    let size = board.size();
    let corner = area.centered_horizontally(Length(size.width));
    let n = tab.setup.variant.n();
    let winning_now = if tab.shows_rule && tab.is_choosing() {
        tab.play.winning_moves()
    } else {
        Vec::new()
    };

    for (index, number) in (0..).zip(board.numbers.clone()) {
        let slot = Rect::new(
            corner.x + (index % board.across) as u16 * board.slot.width,
            corner.y + (index / board.across) as u16 * board.slot.height,
            board.slot.width,
            board.slot.height,
        );
        tile::draw(tab, canvas, number, &winning_now, slot.intersection(area));
        if number > tab.play.count() {
            canvas.on_click(slot, Action::Say(tile::meaning(tab, number)));
        }
    }

    if *board.numbers.end() < n {
        let left = grouped(n.saturating_sub(tab.shown_count()));
        let note = span(
            format!("… and on to {}, with {left} to go", grouped(n)),
            canvas.theme.muted(),
        );
        canvas.render(
            note.into_centered_line(),
            Rect {
                y: area.y + size.height,
                height: 1,
                ..area
            },
        );
    }
}
