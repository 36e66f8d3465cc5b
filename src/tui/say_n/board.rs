//! The numbers up to N, as tiles in their speakers' colours.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::playthrough::Playthrough;
use super::side::{BySide, Side, SideName};
use crate::say_n::Finish;
use crate::text::grouped;
use crate::tui::widgets::{Big, Canvas, Face, Ink, Theme, Tile, span};

const LARGEST_SLOT: Size = Size::new(22, 10);

/// What a board shows.
pub struct BoardScene<'a> {
    pub game: &'a Playthrough,
    pub names: BySide<SideName>,
    /// The numbers past this one show as not yet said.
    pub count: u64,
    /// The number under the cursor, while a person chooses a move.
    pub choice: Option<u64>,
    /// Whether the winning numbers are marked.
    pub shows_rule: bool,
}

/// How the tiles are laid out.
struct TileLayout {
    numbers: RangeInclusive<u64>,
    across: u64,
    /// The room for one tile, with the gap after it.
    slot: Size,
}

impl TileLayout {
    fn fitting(scene: &BoardScene, room: Size) -> Self {
        let n = scene.game.variant().n();
        // A mark or a bracket on one side, and a bracket or the gap on the other.
        let narrowest = n.to_string().len() as u16 + 2;
        let most_across = u64::from(room.width / narrowest).max(1);

        // With the rule shown a row is one period long, or failing that as few as fit, so that the
        // winning numbers fall into columns.
        let period = scene
            .game
            .solver
            .period()
            .map(|period| period.length)
            .filter(|&length| scene.shows_rule && (2..=most_across).contains(&length));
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
            .unwrap_or_else(|| Self::part(scene, period, narrowest, room))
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
    fn part(scene: &BoardScene, period: Option<u64>, narrowest: u16, room: Size) -> Self {
        let slot = Size::new(narrowest + 2, 3);
        let most_across = u64::from(room.width / slot.width).max(1);
        let across = period
            .filter(|&period| period <= most_across)
            .unwrap_or(most_across);
        // The last line says how far there is to go.
        let rows = u64::from(room.height.saturating_sub(1) / slot.height).max(1);

        let n = scene.game.variant().n();
        let focus = scene.choice.unwrap_or(scene.count).clamp(1, n);

        let top_row = ((focus - 1) / across)
            .saturating_sub(rows / 2)
            .min(n.div_ceil(across).saturating_sub(rows));
        let around_focus = top_row * across + 1;
        let first = match span_of_choices(scene) {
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
fn span_of_choices(scene: &BoardScene) -> Option<RangeInclusive<u64>> {
    let n = scene.game.variant().n();
    let choices = scene.game.choices();
    let span = choices.first()?.min(n)..=choices.last()?.min(n);
    scene.choice.is_some().then_some(span)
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

/// Whether a board drawn in `area` has every number up to N.
pub fn is_whole(scene: &BoardScene, area: Rect) -> bool {
    TileLayout::fitting(scene, area.as_size()).numbers == (1..=scene.game.variant().n())
}

/// Whether some legal move has no tile in a board drawn in `area`.
pub fn hides_a_choice(scene: &BoardScene, area: Rect) -> bool {
    let shown = TileLayout::fitting(scene, area.as_size()).numbers;
    span_of_choices(scene)
        .is_some_and(|choices| !shown.contains(choices.start()) || !shown.contains(choices.end()))
}

/// A click on a number that is still to come asks to `say` it.
pub fn draw<A>(scene: &BoardScene, canvas: &mut Canvas<A>, area: Rect, say: fn(u64) -> A) {
    let board = TileLayout::fitting(scene, area.as_size());
    let size = board.size();
    let corner = area.centered_horizontally(Length(size.width));
    let n = scene.game.variant().n();
    let winning_now = if scene.shows_rule && scene.choice.is_some() {
        scene.game.winning_moves()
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
        draw_tile(scene, canvas, number, &winning_now, slot.intersection(area));
        if number > scene.game.count() {
            canvas.on_click(slot, say(meaning(scene, number)));
        }
    }

    if *board.numbers.end() < n {
        let left = grouped(n.saturating_sub(scene.count));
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

/// The move that a tile stands for. The last one also stands for a jump beyond N.
fn meaning(scene: &BoardScene, number: u64) -> u64 {
    match scene.game.choices().last() {
        Some(last) if number == scene.game.variant().n() => last.max(number),
        _ => number,
    }
}

/// All that decides how a number looks.
struct TileLook {
    speaker: Option<Side>,
    is_legal: bool,
    is_barred: bool,
    is_chosen: bool,
    is_winning: bool,
    /// Set on N alone.
    finish: Option<Finish>,
}

impl TileLook {
    fn of(scene: &BoardScene, number: u64, winning_now: &[u64]) -> Self {
        let variant = scene.game.variant();
        let is_choosing = scene.choice.is_some();
        let meant = meaning(scene, number);
        let step = meant.saturating_sub(scene.game.count());

        // Where the last step or the cards matter, only the moves at hand can be marked.
        let is_winning = || {
            let always = scene.game.solver.is_winning_number(number);
            always.unwrap_or_else(|| winning_now.contains(&meant))
        };

        Self {
            speaker: scene
                .game
                .speaker_of(number)
                .filter(|_| number <= scene.count),
            is_legal: is_choosing && scene.game.choices().contains(meant),
            is_barred: is_choosing
                && variant.steps().contains(step)
                && variant.bar(scene.game.position(), step).is_some(),
            is_chosen: scene.choice == Some(meant),
            is_winning: scene.shows_rule && is_winning(),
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

fn draw_tile<A>(
    scene: &BoardScene,
    canvas: &mut Canvas<A>,
    number: u64,
    winning_now: &[u64],
    slot: Rect,
) {
    let theme = canvas.theme;
    let look = TileLook::of(scene, number, winning_now);
    let number = scene.choice.filter(|_| look.is_chosen).unwrap_or(number);

    // A tile without an edge is one row high, and its label goes in the row under it, if any.
    let height = if slot.height == 2 { 1 } else { slot.height };
    let place = Rect {
        width: slot.width.saturating_sub(1),
        height,
        ..slot
    };
    let Tile { inner, style } = Tile::draw(canvas, place, look.face(theme));

    let digits = scene.game.variant().n().to_string().len();
    let room = Size::new(inner.width, inner.height.saturating_sub(1));
    let large = Big::sized_for(digits, number.to_string(), style, room, theme);
    let is_large = large.size().height > 1;

    let label = label(scene, number, &look, is_large, place.width);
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
fn small_face(number: u64, look: &TileLook, width: u16) -> String {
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
fn label(scene: &BoardScene, number: u64, look: &TileLook, has_mark: bool, width: u16) -> String {
    let is_stop = scene
        .game
        .turn_reaching(number)
        .is_some_and(|turn| turn.said == number);
    let words = match (look.speaker, look.finish) {
        (Some(side), _) if is_stop => scene.names[side].short,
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
