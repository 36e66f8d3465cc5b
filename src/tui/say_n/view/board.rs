//! The numbers up to N, as tiles in their speakers' colours.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::say_n::Ending;
use crate::text::grouped;
use crate::tui::say_n::action::Action;
use crate::tui::say_n::side::Side;
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Theme, Tile, span};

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
        let game = tab.round.game;
        // A mark or a bracket on one side, and a bracket or the gap on the other.
        let narrowest = game.n().to_string().len() as u16 + 2;
        let most_across = u64::from(room.width / narrowest).max(1);

        // With the rule shown a row is one period long, or failing that as few as fit, so that the
        // winning numbers fall into columns.
        let period = Some(game.round()).filter(|&period| tab.shows_rule && period <= most_across);
        let whole = |across| Self::whole(game.n(), across, room);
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

        let n = tab.round.game.n();
        let is_choosing = tab.round.winner().is_none() && !tab.is_bot_speaking();
        let focus = if is_choosing {
            tab.choice
        } else {
            tab.shown_count()
        }
        .clamp(1, n);

        let top_row = ((focus - 1) / across)
            .saturating_sub(rows / 2)
            .min(n.div_ceil(across).saturating_sub(rows));
        let first = top_row * across + 1;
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

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let board = Board::fitting(tab, area.as_size());
    let size = board.size();
    let corner = area.centered_horizontally(Length(size.width));
    let n = tab.round.game.n();

    for (index, number) in (0..).zip(board.numbers.clone()) {
        let slot = Rect::new(
            corner.x + (index % board.across) as u16 * board.slot.width,
            corner.y + (index / board.across) as u16 * board.slot.height,
            board.slot.width,
            board.slot.height,
        );
        tile(tab, canvas, number, slot.intersection(area));
        if number > tab.round.count() {
            canvas.on_click(slot, Action::Say(number));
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

/// All that decides how a number looks.
struct Look {
    speaker: Option<Side>,
    is_legal: bool,
    is_chosen: bool,
    is_winning: bool,
    /// Set on N alone.
    ending: Option<Ending>,
}

impl Look {
    fn of(tab: &SayNTab, number: u64) -> Self {
        let game = tab.round.game;
        let is_choosing = tab.round.winner().is_none() && !tab.is_bot_speaking();
        Self {
            speaker: tab
                .round
                .speaker_of(number)
                .filter(|_| number <= tab.shown_count()),
            is_legal: is_choosing && tab.choices().contains(&number),
            is_chosen: is_choosing && number == tab.choice,
            is_winning: tab.shows_rule && game.is_winning_number(number),
            ending: (number == game.n()).then(|| game.ending()),
        }
    }

    fn face(&self, theme: Theme) -> Face {
        match (self.speaker, self.ending) {
            _ if self.is_chosen => Face::Solid(Ink::SELECTION),
            (_, Some(Ending::Loses)) => Face::Shaded(Ink::RED_CARD),
            (_, Some(Ending::Wins)) => Face::Shaded(Ink::GOLD),
            (Some(speaker), _) => Face::Solid(speaker.ink()),

            _ if self.is_winning => Face::Outline(theme.text(Ink::GREEN).bold()),
            _ if self.is_legal => Face::Outline(Style::new().bold()),
            _ => Face::Outline(theme.muted()),
        }
    }

    fn mark(&self) -> Option<char> {
        match self.ending {
            Some(Ending::Loses) => Some('✹'),
            Some(Ending::Wins) => Some('★'),
            None => self.is_winning.then_some('◆'),
        }
    }
}

fn tile(tab: &SayNTab, canvas: &mut Canvas<Action>, number: u64, slot: Rect) {
    let theme = canvas.theme;
    let look = Look::of(tab, number);

    // A tile without an edge is one row high, and its label goes in the row under it, if any.
    let height = if slot.height == 2 { 1 } else { slot.height };
    let place = Rect {
        width: slot.width.saturating_sub(1),
        height,
        ..slot
    };
    let Tile { inner, style } = Tile::draw(canvas, place, look.face(theme));

    let digits = tab.round.game.n().to_string().len();
    let room = Size::new(inner.width, inner.height.saturating_sub(1));
    let large = Big::sized_for(digits, number.to_string(), style, room, theme);
    let is_large = large.size().height > 1;

    let label = label(tab, number, &look, is_large);
    let label_rows = u16::from(inner.height > 1 && (is_large || !label.is_empty()));
    let middle = Rect {
        height: inner.height - label_rows,
        ..inner
    };
    if is_large {
        canvas.render(large, middle);
    } else {
        let row = inner.centered_vertically(Length(1 + u16::from(inner.height.is_multiple_of(2))));
        let text = span(small_face(number, &look, place.width), style.bold());
        canvas.render(
            text.into_centered_line(),
            Rect {
                x: place.x,
                width: place.width,
                ..row
            },
        );
    }

    // Where there is no row inside, the label lies on the lower edge or under the tile.
    let (row, style) = match (inner.height, slot.height) {
        (2.., _) => (inner.bottom() - 1, style),
        (_, 2..) => (
            slot.bottom() - 1,
            Style::reset().patch(theme.text(look.speaker.map_or(Ink::GREY, Side::ink))),
        ),
        _ => return,
    };
    if label.chars().count() <= place.width.into() {
        canvas.render(
            span(label, style).into_centered_line(),
            Rect {
                y: row,
                height: 1,
                ..place
            },
        );
    }
}

fn small_face(number: u64, look: &Look, width: u16) -> String {
    let bracketed = format!("[{number}]");
    match look.mark() {
        _ if look.is_chosen && bracketed.len() <= width.into() => bracketed,
        Some(mark) => format!("{mark}{number}"),
        None => number.to_string(),
    }
}

/// Who stopped on this number, or what it does.
fn label(tab: &SayNTab, number: u64, look: &Look, has_mark: bool) -> String {
    let words = match (look.speaker, look.ending) {
        (Some(side), _) if tab.round.said.binary_search(&number).is_ok() => tab.names()[side].short,
        (_, Some(Ending::Loses)) => "loses",
        (_, Some(Ending::Wins)) => "wins",
        _ if look.is_chosen && has_mark => "say?",
        _ => "",
    };
    match look.mark().filter(|_| has_mark) {
        Some(mark) => format!("{mark} {words}").trim_end().into(),
        None => words.into(),
    }
}
