//! One number on the board.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::say_n::Finish;
use crate::tui::say_n::action::Action;
use crate::tui::say_n::side::Side;
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Theme, Tile, span};

/// The move that a tile stands for. The last one also stands for a jump beyond N.
pub(super) fn meaning(tab: &SayNTab, number: u64) -> u64 {
    match tab.play.choices().last() {
        Some(last) if number == tab.setup.variant.n() => last.max(number),
        _ => number,
    }
}

/// All that decides how a number looks.
struct Look {
    speaker: Option<Side>,
    is_legal: bool,
    is_barred: bool,
    is_chosen: bool,
    is_winning: bool,
    /// Set on N alone.
    finish: Option<Finish>,
}

impl Look {
    fn of(tab: &SayNTab, number: u64, winning_now: &[u64]) -> Self {
        let variant = &tab.setup.variant;
        let is_choosing = tab.is_choosing();
        let meant = meaning(tab, number);
        let step = meant.saturating_sub(tab.play.count());

        // Where the last step or the cards matter, only the moves at hand can be marked.
        let is_winning = || {
            let always = tab.play.solver.is_winning_number(number);
            always.unwrap_or_else(|| winning_now.contains(&meant))
        };

        Self {
            speaker: tab
                .play
                .speaker_of(number)
                .filter(|_| number <= tab.shown_count()),
            is_legal: is_choosing && tab.play.choices().contains(meant),
            is_barred: is_choosing
                && variant.steps().contains(step)
                && variant.bar(tab.play.position(), step).is_some(),
            is_chosen: is_choosing && meant == tab.choice,
            is_winning: tab.shows_rule && is_winning(),
            finish: (number == variant.n()).then_some(variant.finish()),
        }
    }

    fn face(&self, theme: Theme) -> Face {
        match (self.speaker, self.finish) {
            _ if self.is_chosen => Face::Solid(Ink::SELECTION),
            (_, Some(Finish::ReachLoses)) => Face::Shaded(Ink::RED_CARD),
            (_, Some(Finish::ReachWins | Finish::Exact)) => Face::Shaded(Ink::GOLD),
            (Some(speaker), _) => Face::Solid(speaker.ink()),

            _ if self.is_barred => Face::Outline(theme.text(Ink::RED_CARD)),
            _ if self.is_winning => Face::Outline(theme.text(Ink::GREEN).bold()),
            _ if self.is_legal => Face::Outline(Style::new().bold()),
            _ => Face::Outline(theme.muted()),
        }
    }

    fn mark(&self) -> Option<char> {
        match self.finish {
            Some(Finish::ReachLoses) => Some('✹'),
            Some(Finish::ReachWins | Finish::Exact) => Some('★'),
            None if self.is_barred => Some('×'),
            None => self.is_winning.then_some('◆'),
        }
    }
}

pub(super) fn draw(
    tab: &SayNTab,
    canvas: &mut Canvas<Action>,
    number: u64,
    winning_now: &[u64],
    slot: Rect,
) {
    let theme = canvas.theme;
    let look = Look::of(tab, number, winning_now);
    let number = if look.is_chosen { tab.choice } else { number };

    // A tile without an edge is one row high, and its label goes in the row under it, if any.
    let height = if slot.height == 2 { 1 } else { slot.height };
    let place = Rect {
        width: slot.width.saturating_sub(1),
        height,
        ..slot
    };
    let Tile { inner, style } = Tile::draw(canvas, place, look.face(theme));

    let digits = tab.setup.variant.n().to_string().len();
    let room = Size::new(inner.width, inner.height.saturating_sub(1));
    let large = Big::sized_for(digits, number.to_string(), style, room, theme);
    let is_large = large.size().height > 1;

    let label = label(tab, number, &look, is_large, place.width);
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

/// Where both do not fit, the brackets give way to the mark: the tile's face shows the choice too.
fn small_face(number: u64, look: &Look, width: u16) -> String {
    let marked = match look.mark() {
        Some(mark) => format!("{mark}{number}"),
        None => number.to_string(),
    };

    let bracketed = format!("[{marked}]");
    if look.is_chosen && bracketed.chars().count() <= width.into() {
        bracketed
    } else {
        marked
    }
}

/// Who stopped on this number, or what it does.
fn label(tab: &SayNTab, number: u64, look: &Look, has_mark: bool, width: u16) -> String {
    let is_stop = tab
        .play
        .turn_reaching(number)
        .is_some_and(|turn| turn.said == number);
    let words = match (look.speaker, look.finish) {
        (Some(side), _) if is_stop => tab.names()[side].short,
        (_, Some(Finish::ReachLoses)) => "loses",
        (_, Some(Finish::ReachWins | Finish::Exact)) => "wins",
        _ if look.is_barred => "barred",
        _ if look.is_chosen && has_mark => "say?",
        _ => "",
    };
    match look.mark().filter(|_| has_mark) {
        Some(mark) if words.len() + 2 > width.into() => mark.into(),
        Some(mark) => format!("{mark} {words}").trim_end().into(),
        None => words.into(),
    }
}
