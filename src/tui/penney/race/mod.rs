//! Any patterns on any source. It shows the selected pair until the race is changed, and follows
//! what is typed key by key.

mod action;
mod board;
mod chart;
mod deal;
mod figure;
mod list;
mod presets;
mod setup;

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::figures::TIME_BETWEEN_CARDS;
use super::input::{deck_name, nudged};
use super::tab::{self, PenneyTab};
use crate::penney::race::{Ending, Source};
use crate::penney::{Coin, Game, Pair, SourceKind};
use crate::report::Format;
use crate::report::penney::RaceReport;
use crate::text::{Mistake, grouped, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Menu, Prompt, Screen, Section, Typed,
};
use crate::tui::widgets::{Canvas, CardSize, Prose, Theme, shortened};
use action::{Action, RaceField};
use board::{RaceBoard, RaceRow};
use chart::LEAST_CHART_ROWS;
use presets::{PRESETS, RacePreset};
use setup::{RaceSetup, examples, is_half_typed, read_source};

/// From this height on there is room for blank rows, and for large cards.
const TALL: u16 = 32;
/// What the header can spare for a list of symbols.
const LONGEST_NAME: u16 = 16;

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
        "Cards taken out",
        "That deck, less the cards of every pattern",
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
        "Other, taken out…",
        "That deck, less the cards of every pattern",
        SourceKind::DeckLessPatterns,
    ),
];

pub struct RaceScreen {
    board: RaceBoard,
    /// Whether the race is the selected pair, and not one that was made here.
    follows_pair: bool,
    /// What was selected when the view was last open.
    left_on: Option<(Game, Pair)>,
    before: Before,
}

#[derive(PartialEq)]
pub struct Entries {
    tab: tab::Entries,
    /// The race, if it was made here.
    own: Option<RaceSetup>,
}

/// What there was before a change. Each text in a prompt is applied to this, and Esc returns to it.
struct Before {
    setup: RaceSetup,
    row: RaceRow,
    follows_pair: bool,
}

impl Before {
    /// The place in the list of what is typed.
    fn place(&self) -> usize {
        match self.row {
            RaceRow::Pattern(at) => at,
            RaceRow::NoWinner | RaceRow::Add => self.setup.patterns.len(),
        }
    }
}

impl RaceScreen {
    pub fn new(tab: &PenneyTab) -> Self {
        let board = RaceBoard::new(PRESETS[0].setup.clone(), tab.seed);
        Self {
            before: Before {
                setup: board.setup.clone(),
                row: board.row,
                follows_pair: true,
            },
            follows_pair: true,
            left_on: None,
            board,
        }
    }

    fn show(&mut self, setup: RaceSetup) {
        self.board.setup = setup;
        self.follows_pair = false;
    }

    /// Gives the other views the pair of a race that has just been changed, if it is one.
    fn hand_back(&self, tab: &mut PenneyTab) {
        if self.board.setup != self.before.setup
            && let Some(matchup) = self.board.setup.as_pair(tab.game)
        {
            tab.take_up(matchup);
        }
    }

    fn follow_pair(&mut self, tab: &mut PenneyTab, effects: &mut Effects) {
        tab.catch_up();
        tab.request(tab.wanted(), effects);
        if let Some(Ok(setup)) = tab.matchup().map(RaceSetup::of_pair) {
            self.board.setup = setup;
        }
    }

    fn awaits_pair(&self, tab: &PenneyTab) -> bool {
        self.follows_pair && tab.settled_pair().is_none()
    }

    fn try_to(&mut self, action: Action, effects: &mut Effects) -> Result<(), Mistake> {
        if let Action::AddPattern = action {
            self.board.row = RaceRow::Add;
        }
        self.before = Before {
            setup: self.board.setup.clone(),
            row: self.board.row,
            follows_pair: self.follows_pair,
        };

        match action {
            Action::BendCoin(side) => self.nudge_coin(side, effects)?,
            Action::MoveInList(motion) => self.board.move_in_list(motion),
            Action::RemovePattern => {
                self.show(self.board.setup.with_typed(self.board.position(), "")?)
            }

            Action::UsePreset(index) => {
                self.show(PRESETS[index].setup.clone());
                self.board.row = RaceRow::Pattern(0);
            }
            Action::UseSource(kind, text) => self.submit(RaceField::Source(kind), text, effects)?,
            Action::UseEnding(ending) => self.show(self.board.setup.with_ending(ending)?),

            Action::Deal => self.board.watch.deal(),
            Action::MoveThroughDeal(motion) => self.board.watch.step(motion),
            Action::ToggleAutoDeal => self.board.watch.toggle_auto_deal(),
            Action::Shuffle => self.board.watch.shuffle(),

            // These only open a dialog.
            Action::Type(_)
            | Action::AddPattern
            | Action::ListPresets
            | Action::ListSources
            | Action::ListEndings => {}
        }
        Ok(())
    }

    fn typing(&mut self, field: RaceField, text: &str) -> Result<(), Mistake> {
        if text.trim().is_empty() {
            self.cancel_typing();
            return Ok(());
        }
        if matches!(field, RaceField::Pattern | RaceField::Patterns) && is_half_typed(text) {
            return Ok(());
        }
        self.apply(field, text)
    }

    fn nudge_coin(&mut self, side: Ordering, effects: &mut Effects) -> Result<(), Mistake> {
        let coin = self.board.setup.source.as_coin();
        match coin.and_then(|coin| nudged(coin, side)) {
            Some(next) => self.show(self.board.setup.with_source(Source::coin(next))?),
            None => effects.tell("To bend the coin further, press d and type a chance."),
        }
        Ok(())
    }

    fn submit(
        &mut self,
        field: RaceField,
        text: &str,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        self.apply(field, text)?;
        let source = &self.board.setup.source;
        if matches!(field, RaceField::Pattern | RaceField::Patterns)
            && *source != self.before.setup.source
        {
            let symbols = source.kind().plural_noun();
            effects.tell(format!("For those letters, the race is now on {symbols}."));
        }
        self.tell_of_new_patterns(effects);
        Ok(())
    }

    fn cancel_typing(&mut self) {
        self.board.setup = self.before.setup.clone();
        self.board.row = self.before.row;
        self.follows_pair = self.before.follows_pair;
    }

    fn apply(&mut self, field: RaceField, text: &str) -> Result<(), Mistake> {
        let before = &self.before.setup;
        let length = || whole_number(text).map(|n| usize::try_from(n).unwrap_or(usize::MAX));

        let setup = match field {
            RaceField::Patterns => before.with_patterns(text)?,
            RaceField::Pattern => before.with_typed(self.before.place(), text)?,
            RaceField::Source(kind) => before.with_source(read_source(kind, text)?)?,
            RaceField::Within => before.with_ending(Ending::Within(length()?))?,
            RaceField::MostIn => before.with_ending(Ending::MostIn(length()?))?,
        };
        self.show(setup);
        match field {
            RaceField::Pattern => self.board.row = RaceRow::Pattern(self.before.place()),
            RaceField::Patterns => self.board.row = RaceRow::Pattern(0),
            _ => {}
        }
        Ok(())
    }

    fn tell_of_new_patterns(&self, effects: &mut Effects) {
        if !self.before.setup.is_spelled_by(&self.board.setup.source) {
            effects
                .tell("This source cannot spell your patterns, so here are new ones. u undoes it.");
        }
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Action>> {
        Some(match action {
            Action::ListPresets => Dialog::Menu(self.presets_menu()),
            Action::ListSources => Dialog::Menu(self.sources_menu()),
            Action::ListEndings => Dialog::Menu(self.endings_menu()),
            Action::AddPattern => Dialog::Prompt(self.prompt(RaceField::Pattern)),
            Action::Type(field) => Dialog::Prompt(self.prompt(field)),
            _ => return None,
        })
    }

    fn presets_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Famous games");
        for (index, preset) in PRESETS.iter().enumerate() {
            let action = Action::UsePreset(index);
            let is_current = preset.setup.race == self.board.setup.race;
            menu.add(preset.name, preset.why, action, is_current);
        }
        menu
    }

    fn sources_menu(&self) -> Menu<Action> {
        let current = &self.board.setup.source;
        let mut menu = Menu::new("Source");

        for (name, about, kind, text) in READY_SOURCES {
            let action = Action::UseSource(kind, text);
            let is_current = read_source(kind, text).is_ok_and(|it| it == *current);
            menu.add(name, about, action, is_current);
        }
        for (name, about, kind) in TYPED_SOURCES {
            let action = Action::Type(RaceField::Source(kind));
            menu.add(name, about, action, kind == current.kind());
        }
        menu
    }

    fn endings_menu(&self) -> Menu<Action> {
        let ending = self.board.setup.ending;
        let symbols = self.board.setup.source.kind().plural_noun();
        let mut menu = Menu::new("How the race is won");

        menu.add(
            "First match",
            "The first pattern to turn up wins",
            Action::UseEnding(Ending::FirstMatch),
            ending == Ending::FirstMatch,
        );
        menu.add(
            "Within N…",
            format!("The same, but after N {symbols} there is no match"),
            Action::Type(RaceField::Within),
            matches!(ending, Ending::Within(_)),
        );
        menu.add(
            "Most in N…",
            format!("Most matches in N {symbols} wins; overlaps count"),
            Action::Type(RaceField::MostIn),
            matches!(ending, Ending::MostIn(_)),
        );
        menu
    }

    fn prompt(&self, field: RaceField) -> Prompt<Action> {
        let prompt = |label, hint: &str| Prompt::new(Action::Type(field), label, hint);
        let source = &self.board.setup.source;
        let length_hint = format!("How many {}, such as 100.", source.kind().plural_noun());
        let examples = examples(source).join(" ");

        match field {
            RaceField::Patterns => prompt(
                "Patterns",
                &format!("One or more, of any lengths, as in {examples}."),
            ),
            RaceField::Pattern => {
                let hint = format!("A pattern of any length, or several, as in {examples}.");
                match self.board.row {
                    RaceRow::Pattern(at) => {
                        prompt("Pattern", &hint).with_text(&self.board.setup.patterns[at])
                    }
                    RaceRow::NoWinner | RaceRow::Add => prompt("New pattern", &hint),
                }
            }
            RaceField::Source(kind) => {
                let (label, hint) = source_prompt(kind);
                let is_worth_editing = kind == SourceKind::Symbols && source.kind() == kind;
                let text = is_worth_editing.then(|| source.symbol_list());
                prompt(label, hint).with_text(&text.unwrap_or_default())
            }
            RaceField::Within => prompt("Within", &length_hint),
            RaceField::MostIn => prompt("Most in", &length_hint),
        }
    }

    fn summary(&self) -> String {
        let symbols = self.board.setup.source.kind().plural_noun();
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

impl Screen for RaceScreen {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let can_remove =
            self.board.setup.patterns.len() > 1 && matches!(self.board.row, RaceRow::Pattern(_));
        vec![action::keys(
            can_remove,
            self.board.setup.source.as_coin().is_some(),
        )]
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["die", "dice", "letters", "wait"]
    }

    fn entries(&self, tab: &PenneyTab) -> Option<Entries> {
        Some(Entries {
            tab: tab.entries(),
            own: (!self.follows_pair).then(|| self.board.setup.clone()),
        })
    }

    fn restore(&mut self, tab: &mut PenneyTab, entries: Entries) {
        tab.restore(entries.tab);
        match entries.own {
            Some(setup) => self.show(setup),
            None => self.follows_pair = true,
        }
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        if let Err(mistake) = self.try_to(action, effects) {
            effects.refuse(mistake.message);
        }
        self.hand_back(tab);
        self.dialog(action)
    }

    fn typed(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Action::Type(field) = action else {
            return Ok(());
        };
        match typed {
            Typed::SoFar(text) => self.typing(field, text),
            Typed::Accepted(text) => {
                self.submit(field, text, effects)?;
                self.hand_back(tab);
                Ok(())
            }
            Typed::Cancelled(_) => {
                self.cancel_typing();
                Ok(())
            }
        }
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, _: Theme, effects: &mut Effects) {
        if self.follows_pair {
            self.follow_pair(tab, effects);
        } else {
            // The work on pairs would only hold the race up.
            tab.work
                .tasks()
                .into_iter()
                .for_each(AnyTask::drop_unfinished);
        }
        self.board.work.request(&self.board.setup, effects);
        self.board.watch.request(&self.board.setup.race, effects);

        let rows = self.board.rows();
        let at = self.board.position();
        self.board.row = rows[at];
        let page = page(&self.board, area);
        self.board.scroll.follow(at, rows.len(), page);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let RaceBoard { work, watch, .. } = &mut self.board;
        vec![&mut work.solving, &mut work.charting, &mut watch.dealing]
    }

    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        self.follows_pair |= self.left_on != Some((tab.game, tab.pair));
        tab.seek_legal_pair();
        None
    }

    fn leave(&mut self, tab: &mut PenneyTab) {
        self.left_on = Some((tab.game, tab.pair));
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

        let source = &self.board.setup.source;
        let mut summary = self.summary();
        if source.kind() == SourceKind::DeckLessPatterns {
            summary.push_str(", with their cards taken out");
        }

        Heading::new(summary)
            .setting("r", ending, Action::ListEndings)
            .setting("d", source_name(source), Action::ListSources)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if self.awaits_pair(tab) {
            return canvas.pending(area, tab.work.error());
        }

        let board = &self.board;
        if canvas.theme.is_figure {
            return figure::draw(board, canvas, area);
        }

        let places = RacePlaces::of(board, area);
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
    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        let answer = self.board.answer().filter(|_| !self.awaits_pair(tab))?;
        Some(match self.board.row.chance_in(answer) {
            Some(chance) if !self.board.setup.is_a_wait() => chance.fraction.clone(),
            _ => answer.exact_mean.clone(),
        })
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let answer = self.board.answer().filter(|_| !self.awaits_pair(tab))?;
        let report = RaceReport::new(&answer.race, &answer.odds);
        Some(Export::new(
            figure::file_name(&self.board.setup),
            "each pattern's exact chance, and the mean length",
            move |out| Ok(report.write(Format::Csv, out)?),
        ))
    }

    fn figure(&self, tab: &PenneyTab, _: Theme) -> Option<Figure> {
        figure::describe(&self.board).filter(|_| !self.awaits_pair(tab))
    }
}

/// Short enough for the header.
fn source_name(source: &Source) -> String {
    match (source.as_coin(), source.as_deck()) {
        (Some(Coin::FAIR), _) => "fair coin".into(),
        (Some(coin), _) => format!("{coin} heads"),
        (_, Some(deck)) => deck_name(deck),
        _ if source.kind() == SourceKind::Die => format!("{}-sided die", source.letters().len()),
        _ => shortened(&source.symbol_list(), LONGEST_NAME),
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

struct RacePlaces {
    why: Rect,
    list: Rect,
    /// The size of the cards in the list, and so the height of its rows.
    card: CardSize,
    figures: Rect,
    chart: Rect,
    deal: Rect,
}

impl RacePlaces {
    fn of(board: &RaceBoard, area: Rect) -> Self {
        let is_tall = area.height >= TALL;
        let air = u16::from(is_tall);
        let why_rows = why(board, area.width).map_or(0, |why| why.height() + air);
        let figure_rows = list::figures_height(board, area.width) + 2 * air;
        let deal_rows = match (deal::has_something_to_show(board), is_tall) {
            (false, _) => air,
            (true, true) => 7,
            (true, false) => 2,
        };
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
fn page(board: &RaceBoard, area: Rect) -> usize {
    let RacePlaces { list, card, .. } = RacePlaces::of(board, area);
    (list.height.saturating_sub(list::HEADING_ROWS) / card.height).into()
}

/// Why a famous race surprises.
fn why(board: &RaceBoard, width: u16) -> Option<Prose> {
    let preset = RacePreset::matching(&board.setup)?;
    Some(Prose::new(width).with(preset.why, Style::new().italic()))
}
