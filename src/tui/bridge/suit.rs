//! How the missing cards of a suit split, and the holdings once the cards are known.

use std::collections::BTreeSet;

use crossterm::event::KeyCode::Char;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Field, Question};
use super::readout::{command_key, draw_command, draw_error};
use super::tab::BridgeTab;
use crate::bridge::{
    self, Distribution, Error, Facts, Holdings, Missing, Played, Seat, Solver, Suit, VacantPlaces,
    Who,
};
use crate::report::Format;
use crate::report::bridge::{Finding, HoldingsQuery, LieRow, Query, SplitBasis};
use crate::text::{Mistake, counted, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Lane, Menu, Motion, Prompt, Screen, Section, Task,
    Typed, keys, scrolled,
};
use crate::tui::widgets::{Canvas, Column, Grid, Ink, Prose, Theme, bar, percent, span};
use crate::{Probability, Progress};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;
const ROWS_IN_A_PAGE: usize = 8;

const PERCENT_WIDTH: u16 = 7;
/// For `3-1 49.74%`.
const SPLIT_WIDTH: u16 = 12;
/// For the cursor and the tick.
const MARK_WIDTH: u16 = 3;
const COMMAND_ROWS: u16 = 3;
/// From this height there is room for the command.
const TALL: u16 = 30;

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveCursor(Motion),
    Tick(usize),
    ClearTicks,
    ListSuits,
    ChooseSuit(Suit),
    TypeMissing,
    TypePlayed,
    /// With the number to go back to.
    TypeCount(Option<usize>),
    ListBases,
    CopyCommand,
}

/// What has been typed about one suit.
#[derive(Clone, Default, PartialEq)]
struct Subject {
    missing: Option<Missing>,
    /// How many are missing. It hides the `missing` cards, which were typed before it.
    count: Option<usize>,
    played: Played,
}

/// Each suit keeps its own, so that a change of suit loses nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Sheet {
    subject: Subject,
    /// By what the two defenders hold, so that a tick outlasts a play or a new fact.
    ticked: BTreeSet<[String; 2]>,
}

pub struct SuitView {
    /// In the order of [`Suit::ALL`].
    sheets: [Sheet; 4],
    task: Task<(Question, Suit, Subject), Listing>,
    /// The last that could be computed.
    shown: Option<Listing>,
    cursor: usize,
}

impl SuitView {
    pub fn new() -> Self {
        Self {
            sheets: Default::default(),
            task: Task::new(Lane::Visible),
            shown: None,
            cursor: 0,
        }
    }

    fn sheet(&self, tab: &BridgeTab) -> &Sheet {
        &self.sheets[tab.suit as usize]
    }

    fn sheet_mut(&mut self, tab: &BridgeTab) -> &mut Sheet {
        &mut self.sheets[tab.suit as usize]
    }

    /// What is shown, unless it is left over from another question.
    fn finished(&self) -> Option<&Listing> {
        let is_finished = self.task.error().is_none() && self.task.progress().is_none();
        self.shown.as_ref().filter(|_| is_finished)
    }

    fn rows(&self) -> &[Row] {
        self.shown.as_ref().map_or(&[], |shown| &shown.rows)
    }

    /// The chance of the line of play, if any row in view is ticked.
    fn ticked(&self, tab: &BridgeTab) -> Option<Probability> {
        let rows = self.finished()?.rows.iter();
        let ticked = rows.filter(|row| self.sheet(tab).ticked.contains(&row.held));
        ticked
            .map(|row| row.chance.clone())
            .reduce(|sum, chance| sum.or_disjoint(&chance))
    }

    fn tick(&mut self, tab: &BridgeTab, index: usize) {
        let Some(row) = self.rows().get(index) else {
            return;
        };
        let held = row.held.clone();
        let ticked = &mut self.sheet_mut(tab).ticked;
        if !ticked.remove(&held) {
            ticked.insert(held);
        }
        self.cursor = index;
    }

    fn type_count(&mut self, tab: &BridgeTab, text: &str) -> Result<(), Mistake> {
        let count = whole_number(text.trim())?.min(u64::from(u8::MAX)) as usize;
        if !(1..=Suit::SIZE).contains(&count) {
            return Err(Mistake::refusal("from 1 to 13 cards can be missing"));
        }
        if let Some(Answer::Holdings(query, holdings)) = self.finished().map(|it| &it.answer)
            && query.missing.is_none()
        {
            let missing = holdings.missing();
            return Err(Mistake::refusal(format!(
                "by the facts, {missing} are missing"
            )));
        }
        self.sheet_mut(tab).subject.count = Some(count);
        Ok(())
    }

    fn take_missing(&mut self, tab: &mut BridgeTab, mut missing: Option<Missing>) {
        if let Some(missing) = &mut missing {
            tab.suit = *missing.suit.get_or_insert(tab.suit);
        }
        let subject = &mut self.sheet_mut(tab).subject;
        subject.missing = missing;
        subject.count = None;
    }

    fn command(&self, tab: &BridgeTab) -> Option<String> {
        Some(match &self.finished()?.answer {
            Answer::Splits(query, _) => query.command_line_with_chance(tab.facts(), &[]),
            Answer::Holdings(query, _) => query.command_line(tab.facts()).to_string(),
        })
    }

    fn draw_suit(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        let readout = self.readout(tab, area.width, canvas.theme);
        let command_rows = if area.height >= TALL { COMMAND_ROWS } else { 0 };
        let [rest, command] = Layout::vertical([Fill(1), Length(command_rows)]).areas(area);

        let room = rest.height.saturating_sub(readout.height() + 1);
        let lines = self.rows().len().min(u16::MAX as usize / 4) as u16;
        let row_height = if 2 * lines < room { 2 } else { 1 };
        let [list, _, below] =
            Layout::vertical([Length(room.min(1 + row_height * lines)), Length(1), Fill(1)])
                .areas(rest);

        let error = self.task.error();
        match &self.shown {
            Some(shown) => self.draw_list(tab, shown, row_height, canvas, list),
            None if error.is_none() => canvas.pending(rest, None),
            None => {}
        }
        match error {
            Some(error) => draw_error(canvas, below, error),
            None => canvas.render(readout, below),
        }
        draw_command(canvas, command, self.command(tab), Action::CopyCommand);
    }

    fn draw_list(
        &self,
        tab: &BridgeTab,
        shown: &Listing,
        row_height: u16,
        canvas: &mut Canvas<Action>,
        area: Rect,
    ) {
        let theme = canvas.theme;
        let rows = &shown.rows;
        let longest = rows.iter().flat_map(|row| &row.held).map(String::len).max();
        let held_width = longest.unwrap_or(0).max("North".len()) as u16;
        let taken = SPLIT_WIDTH + MARK_WIDTH + 2 * held_width + PERCENT_WIDTH;

        let [first, second] = shown.defenders();
        let mut columns = vec![
            Column::left("either way", SPLIT_WIDTH),
            Column::left("", MARK_WIDTH),
            Column::left(first.name(), held_width),
            Column::left(second.name(), held_width),
            Column::right("chance", PERCENT_WIDTH),
        ];
        let bar_width = area.width.saturating_sub(taken + columns.len() as u16);
        if bar_width > 0 {
            columns.push(Column::left("", bar_width));
        }
        let mut grid = Grid::new(columns).with_row_height(row_height);

        let capacity = Grid::<Action>::capacity(area);
        let overflows = rows.len() > capacity;
        let room = capacity.saturating_sub(overflows.into());
        let top = scrolled(0, self.cursor, room, rows.len());
        let peak = rows
            .iter()
            .map(|row| row.chance.to_f64())
            .fold(0.0, f64::max);
        let is_stale = self.finished().is_none();

        for (index, row) in rows.iter().enumerate().skip(top).take(room) {
            let is_ticked = self.sheet(tab).ticked.contains(&row.held);
            let (style, ink) = match (is_stale, is_ticked) {
                (true, _) => (theme.muted(), Ink::GREY),
                (false, true) => (Style::new().bold(), Ink::ORANGE),
                (false, false) => (Style::new(), Ink::BLUE),
            };
            let held_style = if index == self.cursor {
                theme.selected()
            } else {
                style
            };
            let cursor = if index == self.cursor { '▸' } else { ' ' };
            let tick = if is_ticked { '✓' } else { ' ' };

            let split = if index == top || rows[index - 1].split != row.split {
                let [longer, shorter] = row.split;
                let chance = percent(&shown.chance_of_split(row.split), PERCENT_WIDTH);
                span(format!("{longer}-{shorter} "), style.bold()) + span(chance, theme.muted())
            } else {
                Line::default()
            };
            let mut cells = vec![
                split,
                span(format!("{tick} {cursor}"), theme.text(ink)).into(),
                span(&row.held[0], held_style).into(),
                span(&row.held[1], held_style).into(),
                span(percent(&row.chance, PERCENT_WIDTH), style).into(),
            ];
            if bar_width > 0 {
                cells
                    .push(span(bar(row.chance.to_f64() / peak, bar_width), theme.text(ink)).into());
            }
            grid.push(cells, Action::Tick(index));
        }
        grid.draw(canvas, area);

        if overflows {
            let hidden = [('↑', top), ('↓', rows.len().saturating_sub(top + room))];
            let notes = hidden.into_iter().filter(|&(_, count)| count > 0);
            let note: String = notes
                .map(|(arrow, count)| format!("{arrow} {count} more  "))
                .collect();
            let last_row = area.rows().next_back().unwrap_or_default();
            canvas.render(span(note, theme.muted()), last_row);
        }
    }

    /// The line of play, the honours, and how the cards played were weighed.
    fn readout(&self, tab: &BridgeTab, width: u16, theme: Theme) -> Prose {
        let mut prose = Prose::new(width);
        let Some(shown) = &self.shown else {
            return prose;
        };

        match self.ticked(tab) {
            Some(chance) => prose.add(
                &format!("Ticked: {}", percent(&chance, 9)),
                theme.accent().bold(),
            ),
            None => prose.add(
                "Space ticks the rows where a line of play wins.",
                theme.muted(),
            ),
        }
        match &shown.answer {
            Answer::Splits(..) if self.sheet(tab).subject.played.is_empty() => {
                prose.add(
                    "For holdings, / types the missing cards: Qxxx.",
                    theme.muted(),
                );
            }
            Answer::Splits(..) => {
                let note = "The cards played count only once / gives the missing cards.";
                prose.add(note, theme.error());
            }
            Answer::Holdings(query, holdings) => {
                for rank in holdings.honours() {
                    let [first, second] = holdings.defenders().map(|seat| {
                        format!(
                            "{} {}",
                            seat.name(),
                            percent(&holdings.chance(seat, rank), 9)
                        )
                    });
                    let card = holdings.marked(rank);
                    prose.add(&format!("{card}: {first}, {second}"), Style::new().bold());
                }
                if let Some(model) = query.model() {
                    prose.add(&format!("{}.", query.played.in_words()), Style::new());
                    prose.add(&format!("{model}."), theme.muted());
                }
            }
        }
        prose
    }
}

impl Screen for SuitView {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = (facts::Entries, Suit, [Sheet; 4]);

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let sheet = self.sheet(tab);
        // The rows run down the screen, so here the fields give up ↑ and ↓.
        let own = Section::new("Suit")
            .up_down(Action::MoveCursor, "Choose a row")
            .footer("row")
            .pages(Action::MoveCursor)
            .bind(
                [Char(' ')],
                Action::Tick(self.cursor),
                "Tick a row where a line of play wins",
            )
            .footer("tick")
            .when(!self.rows().is_empty())
            .bind(
                '/',
                Action::TypeMissing,
                "Type the missing cards, or our two holdings",
            )
            .footer("cards")
            .bind(
                'c',
                Action::TypePlayed,
                "Type the cards that the defenders have played",
            )
            .found_by(["restricted choice", "fallen"])
            .footer("played")
            .bind(
                keys::DIGITS,
                Action::TypeCount(sheet.subject.count),
                "Type how many cards are missing",
            )
            .bind('s', Action::ListSuits, "Choose the suit")
            .bind(
                [],
                Action::ListBases,
                "Go by the facts, or by vacant places",
            )
            .bind([], Action::ClearTicks, "Clear the ticks")
            .when(!sheet.ticked.is_empty())
            .left_right(
                |motion| Action::Facts(facts::Action::MoveInFields(motion)),
                CHOOSE_A_FIELD,
            );
        vec![
            own,
            tab.table.keys(false).map(Action::Facts),
            command_key(Action::CopyCommand).when(self.finished().is_some()),
        ]
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        let subject = &self.sheet(tab).subject;
        match action {
            Action::Facts(action) => return Some(tab.act(action, effects)?.map(Action::Facts)),
            Action::MoveCursor(motion) => {
                self.cursor = motion.apply(self.cursor, self.rows().len(), ROWS_IN_A_PAGE);
            }
            Action::Tick(index) => self.tick(tab, index),
            Action::ClearTicks => self.sheet_mut(tab).ticked.clear(),
            Action::ListSuits => return Some(Dialog::Menu(tab.suits_menu(Action::ChooseSuit))),
            Action::ChooseSuit(suit) => tab.suit = suit,
            Action::TypeMissing => {
                let hint = "The missing cards, as Qxxx, or our two holdings, as AKT32 Q4.";
                let text = String::from_iter(subject.missing.iter().map(Missing::to_string));
                return Some(Dialog::Prompt(
                    Prompt::new(action, "Cards", hint).with_text(&text),
                ));
            }
            Action::TypePlayed => {
                let hint = "Each defender's cards in order, as W:xx E:Q, with - for showing out.";
                let text = subject.played.to_string();
                return Some(Dialog::Prompt(
                    Prompt::new(action, "Played", hint).with_text(&text),
                ));
            }
            Action::TypeCount(_) => {
                let prompt = Prompt::for_number(action, "Missing", Suit::SIZE as u64);
                return Some(Dialog::Prompt(prompt));
            }
            Action::ListBases => {
                return Some(Dialog::Menu(
                    bases_menu(&tab.table.question).map(Action::Facts),
                ));
            }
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
        let read_missing = |text: &str| {
            (!text.trim().is_empty())
                .then(|| Missing::read(text))
                .transpose()
        };

        match (action, typed) {
            (Action::Facts(action), _) => tab.table.typed(action, typed)?,
            (Action::TypeMissing, Typed::SoFar(text)) => drop(read_missing(text)?),
            (Action::TypeMissing, Typed::Accepted(text)) => {
                self.take_missing(tab, read_missing(text)?)
            }
            (Action::TypePlayed, Typed::SoFar(text)) => drop(Played::read(text)?),
            (Action::TypePlayed, Typed::Accepted(text)) => {
                let played = Played::read(text)?;
                bridge::one_suit([Some(tab.suit), played.suit]).map_err(Mistake::refusal)?;
                self.sheet_mut(tab).subject.played = played;
            }
            (Action::TypeCount(before), Typed::Cancelled(_)) => {
                self.sheet_mut(tab).subject.count = before
            }
            (Action::TypeCount(before), Typed::SoFar(text) | Typed::Accepted(text)) => {
                self.type_count(tab, text)
                    .inspect_err(|_| self.sheet_mut(tab).subject.count = before)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn entries(&self, tab: &BridgeTab) -> Option<Self::Entries> {
        Some((tab.entries(), tab.suit, self.sheets.clone()))
    }

    fn restore(&mut self, tab: &mut BridgeTab, (entries, suit, sheets): Self::Entries) {
        tab.suit = suit;
        self.sheets = sheets;
        tab.restore(entries);
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["splits", "breaks", "holdings", "finesse", "drop", "trumps"]
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        if let Some(listing) = self.task.items.pop() {
            let chosen = self.rows().get(self.cursor).map(|row| &row.held);
            let is_chosen = |row: &Row| Some(&row.held) == chosen;
            self.cursor = listing.rows.iter().position(is_chosen).unwrap_or(0);
            self.shown = Some(listing);
        }

        let wanted = (
            tab.table.unasked(),
            tab.suit,
            self.sheet(tab).subject.clone(),
        );
        self.task.want(
            Some(wanted),
            effects,
            |(question, suit, subject), progress, send| {
                send(Listing::of(Answer::to(&question, suit, subject, progress)?));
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
        let summary = self.shown.as_ref().map(|shown| shown.summary(tab.suit));
        let played = &self.sheet(tab).subject.played;
        let played = if played.is_empty() {
            "played: –".into()
        } else {
            played.to_string()
        };

        let heading = Heading::new(summary.unwrap_or_default())
            .setting("s", tab.suit.symbol(), Action::ListSuits)
            .setting("c", played, Action::TypePlayed);
        match tab.table.question.vacant {
            Some(VacantPlaces { west, east }) => {
                heading.setting(":", format!("vacant {west},{east}"), Action::ListBases)
            }
            None => heading,
        }
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        let notes = Notes {
            key_to_north: '←',
            ..Notes::default()
        };
        let area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        self.draw_suit(tab, canvas, area);
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        let row = self
            .finished()
            .and_then(|shown| shown.rows.get(self.cursor));
        let own = self.ticked(tab).or(row.map(|row| row.chance.clone()));
        tab.table.answer_or(own.as_ref())
    }

    fn export(&self, _: &BridgeTab) -> Option<Export> {
        let shown = self.finished()?;
        let rows = shown.rows.len() as u64;
        Some(match &shown.answer {
            Answer::Splits(_, finding) => {
                let finding = finding.clone();
                let what = format!("{}, with chances", counted(rows, "split"));
                Export::new("bridge-split".into(), what, move |out| {
                    Ok(finding.write_rows(Format::Csv, out)?)
                })
            }
            Answer::Holdings(_, holdings) => {
                let what = format!(
                    "{} of {}, with chances",
                    counted(rows, "lie"),
                    holdings.missing()
                );
                Export::table("bridge-holdings".into(), what, LieRow::table(holdings))
            }
        })
    }
}

fn bases_menu(question: &Question) -> Menu<facts::Action> {
    let vacant = facts::Action::EditField(Field::Vacant);
    let is_by_facts = question.vacant.is_none();

    let mut menu = Menu::new("What the chances go by").typing_digits_into(vacant);
    menu.add(
        "The facts",
        "All that is known round the table",
        facts::Action::Fill(Field::Vacant, ""),
        is_by_facts,
    );
    menu.add(
        "Vacant places…",
        "Only how many cards West and East have unseen",
        vacant,
        true,
    );
    menu
}

/// The answer of the command that the view stands for.
enum Answer {
    Splits(Query, Finding),
    Holdings(HoldingsQuery, Holdings),
}

impl Answer {
    fn to(
        question: &Question,
        suit: Suit,
        subject: Subject,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let facts = &question.facts;
        let solver = Solver::with_progress(facts, progress);
        let basis = match question
            .vacant
            .or(facts.is_empty().then_some(VacantPlaces::ALL))
        {
            Some(vacant) => SplitBasis::Vacant(vacant),
            None => SplitBasis::Facts(suit),
        };

        // Vacant places take over from the facts, which may still say what is missing.
        let mut missing = subject.missing.filter(|_| subject.count.is_none());
        if missing.is_none() && question.vacant.is_some() && subject.count.is_none() {
            missing = missing_by(facts, suit, &solver)?;
        }

        let played = subject.played;
        let holdings = match (basis, &missing) {
            (SplitBasis::Facts(_), _) => {
                solver.holdings_if_known(suit, missing.as_ref(), &played)?
            }
            (SplitBasis::Vacant(VacantPlaces { west, east }), Some(missing)) => {
                Some(bridge::holdings(missing, [west, east], &played)?)
            }
            (SplitBasis::Vacant(_), None) => None,
        };
        if let Some(holdings) = holdings {
            let query = HoldingsQuery {
                missing,
                basis,
                played,
            };
            return Ok(Self::Holdings(query, holdings));
        }

        let missing = match (subject.count, basis) {
            (Some(count), _) => count,
            (None, SplitBasis::Vacant(_)) => USUAL_MISSING,
            (None, SplitBasis::Facts(_)) => likeliest(&solver.length(Who::EAST_WEST, suit)?),
        };
        let query = Query::Split { missing, basis };
        let finding = Finding::of(&query, &solver)?;
        Ok(Self::Splits(query, finding))
    }
}

fn missing_by(facts: &Facts, suit: Suit, solver: &Solver) -> Result<Option<Missing>, Error> {
    if facts.is_empty() {
        return Ok(None);
    }
    let holdings = solver.holdings_if_known(suit, None, &Played::default())?;
    Ok(holdings.and_then(|holdings| holdings.missing().parse().ok()))
}

fn likeliest(distribution: &Distribution) -> usize {
    let values = distribution.values();
    values
        .max_by_key(|&value| distribution.exactly(value))
        .unwrap_or(0) as usize
}

/// An answer as rows, the most even split first.
struct Listing {
    answer: Answer,
    rows: Vec<Row>,
}

struct Row {
    /// The longer first.
    split: [usize; 2],
    /// Each defender's holding, or his length.
    held: [String; 2],
    chance: Probability,
}

impl Row {
    fn new([first, second]: [usize; 2], held: [String; 2], chance: Probability) -> Self {
        Self {
            split: [first.max(second), first.min(second)],
            held,
            chance,
        }
    }
}

impl Listing {
    fn of(answer: Answer) -> Self {
        let mut rows = Vec::new();
        match &answer {
            Answer::Holdings(_, holdings) => {
                let lies = holdings.rows().iter();
                rows.extend(
                    lies.map(|lie| Row::new(lie.lengths(), lie.holdings(), lie.chance().clone())),
                );
            }
            Answer::Splits(_, Finding::Split { missing, west }) => {
                rows.extend(west.values().rev().map(|length| {
                    let lengths = [length, missing - length].map(|length| length as usize);
                    Row::new(
                        lengths,
                        lengths.map(|length| length.to_string()),
                        west.exactly(length),
                    )
                }));
                rows.sort_by_key(|row| row.split);
            }
            Answer::Splits(..) => {}
        }
        Self { answer, rows }
    }

    fn defenders(&self) -> [Seat; 2] {
        match &self.answer {
            Answer::Splits(..) => [Seat::West, Seat::East],
            Answer::Holdings(_, holdings) => holdings.defenders(),
        }
    }

    fn chance_of_split(&self, split: [usize; 2]) -> Probability {
        let rows = self.rows.iter().filter(|row| row.split == split);
        rows.fold(Probability::ZERO, |sum, row| sum.or_disjoint(&row.chance))
    }

    fn summary(&self, suit: Suit) -> String {
        let Answer::Holdings(query, holdings) = &self.answer else {
            let missing = self.rows.first().map_or(0, |row| row.split.iter().sum());
            return format!("How {missing} missing {suit} split; digits type how many");
        };
        match query.missing.as_ref().and_then(Missing::ours) {
            Some([one, other]) => {
                format!(
                    "How {} lie, when we hold {one} opposite {other}",
                    holdings.missing()
                )
            }
            None => format!("How {} lie", holdings.missing()),
        }
    }
}
