//! Any patterns on any source. The screen follows what is typed key by key, and shares no pair with
//! the others.

mod action;
mod board;
mod chart;
mod choice;
mod deal;
mod list;
mod presets;
mod setup;
mod symbols;
mod watch;
mod work;

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::figures::TIME_BETWEEN_CARDS;
use super::input::nudged;
use super::tab::{self, PenneyTab};
use crate::penney::Coin;
use crate::penney::SourceKind;
use crate::penney::race::Ending;
use crate::report::Format;
use crate::report::penney::RaceReport;
use crate::text::{Mistake, grouped, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Menu, Prompt, Screen, Section, Typed, scrolled,
};
use crate::tui::widgets::{Canvas, CardSize, Prose, Theme};
use action::{Action, Field};
use board::{Board, Row};
use chart::LEAST_CHART_ROWS;
use choice::SourceChoice;
use presets::{PRESETS, Preset};
use setup::{Setup, is_half_typed};

/// From this height on there is room for blank rows, and for large cards.
const TALL: u16 = 32;

/// The name and the line about it, the kind, and the text that it is read from.
const READY_SOURCES: [(&str, &str, SourceKind, &str); 5] = [
    (
        "Fair coin",
        "Endless tosses, H and T",
        SourceKind::Coin,
        "1/2",
    ),
    ("Die", "Endless rolls, 1 to 6", SourceKind::Die, "6"),
    (
        "Letters",
        "A to Z, all equally likely",
        SourceKind::Symbols,
        "A-Z",
    ),
    (
        "Deck",
        "26 red and 26 black, dealt until they run out",
        SourceKind::Deck,
        "26 26",
    ),
    (
        "Deck, ipsc",
        "The same, with every pattern taken out first",
        SourceKind::DeckLessPatterns,
        "26 26",
    ),
];

const TYPED_SOURCES: [(&str, &str, SourceKind); 5] = [
    ("Bent coin…", "Any chance of heads", SourceKind::Coin),
    ("Other die…", "Another number of faces", SourceKind::Die),
    (
        "Symbols…",
        "Your own, equally likely or weighted",
        SourceKind::Symbols,
    ),
    (
        "Other deck…",
        "Any numbers of red and black cards",
        SourceKind::Deck,
    ),
    (
        "Other deck, ipsc…",
        "The same, with every pattern taken out first",
        SourceKind::DeckLessPatterns,
    ),
];

pub struct Race {
    board: Board,
    before: Before,
}

/// What there was when the prompt opened. Each text is applied to this, and Esc returns to it.
#[derive(Clone)]
struct Before {
    setup: Setup,
    row: Row,
}

impl Before {
    /// The place in the list of what is typed.
    fn place(&self) -> usize {
        match self.row {
            Row::Pattern(at) => at,
            Row::Draw | Row::Add => self.setup.patterns.len(),
        }
    }
}

impl Race {
    pub fn new(tab: &PenneyTab) -> Self {
        let board = Board::new(tab.game, tab.seed);
        Self {
            before: Before {
                setup: board.setup.clone(),
                row: board.row,
            },
            board,
        }
    }

    fn try_to(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Tab(action) => drop(tab.act(action, effects)),
            Action::BendCoin(side) => self.nudge_coin(side, effects),
            Action::MoveInList(motion) => self.board.move_in_list(motion),
            Action::Type(_) => self.start_typing(),
            Action::AddPattern => {
                self.board.row = Row::Add;
                self.start_typing();
            }
            Action::RemovePattern => {
                self.board.setup = self.board.setup.with_typed(self.board.position(), "")?
            }

            Action::UsePreset(index) => {
                self.board.setup = PRESETS[index].setup.clone();
                self.board.row = Row::Pattern(0);
            }
            Action::UseSource(kind, text) => {
                self.start_typing();
                self.submit(Field::Source(kind), text, effects)?;
            }
            Action::UseEnding(ending) => self.board.setup = self.board.setup.with_ending(ending)?,

            Action::Deal => self.board.watch.deal(),
            Action::MoveThroughDeal(motion) => self.board.watch.step(motion),
            Action::ToggleAutoDeal => self.board.watch.toggle_auto_deal(),
            Action::Shuffle => self.board.watch.shuffle(),

            // These only open a dialog.
            Action::ListPresets | Action::ListSources | Action::ListEndings => {}
        }
        Ok(())
    }

    fn start_typing(&mut self) {
        self.before = Before {
            setup: self.board.setup.clone(),
            row: self.board.row,
        };
    }

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        if text.trim().is_empty() {
            self.cancel_typing();
            return Ok(());
        }
        if field == Field::Pattern && is_half_typed(text) {
            return Ok(());
        }
        self.apply(field, text)
    }

    fn nudge_coin(&mut self, side: Ordering, effects: &mut Effects) {
        let choice = &self.board.setup.choice;
        let coin = Coin::read(&choice.text).ok();
        let Some(coin) = coin.filter(|_| choice.kind() == SourceKind::Coin) else {
            return effects.tell("Only a coin can be bent: press s and choose one.");
        };
        let Some(next) = nudged(coin, side) else {
            return effects.tell("To bend the coin further, press s and type a chance.");
        };

        self.start_typing();
        if let Err(mistake) = self.apply(Field::Source(SourceKind::Coin), &next.to_string()) {
            effects.refuse(mistake.message);
        }
    }

    fn submit(&mut self, field: Field, text: &str, effects: &mut Effects) -> Result<(), Mistake> {
        self.apply(field, text)?;
        self.tell_of_new_patterns(effects);
        Ok(())
    }

    fn cancel_typing(&mut self) {
        self.board.setup = self.before.setup.clone();
        self.board.row = self.before.row;
    }

    fn apply(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        let before = &self.before.setup;
        let length = || whole_number(text).map(|n| usize::try_from(n).unwrap_or(usize::MAX));

        self.board.setup = match field {
            Field::Pattern => before.with_typed(self.before.place(), text)?,
            Field::Source(kind) => before.with_choice(SourceChoice::read(kind, text)?)?,
            Field::Within => before.with_ending(Ending::Within(length()?))?,
            Field::MostIn => before.with_ending(Ending::MostIn(length()?))?,
        };
        if field == Field::Pattern {
            self.board.row = Row::Pattern(self.before.place());
        }
        Ok(())
    }

    fn tell_of_new_patterns(&self, effects: &mut Effects) {
        if !self.before.setup.is_spelled_by(&self.board.setup.choice) {
            effects.tell("This source cannot spell the old patterns, so here are new ones.");
        }
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Action>> {
        Some(match action {
            Action::ListPresets => Dialog::Menu(self.presets_menu()),
            Action::ListSources => Dialog::Menu(self.sources_menu()),
            Action::ListEndings => Dialog::Menu(self.endings_menu()),
            Action::AddPattern => Dialog::Prompt(self.prompt(Field::Pattern)),
            Action::Type(field) => Dialog::Prompt(self.prompt(field)),
            _ => return None,
        })
    }

    fn presets_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Famous races");
        for (index, preset) in PRESETS.iter().enumerate() {
            let action = Action::UsePreset(index);
            let is_current = preset.setup.race == self.board.setup.race;
            menu.add(preset.name, preset.why, action, is_current);
        }
        menu
    }

    fn sources_menu(&self) -> Menu<Action> {
        let current = &self.board.setup.choice;
        let mut menu = Menu::new("Source");

        for (name, about, kind, text) in READY_SOURCES {
            let action = Action::UseSource(kind, text);
            let is_current =
                SourceChoice::read(kind, text).is_ok_and(|it| it.source == current.source);
            menu.add(name, about, action, is_current);
        }
        for (name, about, kind) in TYPED_SOURCES {
            let action = Action::Type(Field::Source(kind));
            menu.add(name, about, action, kind == current.kind());
        }
        menu
    }

    fn endings_menu(&self) -> Menu<Action> {
        let ending = self.board.setup.ending;
        let symbols = self.board.setup.choice.kind().plural_noun();
        let mut menu = Menu::new("Ending");

        menu.add(
            "First match",
            "The first pattern to turn up wins",
            Action::UseEnding(Ending::FirstMatch),
            ending == Ending::FirstMatch,
        );
        menu.add(
            "Within N…",
            format!("The same, but N {symbols} with no match are a draw"),
            Action::Type(Field::Within),
            matches!(ending, Ending::Within(_)),
        );
        menu.add(
            "Most in N…",
            format!("Most matches in N {symbols} wins; overlaps count"),
            Action::Type(Field::MostIn),
            matches!(ending, Ending::MostIn(_)),
        );
        menu
    }

    fn prompt(&self, field: Field) -> Prompt<Action> {
        let prompt = |label, hint: &str| Prompt::new(Action::Type(field), label, hint);
        let choice = &self.board.setup.choice;
        let length_hint = format!("How many {}, such as 100.", choice.kind().plural_noun());

        match field {
            Field::Pattern => {
                let examples = choice.examples().join(" ");
                let hint = format!("A pattern of any length, or several, as in {examples}.");
                match self.board.row {
                    Row::Pattern(at) => {
                        prompt("Pattern", &hint).with_text(&self.board.setup.patterns[at])
                    }
                    Row::Draw | Row::Add => prompt("New pattern", &hint),
                }
            }
            Field::Source(kind) => {
                let (label, hint) = source_prompt(kind);
                let is_worth_editing = kind == SourceKind::Symbols && choice.kind() == kind;
                prompt(label, hint).with_text(if is_worth_editing { &choice.text } else { "" })
            }
            Field::Within => prompt("Within", &length_hint),
            Field::MostIn => prompt("Most in", &length_hint),
        }
    }

    fn summary(&self) -> String {
        let symbols = self.board.setup.choice.kind().plural_noun();
        match self.board.setup.ending {
            _ if self.board.setup.is_a_wait() => "How long this pattern takes to turn up".into(),
            Ending::FirstMatch => "Which pattern turns up first".into(),
            Ending::Within(length) => {
                format!(
                    "Which pattern turns up first, within {} {symbols}",
                    grouped(length)
                )
            }
            Ending::MostIn(length) => {
                format!(
                    "Which pattern turns up most often in {} {symbols}",
                    grouped(length)
                )
            }
        }
    }
}

impl Screen for Race {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let can_remove =
            self.board.setup.patterns.len() > 1 && matches!(self.board.row, Row::Pattern(_));
        vec![action::own_keys(can_remove)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        if let Err(mistake) = self.try_to(tab, action, effects) {
            effects.refuse(mistake.message);
        }
        self.dialog(action)
    }

    fn typed(
        &mut self,
        _: &mut PenneyTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Action::Type(field) = action else {
            return Ok(());
        };
        match typed {
            Typed::SoFar(text) => self.typing(field, text),
            Typed::Accepted(text) => self.submit(field, text, effects),
            Typed::Cancelled(_) => {
                self.cancel_typing();
                Ok(())
            }
        }
    }

    fn plan(&mut self, _: &mut PenneyTab, area: Rect, _: Theme, effects: &mut Effects) {
        self.board.work.request(&self.board.setup, effects);
        self.board.watch.request(&self.board.setup.race, effects);

        let rows = self.board.rows();
        let at = self.board.position();
        self.board.row = rows[at];
        self.board.page = page(&self.board, area);
        self.board.top = scrolled(self.board.top, at, self.board.page, rows.len());
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let Board { work, watch, .. } = &mut self.board;
        vec![&mut work.solving, &mut work.charting, &mut watch.dealing]
    }

    /// The work on pairs would only hold the race up.
    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        tab.work
            .tasks()
            .into_iter()
            .for_each(AnyTask::drop_unfinished);
        None
    }

    fn leave(&mut self, _: &mut PenneyTab) {
        self.board.watch.pause();
    }

    fn pace(&self) -> Option<Duration> {
        self.board
            .watch
            .is_auto_dealing
            .then_some(TIME_BETWEEN_CARDS)
    }

    fn tick(&mut self, _: &mut PenneyTab) {
        self.board.watch.tick();
    }

    fn heading(&self, _: &PenneyTab, _: Theme) -> Heading<Action> {
        let ending = match self.board.setup.ending {
            Ending::FirstMatch => "first match".into(),
            Ending::Within(length) => format!("within {}", grouped(length)),
            Ending::MostIn(length) => format!("most in {}", grouped(length)),
        };

        Heading::new(self.summary())
            .setting("", &self.board.setup.choice.name, Action::ListSources)
            .setting("", ending, Action::ListEndings)
    }

    fn draw(&self, _: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        let board = &self.board;
        let places = Places::of(board, area);
        if let Some(why) = why(board, area.width) {
            canvas.render(why, places.why);
        }

        list::draw(board, canvas, places.list, places.card);
        if let Some(refusal) = board.work.solving.error() {
            canvas.pending(places.figures.union(places.chart), Some(refusal));
        } else {
            list::draw_figures(board, canvas, places.figures);
            chart::draw(board, canvas, places.chart);
        }

        // With no chart, its room goes to the many symbols of a race for the most matches.
        let deal = if board.setup.keeps_score() && board.work.solving.error().is_none() {
            places.chart.union(places.deal)
        } else {
            places.deal
        };
        deal::draw(board, canvas, deal);
    }

    /// The selected row's chance, or the mean length where that is the question.
    fn exact_value(&self, _: &PenneyTab) -> Option<String> {
        let answer = self.board.answer()?;
        Some(match self.board.row.chance_in(answer) {
            Some(chance) if !self.board.setup.is_a_wait() => chance.to_string(),
            _ => answer.odds.mean_length.to_string(),
        })
    }

    fn export(&self, _: &PenneyTab) -> Option<Export> {
        let answer = self.board.answer()?;
        let report = RaceReport::new(&answer.race, &answer.odds);
        Some(Export::new("penney-race".into(), "the race", move |out| {
            Ok(report.write(Format::Csv, out)?)
        }))
    }
}

/// The label and the hint.
fn source_prompt(kind: SourceKind) -> (&'static str, &'static str) {
    match kind {
        SourceKind::Coin => ("Heads", "The chance of heads, such as 0.7, 70% or 7/10."),
        SourceKind::Die => ("Faces", "How many faces the die has, such as 4."),
        SourceKind::Symbols => (
            "Symbols",
            "Such as ACGT or A-Z, or with weights, as in A=3,C=2.",
        ),
        SourceKind::Deck | SourceKind::DeckLessPatterns => (
            "Deck",
            "Type the red and black counts, as in 20 32, or a number of decks.",
        ),
    }
}

struct Places {
    why: Rect,
    list: Rect,
    /// The size of the cards in the list, and so the height of its rows.
    card: CardSize,
    figures: Rect,
    chart: Rect,
    deal: Rect,
}

impl Places {
    fn of(board: &Board, area: Rect) -> Self {
        let is_tall = area.height >= TALL;
        let air = u16::from(is_tall);
        let why_rows = why(board, area.width).map_or(0, |why| why.height() + air);
        let figure_rows = list::figures_height(board, area.width) + 2 * air;
        let deal_rows = if is_tall { 7 } else { 2 };
        let chart_rows = match (board.setup.keeps_score(), is_tall) {
            (true, _) => 0,
            (false, true) => LEAST_CHART_ROWS + 4,
            (false, false) => LEAST_CHART_ROWS,
        };

        let others = why_rows + list::HEADING_ROWS + figure_rows + chart_rows + deal_rows;
        let room = area.height.saturating_sub(others).max(1);
        let rows = board.rows().len() as u16;
        let highest_card = if is_tall { (room / rows).min(3) } else { 1 };
        let card = list::card_size(board, area.width, highest_card);
        let list_rows = list::HEADING_ROWS + room.min(rows * card.height);

        // A short window has its one blank row for as long as the list leaves room for it.
        let spare = u16::from(!is_tall && room > rows);
        let [why, list, _, figures, chart, _, deal] = Layout::vertical([
            Length(why_rows),
            Length(list_rows),
            Length(air + spare),
            Length(figure_rows - air),
            Fill(1),
            Length(air),
            Length(deal_rows - air),
        ])
        .areas(area);

        Self {
            why,
            list,
            card,
            figures,
            chart,
            deal,
        }
    }
}

/// How many rows of the list show.
fn page(board: &Board, area: Rect) -> usize {
    let Places { list, card, .. } = Places::of(board, area);
    (list.height.saturating_sub(list::HEADING_ROWS) / card.height).into()
}

/// Why a famous race surprises.
fn why(board: &Board, width: u16) -> Option<Prose> {
    let preset = Preset::matching(&board.setup)?;
    Some(Prose::new(width).with(preset.why, Style::new().italic()))
}
