//! One suit: how it splits, how its missing cards lie, and the best line to play it.

mod answer;
mod felt;
mod view;

use crossterm::event::KeyCode::Char;
use ratatui::layout::{Rect, Size};

use super::export::{figure_of, file_name};
use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Field, Question};
use super::readout::command_key;
use super::tab::BridgeTab;
use crate::bridge::{
    self, Line, LinePlayout, Missing, Played, Rank, Suit, SuitCards, VacantPlaces,
};
use crate::report::Format;
use crate::report::bridge::{LieRow, LineRow};
use crate::text::{Mistake, counted, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Lane, Menu, Motion, Prompt, Screen, Section,
    Task, Typed, keys,
};
use crate::tui::widgets::{Canvas, Ink, Theme, span};
use answer::{Advice, KnownSuit, LayoutRow, SuitAnswer, Typing};

const ROWS_IN_A_PAGE: usize = 6;

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveInRows(Motion),
    ChooseRow(usize),
    /// Among the lines, or the reasons for an unclear card.
    MoveInChoices(Motion),
    Choose(usize),
    GiveReason(usize),
    PlayOut,
    MoveInCards(Motion),
    /// None shows out.
    Defend(Option<Rank>),
    DefendLow,
    StopPlaying,
    ListSuits,
    ChooseSuit(Suit),
    TypeMissing,
    TypePlayed,
    /// With the number to go back to.
    TypeCount(Option<usize>),
    ListBases,
    CopyCommand,
}

/// Each suit keeps its own, so that a change of suit loses nothing.
#[derive(Clone, Default, PartialEq)]
pub struct SuitSheet {
    typing: Typing,
    rehearsal: Option<Rehearsal>,
}

/// A line that is being played out.
#[derive(Clone, PartialEq)]
struct Rehearsal {
    cards: SuitCards,
    target: Option<u8>,
    /// The defenders' cards so far.
    chosen: Vec<Option<Rank>>,
}

pub struct SuitView {
    /// In the order of [`Suit::ALL`].
    sheets: [SuitSheet; 4],
    task: Task<(Question, Suit, Typing), SuitAnswer>,
    /// The cards that `row` and `choice` are for, and whether one of those played is unclear.
    chosen_for: Option<(SuitCards, bool)>,
    playing: Task<(Line, Vec<Option<Rank>>), LinePlayout>,
    playout: Option<LinePlayout>,
    row: usize,
    choice: usize,
    /// The place of the defender's chosen card, from the lowest.
    card: usize,
    /// Whether Enter is for a field of the facts, though there is a line to play.
    is_in_the_facts: bool,
}

impl SuitView {
    pub fn new() -> Self {
        Self {
            sheets: Default::default(),
            task: Task::with_stand_in(Lane::Visible),
            chosen_for: None,
            playing: Task::new(Lane::Visible),
            playout: None,
            row: 0,
            choice: 0,
            card: 0,
            is_in_the_facts: false,
        }
    }

    fn sheet(&self, tab: &BridgeTab) -> &SuitSheet {
        &self.sheets[tab.suit as usize]
    }

    fn sheet_mut(&mut self, tab: &BridgeTab) -> &mut SuitSheet {
        &mut self.sheets[tab.suit as usize]
    }

    fn known(&self) -> Option<&KnownSuit> {
        self.task.shown()?.known()
    }

    fn lines(&self) -> &[Advice] {
        self.known().map_or(&[], |known| &known.lines)
    }

    fn reasons(&self) -> &[(String, String)] {
        let unclear = self.known().and_then(|known| known.unclear.as_ref());
        unclear.map_or(&[], |unclear| &unclear.readings)
    }

    /// The line that is being played out, unless it was for other cards.
    fn rehearsal(&self, tab: &BridgeTab) -> Option<(&Advice, &Rehearsal)> {
        let rehearsal = self.sheet(tab).rehearsal.as_ref()?;
        let lines = &self
            .known()
            .filter(|known| known.cards == rehearsal.cards)?
            .lines;
        Some((
            lines
                .iter()
                .find(|it| it.line.target() == rehearsal.target)?,
            rehearsal,
        ))
    }

    fn rows(&self, tab: &BridgeTab) -> Vec<LayoutRow> {
        match self.rehearsal(tab).zip(self.playout.as_ref()) {
            Some(((advice, _), playout)) => advice.rows(&playout.tricks.concat()),
            None => self.all_rows(),
        }
    }

    fn all_rows(&self) -> Vec<LayoutRow> {
        match self.lines().get(self.choice) {
            Some(advice) => advice.rows(&[]),
            None => self.task.shown().map_or(Vec::new(), SuitAnswer::rows),
        }
    }

    /// What the defender to play may choose, from showing out up.
    fn cards(&self) -> Vec<Option<Rank>> {
        self.playout
            .iter()
            .flat_map(|it| it.choices.iter().rev().copied())
            .collect()
    }

    fn defend(&mut self, tab: &BridgeTab, card: Option<Rank>) -> Result<(), String> {
        // A key that outruns the table is taken on trust, and passed over if it proves wrong.
        if let Some(playout) = self
            .playing
            .latest()
            .filter(|it| !it.choices.contains(&card))
        {
            let seat = playout
                .turn
                .ok_or("The suit is over: Enter plays it again")?
                .name();
            return Err(match card {
                Some(rank) => format!("{seat} cannot have the {}", rank.name()),
                None => format!("{seat} must have a card left"),
            });
        }
        if let Some(rehearsal) = &mut self.sheet_mut(tab).rehearsal {
            rehearsal.chosen.push(card);
        }
        Ok(())
    }

    fn type_count(&mut self, tab: &BridgeTab, text: &str) -> Result<(), Mistake> {
        let count = whole_number(text.trim())?.min(u64::from(u8::MAX)) as usize;
        if !(1..=Suit::SIZE).contains(&count) {
            return Err(Mistake::refusal("from 1 to 13 cards can be missing"));
        }
        if let Some(known) = self
            .task
            .latest()
            .and_then(SuitAnswer::known)
            .filter(|it| it.query.missing.is_none())
        {
            return Err(Mistake::refusal(format!(
                "by the facts, {} are missing",
                known.holdings.missing()
            )));
        }
        self.sheet_mut(tab).typing.count = Some(count);
        Ok(())
    }

    fn take_missing(&mut self, tab: &mut BridgeTab, mut missing: Option<Missing>) {
        if let Some(missing) = &mut missing {
            tab.suit = *missing.suit.get_or_insert(tab.suit);
        }
        let sheet = self.sheet_mut(tab);
        if sheet.typing.missing != missing {
            *sheet = SuitSheet::default();
        }
        (sheet.typing.missing, sheet.typing.count) = (missing, None);
        self.is_in_the_facts = false;
    }

    fn take_played(&mut self, tab: &BridgeTab, played: Played) {
        let cards = self.known().map(|known| known.cards.clone());
        self.sheet_mut(tab).typing.played = cards.map(|cards| (cards, played));
    }

    /// The cards played from the suit that is in view.
    fn played(&self, tab: &BridgeTab) -> String {
        let played = self.sheet(tab).typing.played.as_ref();
        let played =
            played.filter(|(from, _)| self.known().is_some_and(|known| known.cards == *from));
        played.map_or(String::new(), |(_, played)| played.to_string())
    }

    fn command(&self, tab: &BridgeTab) -> Option<String> {
        Some(match self.task.latest()? {
            SuitAnswer::Splits(query, _) => query.command_line_with_chance(tab.facts(), &[]),
            SuitAnswer::Known(known) => {
                let command = if known.lines.is_empty() {
                    "holdings"
                } else {
                    "line"
                };
                known.query.command_line(command, tab.facts()).to_string()
            }
        })
    }

    /// The part of a file's name that says what is shown.
    fn file_name(&self, tab: &BridgeTab, view: &str) -> String {
        let Typing { missing, count, .. } = &self.sheet(tab).typing;
        let cards = count
            .map(|it| it.to_string())
            .or(missing.as_ref().map(Missing::to_string));
        format!(
            "{view}-{}-{}-{}",
            tab.suit,
            cards.unwrap_or_default(),
            self.played(tab)
        )
    }

    fn playing_keys(&self) -> Section<Action> {
        const BY_NAME: &str = "Play that card for the defender";

        let card = self.cards().get(self.card).copied();
        let mut keys = Section::new("Playing a line out")
            .left_right(Action::MoveInCards, "Choose the defender's card")
            .footer("card")
            .when(card.is_some())
            .bind(
                keys::ENTER,
                Action::Defend(card.flatten()),
                "Play the chosen card",
            )
            .footer("play it")
            .when(card.is_some())
            .bind(keys::ENTER, Action::PlayOut, "Play the line again")
            .footer("again")
            .bind('x', Action::DefendLow, "Play the defender's lowest card")
            .footer("low")
            .when(card.is_some())
            .bind('-', Action::Defend(None), "Show out")
            .bind(keys::ESCAPE, Action::StopPlaying, "Go back to the lines")
            .footer("back")
            .bind(
                '/',
                Action::TypeMissing,
                "Type our two holdings, or the missing cards",
            )
            .pages(Action::MoveInRows);
        for rank in Rank::ALL.into_iter().rev() {
            let letters = [
                rank.letter(),
                rank.letter().to_ascii_lowercase(),
                if rank == Rank::Ten {
                    '1'
                } else {
                    rank.letter()
                },
            ];
            keys = keys
                .bind(letters.map(Char), Action::Defend(Some(rank)), BY_NAME)
                .unlisted();
        }
        keys
    }
}

impl Screen for SuitView {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = (facts::Entries, Suit, [SuitSheet; 4]);

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        if self.rehearsal(tab).is_some() {
            return vec![self.playing_keys()];
        }

        let (has_lines, asks) = (!self.lines().is_empty(), !self.reasons().is_empty());
        // The rows run down the screen, so here the fields give up ↑ and ↓.
        let own = Section::new("Suit")
            .up_down(
                Action::MoveInChoices,
                "Choose a line, or why a card was played",
            )
            .footer(if asks { "choose" } else { "line" })
            .when(has_lines || asks)
            .up_down(Action::MoveInRows, "Choose a row")
            .footer("row")
            .pages(Action::MoveInRows)
            .bind(keys::ENTER, Action::PlayOut, "Play the chosen line out")
            .footer("play out")
            .when(has_lines && !self.is_in_the_facts)
            .bind(
                keys::ENTER,
                Action::GiveReason(self.choice),
                "Say that this is why the card was played",
            )
            .footer("answer")
            .when(asks && !self.is_in_the_facts)
            .bind(
                '/',
                Action::TypeMissing,
                "Type our two holdings, or the missing cards",
            )
            .footer("cards")
            .bind(
                'c',
                Action::TypePlayed,
                "Type the cards that the defenders have played",
            )
            .found_by(["restricted choice", "fallen"])
            .footer_if(self.known().is_some(), "played")
            .bind(
                keys::DIGITS,
                Action::TypeCount(self.sheet(tab).typing.count),
                "Type how many cards are missing",
            )
            .bind('s', Action::ListSuits, "Choose the suit")
            .bind(
                [],
                Action::ListBases,
                "Go by the facts, or by vacant places",
            )
            .left_right(
                |motion| Action::Facts(facts::Action::MoveInFields(motion)),
                CHOOSE_A_FIELD,
            )
            .footer_if(has_lines && !self.is_in_the_facts, "facts");
        let is_open = tab.table.is_in_use() || self.is_in_the_facts && (has_lines || asks);
        vec![
            own,
            tab.table.keys_of_panel(is_open, false).map(Action::Facts),
            command_key(Action::CopyCommand).when(self.task.latest().is_some()),
        ]
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Facts(action) => {
                self.is_in_the_facts = matches!(action, facts::Action::MoveInFields(_));
                return Some(tab.act(action, effects)?.map(Action::Facts));
            }
            Action::MoveInRows(motion) => {
                self.row = motion.apply(self.row, self.rows(tab).len(), ROWS_IN_A_PAGE)
            }
            Action::ChooseRow(row) => self.row = row,
            Action::MoveInChoices(motion) => {
                let choice =
                    motion.apply(self.choice, self.lines().len().max(self.reasons().len()), 1);
                return self.act(tab, Action::Choose(choice), effects);
            }
            Action::Choose(choice) => (self.choice, self.is_in_the_facts) = (choice, false),
            Action::GiveReason(place) => {
                let (_, played) = self.reasons().get(place)?;
                self.take_played(tab, Played::read(played).ok()?)
            }
            Action::PlayOut => {
                let playing = self.rehearsal(tab).map(|(advice, _)| advice);
                let target = playing.or(self.lines().get(self.choice))?.line.target();
                let cards = self.known()?.cards.clone();
                self.sheet_mut(tab).rehearsal = Some(Rehearsal {
                    cards,
                    target,
                    chosen: Vec::new(),
                });
            }
            Action::MoveInCards(motion) => {
                self.card = motion.apply(self.card, self.cards().len(), 1)
            }
            Action::Defend(card) => self
                .defend(tab, card)
                .unwrap_or_else(|why| effects.refuse(why)),
            Action::DefendLow => {
                let lowest = self.cards().into_iter().flatten().next();
                return self.act(tab, Action::Defend(lowest), effects);
            }
            Action::StopPlaying => self.sheet_mut(tab).rehearsal = None,
            Action::ListSuits => return Some(Dialog::Menu(tab.suits_menu(Action::ChooseSuit))),
            Action::ChooseSuit(suit) => tab.suit = suit,
            Action::TypeMissing => {
                let hint =
                    "South's and North's holdings, as K32 AJ98, or the missing cards, as Qxxx.";
                let text = String::from_iter(
                    self.sheet(tab)
                        .typing
                        .missing
                        .iter()
                        .map(Missing::to_string),
                );
                return Some(Dialog::Prompt(
                    Prompt::new(action, "Cards", hint).with_text(&text),
                ));
            }
            Action::TypePlayed if self.known().is_none() => {
                effects.refuse("First say which cards are missing: / types them");
            }
            Action::TypePlayed => {
                let hint =
                    "Each defender's cards in order, as W:xx E:K over J, with - for showing out.";
                return Some(Dialog::Prompt(
                    Prompt::new(action, "Played", hint).with_text(&self.played(tab)),
                ));
            }
            Action::TypeCount(_) => {
                return Some(Dialog::Prompt(Prompt::for_number(
                    action,
                    "Missing",
                    Suit::SIZE as u64,
                )));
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
                self.take_played(tab, played);
            }
            (Action::TypeCount(before), Typed::Cancelled(_)) => {
                self.sheet_mut(tab).typing.count = before
            }
            (Action::TypeCount(before), Typed::SoFar(text) | Typed::Accepted(text)) => {
                self.type_count(tab, text)
                    .inspect_err(|_| self.sheet_mut(tab).typing.count = before)?;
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
        &[
            "splits",
            "breaks",
            "holdings",
            "finesse",
            "drop",
            "trumps",
            "line",
            "safety play",
        ]
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        let wanted = (
            tab.table.unasked(),
            tab.suit,
            self.sheet(tab).typing.clone(),
        );
        self.task.want(
            Some(wanted),
            effects,
            |(question, suit, typing), progress, send| {
                Ok(answer::find(&question, suit, typing, progress, send)?)
            },
        );
        let cards = self
            .known()
            .map(|it| (it.cards.clone(), it.unclear.is_some()));
        if self.chosen_for != cards {
            (self.chosen_for, self.row, self.choice) = (cards, 0, 0);
        }
        if self.task.progress().is_none() {
            self.choice = self.choice.min(
                self.lines()
                    .len()
                    .max(self.reasons().len())
                    .saturating_sub(1),
            );
        }

        let wanted = self
            .rehearsal(tab)
            .map(|(advice, it)| (advice.line.clone(), it.chosen.clone()));
        self.playout.take_if(|_| wanted.is_none());
        self.playing
            .want(wanted, effects, |(line, chosen), progress, send| {
                send(line.play(&chosen, progress)?);
                Ok(())
            });
        if let Some(playout) = self
            .playing
            .latest()
            .filter(|&it| Some(it) != self.playout.as_ref())
        {
            // The cursor starts on his lowest card.
            self.card = usize::from(playout.choices.contains(&None));
            self.playout = Some(playout.clone());
        }

        self.row = self.row.min(self.rows(tab).len().saturating_sub(1));
        tab.table.plan(&self.task, effects);
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(tab.enter()?.map(Action::Facts))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task, &mut self.playing]
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let summary = self.task.shown().map(|shown| shown.summary(tab.suit));
        let mut heading = Heading::new(summary.unwrap_or_default()).setting(
            "s",
            tab.suit.symbol(),
            Action::ListSuits,
        );
        let played = self.played(tab);
        if !played.is_empty() {
            heading = heading.setting("c", played, Action::TypePlayed);
        }
        match tab.table.question.vacant {
            Some(VacantPlaces { west, east }) => {
                heading.setting(":", format!("vacant {west},{east}"), Action::ListBases)
            }
            None => heading,
        }
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            return self.draw_figure(canvas, area);
        }
        if let Some((advice, _)) = self.rehearsal(tab) {
            return self.draw_rehearsal(tab, advice, canvas, area);
        }
        // With no facts the panel is only an offer of what Enter does, which here is to play a line.
        if !tab.table.is_in_use()
            && !self.is_in_the_facts
            && self.lines().len() + self.reasons().len() > 0
        {
            return self.draw_suit(tab, canvas, area);
        }
        let notes = Notes {
            key_to_north: '←',
            ..Notes::default()
        };
        let area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        self.draw_suit(tab, canvas, area);
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        self.task.latest()?;
        match self
            .lines()
            .get(self.choice)
            .map(|it| (&it.line, it.line.target()))
        {
            Some((line, None)) if tab.table.question.asked.is_empty() => {
                Some(line.mean().to_string())
            }
            Some((line, target)) => tab
                .table
                .answer_or(target.map(|it| line.chance(it)).as_ref()),
            None => tab
                .table
                .answer_or(self.rows(tab).get(self.row).map(|row| &row.chance)),
        }
    }

    fn figure(&self, tab: &BridgeTab, theme: Theme) -> Option<Figure> {
        self.task.latest().filter(|_| self.reasons().is_empty())?;
        let rows = self.all_rows().len();
        // Its words take at most this, and the figure closes up what they leave.
        let height = (rows <= Figure::MOST_ROWS).then_some(rows as u16 + 80)?;
        let figure = figure_of(
            tab,
            &self.file_name(tab, "suit"),
            Size::new(Figure::WIDTH, height),
        );

        Some(
            match self.lines().get(self.choice).map(|it| it.line.target()) {
                Some(Some(tricks)) => {
                    let meaning = format!("the line for {} wins", counted(tricks, "trick"));
                    figure.key(span('✓', theme.text(Ink::ORANGE)), meaning)
                }
                Some(None) => figure.note("The tricks are those of the line for the mean."),
                None => figure,
            },
        )
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        let rows = self.all_rows().len() as u64;
        let name = |view| file_name(tab, &self.file_name(tab, view));
        Some(match self.task.latest()? {
            SuitAnswer::Splits(_, finding) => {
                let finding = finding.clone();
                let what = format!("{}, with chances", counted(rows, "split"));
                Export::new(name("split"), what, move |out| {
                    Ok(finding.write_rows(Format::Csv, out)?)
                })
            }
            SuitAnswer::Known(known) if known.unclear.is_some() => return None,
            SuitAnswer::Known(known) if known.lines.is_empty() => {
                let what = format!(
                    "{} of {}, with chances",
                    counted(rows, "lie"),
                    known.holdings.missing()
                );
                Export::table(name("holdings"), what, LieRow::table(&known.holdings))
            }
            SuitAnswer::Known(known) => {
                let lines = Vec::from_iter(known.lines.iter().map(|it| it.line.clone()));
                Export::table(
                    name("lines"),
                    "the best line for each number of tricks",
                    LineRow::table(&lines),
                )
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
