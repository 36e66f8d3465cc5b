//! Each missing honour's chance by seat.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::export::{figure_of, file_name};
use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Entries};
use super::hand::symbol;
use super::readout::{command_key, draw_command, draw_error};
use super::tab::BridgeTab;
use crate::bridge::{Card, Error, Facts, Place, Seat, Solver};
use crate::report::Format;
use crate::report::bridge::{Finding, Query};
use crate::text::{Mistake, counted};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Lane, Motion, Screen, Section, Task, Typed,
};
use crate::tui::widgets::{Canvas, Grid, GridColumn, Ink, Prose, Theme, bar, percent, span};
use crate::{Probability, Progress};

/// As they sit from declarer's left.
const SEATS: [Seat; 4] = [Seat::West, Seat::North, Seat::East, Seat::South];
const CARDS_IN_A_PAGE: usize = 5;

const CARD_WIDTH: u16 = 4;
const PERCENT_WIDTH: u16 = 7;
/// For the sentence and the fraction.
const READOUT_ROWS: u16 = 4;
const COMMAND_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveCursor(Motion),
    CopyCommand,
}

pub struct CardsScreen {
    task: Task<Facts, Whereabouts>,
    /// A card and not a row, so that the cursor stays on it while the facts change.
    chosen: Option<Card>,
}

impl CardsScreen {
    pub fn new() -> Self {
        Self {
            task: Task::with_stand_in(Lane::Visible),
            chosen: None,
        }
    }

    fn places(&self) -> &[Place] {
        self.task.shown().map_or(&[], |shown| &shown.places)
    }

    fn cursor(&self) -> usize {
        let is_chosen = |place: &Place| Some(place.card()) == self.chosen;
        self.places().iter().position(is_chosen).unwrap_or(0)
    }

    fn move_cursor(&mut self, motion: Motion) {
        let to = motion.apply(self.cursor(), self.places().len(), CARDS_IN_A_PAGE);
        self.chosen = self.places().get(to).map(Place::card);
    }

    /// What gives the view, and the answer to what is asked, on the command line.
    fn command(&self, tab: &BridgeTab) -> Option<String> {
        let query = Query::Places(self.task.finished()?.facts.missing_honours());
        Some(query.command_line_with_chance(tab.facts(), &tab.table.question.asked))
    }

    fn draw_cards(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        let is_tall = area.height >= 30;
        let air = u16::from(is_tall);
        let [list, _, readout, command] = Layout::vertical([
            Fill(1),
            Length(air),
            Length(READOUT_ROWS),
            Length(air * COMMAND_ROWS),
        ])
        .areas(area);

        let error = self.task.error();
        self.draw_honours(canvas, list);
        if let Some(error) = error {
            return draw_error(canvas, readout, error);
        }
        if let Some(shown) = self.task.finished()
            && let Some(place) = shown.places.get(self.cursor())
        {
            let prose = reading(place, shown, readout.width, canvas.theme);
            canvas.render(prose.at_most(readout.height), readout);
        }
        draw_command(canvas, command, self.command(tab), Action::CopyCommand);
    }

    fn draw_honours(&self, canvas: &mut Canvas<Action>, list: Rect) {
        match self.task.shown() {
            Some(shown) if shown.places.is_empty() => {
                let note = "Every ace, king, queen, jack and ten is placed.";
                canvas.render(Prose::new(list.width).with(note, Style::new()), list);
            }
            Some(shown) => self.draw_list(shown, canvas, list),
            None if self.task.error().is_none() => canvas.pending(list, None),
            None => {}
        }
    }

    fn draw_list(&self, shown: &Whereabouts, canvas: &mut Canvas<Action>, area: Rect) {
        let theme = canvas.theme;
        let seats = shown.open_seats();
        let seat_width =
            (area.width.saturating_sub(CARD_WIDTH) / seats.len().max(1) as u16).saturating_sub(1);
        let bar_width = seat_width.saturating_sub(PERCENT_WIDTH + 1);

        let capacity = Grid::<Action>::capacity(area);
        let rows = rows(&shown.places, capacity);
        let cursor = self.cursor();

        let title = |seat: &Seat| {
            GridColumn::left(
                format!("{:>1$}", seat.name(), PERCENT_WIDTH.into()),
                seat_width,
            )
        };
        let columns =
            std::iter::once(GridColumn::left("", CARD_WIDTH)).chain(seats.iter().map(title));
        let row_height = if 2 * rows.len() <= capacity { 2 } else { 1 };
        let mut grid = Grid::new(columns.collect::<Vec<_>>()).with_row_height(row_height);

        let is_stale = self.task.finished().is_none();
        for &row in &rows[grid.scroll_to(cursor, rows.len(), area)] {
            let Some(index) = row else {
                grid.push([], Action::MoveCursor(Motion::To(cursor)));
                continue;
            };
            let place = &shown.places[index];
            let (likeliest, _) = favourites(place);

            let mut cells = vec![card_cell(place, index == cursor, theme)];
            cells.extend(seats.iter().map(|seat| {
                let standing = match likeliest.contains(seat) {
                    true if !is_stale && likeliest.len() == seats.len() => SeatStanding::Level,
                    true if !is_stale => SeatStanding::Ahead,
                    _ => SeatStanding::Behind,
                };
                chance_cell(&place.chance(*seat), standing, bar_width, theme)
            }));
            grid.push(cells, Action::MoveCursor(Motion::To(index)));
        }
        grid.draw(canvas, area);
    }
}

impl Screen for CardsScreen {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        // The cards run down the screen, so here the fields give up ↑ and ↓.
        let own = Section::new("Cards")
            .up_down(Action::MoveCursor, "Choose a missing honour")
            .footer("card")
            .when(self.places().len() > 1)
            .pages(Action::MoveCursor)
            .when(self.places().len() > 1)
            .left_right(
                |motion| Action::Facts(facts::Action::MoveInFields(motion)),
                CHOOSE_A_FIELD,
            )
            .footer("seat");
        vec![
            own,
            tab.table.keys(true).map(Action::Facts),
            command_key(Action::CopyCommand).when(self.task.finished().is_some()),
        ]
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Facts(action) => return Some(tab.act(action, effects)?.map(Action::Facts)),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::CopyCommand => effects.copy(self.command(tab)?),
        }
        None
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Facts(action) => tab.table.typed(action, typed),
            _ => Ok(()),
        }
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        self.task.want(
            Some(tab.facts().clone()),
            effects,
            |facts, progress, send| {
                send(Whereabouts::of(facts, progress)?);
                Ok(())
            },
        );
        tab.table.plan(&self.task, effects);
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(tab.enter()?.map(Action::Facts))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let heading = Heading::new("Who has each missing honour; the likeliest seat stands out");
        match tab.table.board_file.chosen_name() {
            Some(board) => heading.setting("f", board, Action::Facts(facts::Action::ListBoards)),
            None => heading,
        }
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            return self.draw_honours(canvas, area);
        }

        let notes = Notes {
            key_to_north: '←',
            ..Notes::default()
        };
        let area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        self.draw_cards(tab, canvas, area);
    }

    fn entries(&self, tab: &BridgeTab) -> Option<Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut BridgeTab, entries: Entries) {
        tab.restore(entries);
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["ace", "king", "queen", "jack", "finesse", "honors"]
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        let place = self
            .task
            .finished()
            .and_then(|shown| shown.places.get(self.cursor()));
        tab.table
            .answer_or(place.map(|place| favourites(place).1).as_ref())
    }

    fn figure(&self, tab: &BridgeTab, theme: Theme) -> Option<Figure> {
        let rows = rows(&self.task.finished()?.places, usize::MAX).len() as u16;
        let sample = |ink| span("▇▇", theme.text(ink));
        let figure = figure_of(tab, "where", Size::new(Figure::WIDTH, 1 + rows))
            .key(sample(Ink::ORANGE), "the likeliest seat")
            .key(sample(Ink::BLUE), "all seats are equally likely");
        Some(figure)
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        let places = self.task.finished()?.places.clone();
        let honours = counted(places.len() as u64, "missing honour");
        let what = format!("{honours}, with each seat's chance");
        let finding = Finding::Places(places);
        Some(Export::new(file_name(tab, "where"), what, move |out| {
            Ok(finding.write_rows(Format::Csv, out)?)
        }))
    }
}

/// Each missing honour's chance by seat.
struct Whereabouts {
    facts: Facts,
    places: Vec<Place>,
}

impl Whereabouts {
    fn of(facts: Facts, progress: &Progress) -> Result<Self, Error> {
        let places = Solver::with_progress(&facts, progress).places(&facts.missing_honours())?;
        Ok(Self { facts, places })
    }

    /// The seats that have room for another card.
    fn open_seats(&self) -> Vec<Seat> {
        let is_open = |seat: &Seat| !self.facts.hand(*seat).is_full();
        SEATS.into_iter().filter(is_open).collect()
    }
}

/// The seats that are likeliest to hold a card, and the chance that each of them has.
fn favourites(place: &Place) -> (Vec<Seat>, Probability) {
    let chances = SEATS.map(|seat| place.chance(seat));
    let best = chances.into_iter().fold(Probability::ZERO, Ord::max);

    let seats = SEATS.into_iter().filter(|&seat| place.chance(seat) == best);
    (seats.collect(), best)
}

/// The rows of the list, each the index of a place. Suits stand apart where there is room.
fn rows(places: &[Place], room: usize) -> Vec<Option<usize>> {
    let mut rows = Vec::new();
    for (index, place) in places.iter().enumerate() {
        if index > 0 && places[index - 1].card().suit != place.card().suit {
            rows.push(None);
        }
        rows.push(Some(index));
    }

    if rows.len() > room {
        rows.retain(Option::is_some);
    }
    rows
}

fn card_cell(place: &Place, is_chosen: bool, theme: Theme) -> Line<'static> {
    let card = place.card();
    if theme.marks(is_chosen) {
        return span(format!("▸{card} "), theme.selected()).into();
    }
    Line::from(vec![
        " ".into(),
        symbol(card.suit, theme),
        span(card.rank, Style::new().bold()),
    ])
}

/// How a seat's chance of a card compares with the others'.
#[derive(Clone, Copy)]
enum SeatStanding {
    Ahead,
    Level,
    Behind,
}

/// A figure, and a bar that would fill `bar_width` if the card were certain.
fn chance_cell(
    chance: &Probability,
    standing: SeatStanding,
    bar_width: u16,
    theme: Theme,
) -> Line<'static> {
    let (style, ink) = match standing {
        SeatStanding::Ahead => (Style::new().bold(), Ink::ORANGE),
        SeatStanding::Level => (Style::new(), Ink::BLUE),
        SeatStanding::Behind => (theme.muted(), Ink::GREY),
    };
    let figure = format!(
        "{:>1$} ",
        percent(chance, PERCENT_WIDTH),
        PERCENT_WIDTH.into()
    );
    span(figure, style) + span(bar(chance.to_f64(), bar_width), theme.text(ink))
}

fn reading(place: &Place, shown: &Whereabouts, width: u16, theme: Theme) -> Prose {
    let (seats, chance) = favourites(place);
    let whose = match seats[..] {
        [seat] => seat.name(),
        _ => "Each",
    };

    let mut prose = Prose::new(width);
    prose.add(&sentence(place, &shown.open_seats()), Style::new().bold());
    prose.add(&format!("{whose}: exactly {chance}"), theme.accent());
    if shown.open_seats().len() == 2 {
        prose.add(
            "This is before any card is played. Suit weighs those that have fallen.",
            theme.muted(),
        );
    } else if shown.facts.claims().is_empty() && seats.len() > 1 {
        prose.add("What a seat has called (p) tilts the odds.", theme.muted());
    }
    prose
}

fn sentence(place: &Place, open_seats: &[Seat]) -> String {
    let card = place.card();
    let (seats, chance) = favourites(place);
    let figure = percent(&chance, 9);

    let names: Vec<_> = seats.iter().map(|seat| seat.name()).collect();
    match names[..] {
        [name] if chance == Probability::ONE => format!("{name} must have the {card}."),
        [name] if open_seats.len() == 2 => {
            format!("{name} is likelier to have the {card}: {figure}.")
        }
        [name] => format!("{name} is likeliest to have the {card}: {figure}."),
        [ref others @ .., last] if names.len() < Seat::ALL.len() => {
            format!(
                "{} and {last} are equally likely to have the {card}: {figure} each.",
                others.join(", ")
            )
        }
        _ => format!("All four are equally likely to have the {card}: {figure} each."),
    }
}
