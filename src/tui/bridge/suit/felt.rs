//! Draws a line as it is played out: a small table, the tricks so far, and the layouts that are left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::super::tab::BridgeTab;
use super::answer::Advice;
use super::{Action, SuitView};
use crate::bridge::{LinePlayout, Rank, Seat};
use crate::text::counted;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Grid, GridColumn, Ink, Prose, Theme, percent, span};

const TABLE_WIDTH: u16 = 34;
const TABLE_HEIGHT: u16 = 7;
const FELT_WIDTH: u16 = 13;

impl SuitView {
    pub(super) fn draw_rehearsal(
        &self,
        tab: &BridgeTab,
        advice: &Advice,
        canvas: &mut Canvas<Action>,
        area: Rect,
    ) {
        let theme = canvas.theme;
        let line = &advice.line;
        let aim = match line.target() {
            Some(tricks) => format!(
                "For {} ({})",
                counted(tricks, "trick"),
                percent(&line.chance(tricks), 9)
            ),
            None => "For the most tricks".into(),
        };
        let words = Prose::new(area.width).with(&format!("{aim}: {line}."), Style::new().bold());
        let [top, turn, middle] = Layout::vertical([Length(words.height()), Length(1), Fill(1)])
            .spacing(1)
            .areas(area);
        canvas.render(words, top);

        let Some(playout) = &self.playout else {
            return canvas.pending(middle, self.playing.error());
        };
        let [middle, note] =
            Layout::vertical([Fill(1), Length(playout.has_left_the_words.into())]).areas(middle);
        canvas.render(
            span(
                "These cards called for something better than the words above.",
                theme.muted(),
            ),
            note,
        );
        let [left, right] = Layout::horizontal([Length(TABLE_WIDTH), Fill(1)])
            .spacing(2)
            .areas(middle);
        let [table, _, tricks] =
            Layout::vertical([Length(TABLE_HEIGHT), Length(1), Fill(1)]).areas(left);
        draw_table(playout, canvas, table);
        draw_tricks(playout, canvas, tricks);
        self.draw_rows(&self.rows(tab), Some(advice), canvas, right);

        let Some(seat) = playout.turn else {
            let result = format!(
                "Declarer takes {}. u takes a card back.",
                counted(playout.won, "trick")
            );
            return canvas.render(span(result, theme.accent().bold()), turn);
        };
        let prompt = span(format!("{} plays:", seat.name()), theme.accent().bold());
        let [label, cards] =
            Layout::horizontal([Length(prompt.width() as u16 + 1), Fill(1)]).areas(turn);
        canvas.render(prompt, label);
        let button = |(place, card): (usize, Option<Rank>)| {
            let name = card.map_or(" shows out ".into(), |rank| format!(" {rank} "));
            let style = if place == self.card {
                theme.selected()
            } else {
                theme.key()
            };
            (Line::from(span(name, style)), Action::Defend(card))
        };
        canvas.buttons(
            self.cards().into_iter().enumerate().map(button).collect(),
            1,
            cards,
        );
    }
}

/// Our cards that are left, and on the felt the trick in hand.
fn draw_table(playout: &LinePlayout, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let [north, middle, south] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let [west, felt, east] = Layout::horizontal([Fill(1), Length(FELT_WIDTH), Fill(1)])
        .spacing(1)
        .areas(middle);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.text(Ink::GREEN));
    let [above, across, below] = Layout::vertical([Length(1); 3]).areas(block.inner(felt));
    let [on_the_left, on_the_right] = Layout::horizontal([Fill(1); 2]).areas(across);
    canvas.render(block, felt);

    for (seat, name_place, card_place) in [
        (Seat::North, north, above),
        (Seat::West, west.centered_vertically(Length(1)), on_the_left),
        (
            Seat::East,
            east.centered_vertically(Length(1)),
            on_the_right,
        ),
        (Seat::South, south, below),
    ] {
        let style = if playout.turn == Some(seat) {
            theme.accent().bold()
        } else {
            theme.muted()
        };
        let held = playout
            .hands
            .iter()
            .find(|(own, _)| *own == seat)
            .map(|(_, cards)| format!(" {cards}"));
        let name = span(seat.name(), style) + span(held.unwrap_or_default(), Style::new().bold());
        canvas.render(name.centered(), name_place);

        let trick = playout.tricks.last().map_or(&[][..], Vec::as_slice);
        let awaited = (playout.turn == Some(seat)).then(|| span('●', theme.accent()).into());
        canvas.render(
            awaited
                .unwrap_or_else(|| card_in(trick, seat, theme))
                .centered(),
            card_place,
        );
    }
}

/// The latest that fit.
fn draw_tricks(playout: &LinePlayout, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let seats = Vec::from_iter(Seat::South.clockwise());
    let columns = seats.iter().map(|seat| GridColumn::right(seat.name(), 5));
    let mut grid = Grid::new(Vec::from_iter(columns.chain([GridColumn::right("won", 4)])));

    let finished = playout
        .tricks
        .iter()
        .filter(|trick| trick.len() == seats.len());
    let hidden = finished
        .clone()
        .count()
        .saturating_sub(Grid::<Action>::capacity(area));
    let mut won = 0;
    for (place, trick) in finished.enumerate() {
        let winner = trick
            .iter()
            .max_by_key(|(_, card)| card)
            .map(|&(seat, _)| seat);
        let is_ours = playout.hands.iter().any(|(seat, _)| Some(*seat) == winner);
        won += u8::from(is_ours);
        if place >= hidden {
            let tally = span(
                if is_ours {
                    won.to_string()
                } else {
                    String::new()
                },
                theme.text(Ink::ORANGE).bold(),
            );
            let cards = seats.iter().map(|&seat| card_in(trick, seat, theme));
            grid.push(
                Vec::from_iter(cards.chain([tally.into()])),
                Action::ChooseRow(0),
            );
        }
    }
    grid.draw(canvas, area);
}

/// The card of `seat`, marked if it was led, and bold while it is the highest.
fn card_in(trick: &[(Seat, Option<Rank>)], seat: Seat, theme: Theme) -> Line<'static> {
    let Some(place) = trick.iter().position(|&(own, _)| own == seat) else {
        return Line::default();
    };
    let card = trick[place].1;
    let style = if trick.iter().all(|&(_, other)| other <= card) {
        Style::new().bold()
    } else {
        Style::new()
    };
    span(if place == 0 { "▸" } else { "" }, theme.muted())
        + span(card.map_or('-', Rank::letter), style)
}
