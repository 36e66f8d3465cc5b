//! The facts on the table, what is asked of them, and the keys and dialogs that change both.

use crossterm::event::KeyCode::{Char, Delete};

use super::board_file::BoardFile;
use super::form::{Field, Form, FormReading, Question};
use crate::Probability;
use crate::bridge::{self, Claim, Facts, Hand, Preset, Seat, Solver, System};
use crate::random::Generator;
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Key, Lane, Menu, Motion, Prompt, Section, Task, Typed, keys,
};

/// The help for the arrows that a screen gives to [`Action::MoveInFields`].
pub const CHOOSE_A_FIELD: &str = "Choose a seat, a side, the whole deal or Ask";

#[derive(Clone, Copy)]
pub enum Action {
    MoveInFields(Motion),
    ClosePanel,
    EditChosenField,
    EditField(Field),
    /// Puts this text in a field.
    Fill(Field, &'static str),
    /// Adds a preset, by its place in the list, to a seat's field.
    AddCall(Seat, usize),
    ClearChosenField,
    ClearAllFields,
    DealRandomHand,
    ListPresets,
    ListBoards,
    /// By its index in the file.
    UseBoard(usize),
}

/// All that has been entered on the table, for undo.
#[derive(Clone, PartialEq)]
pub struct Entries {
    form: Form,
    board: Option<usize>,
}

pub struct FactsTable {
    /// Changed only by `use_form`, which keeps `question` and `said` in step.
    form: Form,
    /// The chosen one of the fields on the table.
    pub field: Field,
    /// The last form that read without a mistake.
    pub question: Question,
    /// The claims of that form, by field.
    said: Vec<(Field, Claim)>,
    pub board_file: BoardFile,
    /// Finds the chance of what is asked.
    pub asking: Task<(Facts, Vec<Claim>), Probability>,
    /// Finds the chance of the given claims.
    weighing: Task<Facts, Probability>,
}

impl FactsTable {
    pub fn new(facts: &Facts, board_file: BoardFile) -> Self {
        let form = Form::of(facts);
        Self {
            said: form.read(Field::Deal).unwrap_or_default().said,
            form,
            field: Field::SOUTH,
            question: Question {
                facts: facts.clone(),
                ..Question::default()
            },
            board_file,
            // On threads of its own, so that neither it nor the view waits for the other.
            asking: Task::new(Lane::Sweep),
            weighing: Task::new(Lane::Visible),
        }
    }

    pub fn text(&self, field: Field) -> &str {
        self.form.text(field)
    }

    pub fn entries(&self) -> Entries {
        Entries {
            form: self.form.clone(),
            board: self.board_file.chosen,
        }
    }

    /// Chooses a field that changes, so that the change can be seen.
    pub fn restore(&mut self, Entries { form, board }: Entries) {
        let has_changed = |&field: &Field| form.text(field) != self.text(field);
        let mut fields = [self.field].into_iter().chain(Field::on_the_table());
        self.field = fields.find(has_changed).unwrap_or(self.field);

        if self.use_form(form, Field::Deal).is_ok() {
            self.board_file.chosen = board;
        }
    }

    fn has_text(&self) -> bool {
        let mut fields = Field::on_the_table().into_iter();
        fields.any(|field| !self.text(field).is_empty())
    }

    /// Whether there is a fact or a question to show, or a field has been chosen for one.
    pub fn is_in_use(&self) -> bool {
        self.has_text() || self.field != Field::SOUTH
    }

    pub fn said_in(&self, field: Field) -> impl Iterator<Item = &Claim> {
        let own = self.said.iter().filter(move |(own, _)| *own == field);
        own.map(|(_, claim)| claim)
    }

    pub fn call_name(&self, field: Field, claim: &Claim) -> Option<&str> {
        self.form.call_name(field, claim)
    }

    /// The seat and the name of the chosen call that a given `claim` came from.
    pub fn call_behind(&self, claim: &Claim) -> Option<(Seat, &str)> {
        let who = claim.about()?;
        Some((who.seat()?, self.call_name(Field::About(who), claim)?))
    }

    /// A given `claim` in words, after the name of its call if it has one.
    pub fn fact_in_words(&self, claim: &Claim) -> String {
        let words = claim.in_words();
        match self.call_behind(claim) {
            Some((seat, name)) => format!("{}'s call is {name} ({words})", seat.name()),
            None => words,
        }
    }

    /// The chance of the claims asked about.
    pub fn answer(&self) -> Option<&Probability> {
        self.asking.latest()
    }

    /// The chance of the given claims.
    pub fn likelihood(&self) -> Option<&Probability> {
        self.weighing.latest()
    }

    /// What the copy key copies: the answer if anything is asked, and else the screen's `own` value.
    pub fn answer_or(&self, own: Option<&Probability>) -> Option<String> {
        let chance = if self.question.asked.is_empty() {
            own
        } else {
            self.answer()
        };
        chance.map(Probability::to_string)
    }

    /// The question of a chart. What is asked is no part of it, so it stays while Ask is typed.
    pub fn unasked(&self) -> Question {
        Question {
            asked: Vec::new(),
            ..self.question.clone()
        }
    }

    // Keys.

    /// `offers_ask` is whether the footer has room for that key.
    pub fn keys(&self, offers_ask: bool) -> Section<Action> {
        self.keys_of_panel(self.is_in_use(), offers_ask)
    }

    /// The same for a screen that may hold the panel open while it is not in use.
    pub fn keys_of_panel(&self, is_open: bool, offers_ask: bool) -> Section<Action> {
        Section::new("Facts")
            .bind(
                keys::ENTER,
                Action::EditChosenField,
                "Type what is known, in the chosen field",
            )
            .also(Key::Paste)
            .footer("facts")
            .bind(
                'a',
                Action::EditField(Field::Ask),
                "Ask the chance of a claim",
            )
            .footer_if(offers_ask, "ask")
            .bind(
                'p',
                Action::ListPresets,
                "Add a common call to what is known of a seat",
            )
            .found_by(["auction", "bidding", "bids", "presets", "opening"])
            .when(self.caller().is_some())
            .bind('f', Action::ListBoards, "Choose a board from the file")
            .when(self.board_file.has_a_choice())
            .bind(
                [Char('x'), Delete],
                Action::ClearChosenField,
                "Clear the chosen field",
            )
            .when(!self.text(self.field).is_empty())
            .bind(keys::ESCAPE, Action::ClosePanel, "Close the empty panel")
            .when(is_open && !self.has_text())
            .footer("close")
            .unlisted()
            .bind([], Action::ClearAllFields, "Clear all facts")
            .when(self.has_text())
            .bind([], Action::DealRandomHand, "Deal South a random hand")
            .bind(
                [],
                Action::EditField(Field::Deal),
                "Type what is known of the whole deal",
            )
    }

    pub fn act(
        &mut self,
        action: Action,
        generator: &mut Generator,
        effects: &mut Effects,
    ) -> Result<Option<Dialog<Action>>, Mistake> {
        match action {
            Action::MoveInFields(motion) => self.move_in_fields(motion),
            Action::ClosePanel => self.field = Field::SOUTH,
            Action::EditField(field) => self.choose_field(field),
            Action::Fill(field, text) => {
                self.choose_field(field);
                self.set(field, text)?;
            }
            Action::AddCall(seat, place) => {
                if let Some(preset) = bridge::presets(&self.question.facts).get(place) {
                    self.add_call(seat, preset.clone())?;
                }
            }
            Action::ClearChosenField => self.set(self.field, "")?,
            Action::ClearAllFields => self.use_form(self.form.cleared(), self.field)?,
            Action::UseBoard(index) => self.use_board(index)?,
            Action::DealRandomHand => self.deal_random_hand(generator, effects),
            Action::EditChosenField | Action::ListPresets | Action::ListBoards => {}
        }
        Ok(self.dialog(action))
    }

    pub fn typed(&mut self, action: Action, typed: Typed) -> Result<(), Mistake> {
        let Action::EditField(field) = action else {
            return Ok(());
        };
        match typed {
            Typed::SoFar(text) | Typed::Cancelled(text) => self.set(field, text),
            Typed::Accepted(text) => self.set(field, text.trim_end()).inspect_err(|_| {
                // The answer to the start of a refused question would pass for its answer.
                if field == Field::Ask {
                    drop(self.set(field, ""));
                }
            }),
        }
    }

    /// Joins `call` to the seat's cards and to all else that was typed there. It replaces only
    /// the call that was added before.
    pub fn add_call(&mut self, seat: Seat, call: Preset) -> Result<(), Mistake> {
        let field = Field::About(seat.into());
        self.use_form(self.form.with_call(seat, call), field)?;
        self.field = field;
        Ok(())
    }

    pub fn use_system(&mut self, system: System) -> Result<(), Mistake> {
        self.use_form(self.form.clone().with_system(system), Field::Deal)
    }

    /// The chosen seat, or the next if all its cards are known and a call could say no more.
    fn caller(&self) -> Option<Seat> {
        let chosen = match self.field {
            Field::About(who) => who.seat(),
            _ => None,
        };
        let others = [Seat::North, Seat::West, Seat::East, Seat::South];
        let mut seats = chosen.into_iter().chain(others);
        seats.find(|&seat| !self.question.facts.hand(seat).is_full())
    }

    fn move_in_fields(&mut self, motion: Motion) {
        let fields = Field::on_the_table();
        let at = fields.iter().position(|&field| field == self.field);
        self.field = fields[motion.apply(at.unwrap_or(0), fields.len(), 1)];
    }

    /// The settings' fields do not lie on the table, so the choice there stays as it is.
    fn choose_field(&mut self, field: Field) {
        if Field::on_the_table().contains(&field) {
            self.field = field;
        }
    }

    /// Puts `text` in a field, if the form then still reads.
    fn set(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        self.use_form(self.form.with(field, text), field)
    }

    fn use_form(&mut self, form: Form, edited: Field) -> Result<(), Mistake> {
        let FormReading { question, said } = form.read(edited)?;

        self.form = form;
        self.question = question;
        self.said = said;
        Ok(())
    }

    fn deal_random_hand(&mut self, generator: &mut Generator, effects: &mut Effects) {
        let hand = Hand::random(generator).to_string();
        if let Err(mistake) = self.set(Field::SOUTH, &hand) {
            effects.refuse(format!("{hand} clashes with the other cards: {mistake}"));
        }
    }

    /// Facts go with the board that they were given for. So the first board joins what is on the
    /// table, and a later one replaces it.
    fn use_board(&mut self, index: usize) -> Result<(), Mistake> {
        let file = &self.board_file;
        let mut facts = Facts::default();
        facts.read_hand(Seat::South, &file.boards.deal(index))?;
        facts.keep_only(&file.seen);
        facts.set_scale(self.question.facts.scale());
        facts.set_system(self.question.facts.system().clone());

        if file.chosen.is_none() {
            for (seat, _) in self.question.facts.known_hands() {
                facts.read_hand(seat, &self.question.facts.spelled_hand(seat))?;
            }
            for claim in self.question.facts.claims() {
                facts.add_claim(claim.clone());
            }
        }

        self.use_form(Form::of(&facts), self.field)?;
        self.board_file.chosen = Some(index);
        Ok(())
    }

    // Dialogs.

    /// The list of boards, if the file has several and none was named.
    pub fn opening_dialog(&self) -> Option<Dialog<Action>> {
        let file = &self.board_file;
        self.dialog(Action::ListBoards)
            .filter(|_| file.has_a_choice() && file.chosen.is_none())
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Action>> {
        Some(match action {
            Action::EditChosenField => Dialog::Prompt(self.prompt(self.field)),
            Action::EditField(field) => Dialog::Prompt(self.prompt(field)),
            Action::ListBoards => Dialog::Menu(self.board_file.menu(Action::UseBoard)),
            Action::ListPresets => Dialog::Menu(self.presets_menu(self.caller()?)),
            _ => return None,
        })
    }

    fn prompt(&self, field: Field) -> Prompt<Action> {
        let prompt = Prompt::new(Action::EditField(field), field.name(), field.hint())
            .with_text(self.form.text(field));
        match field {
            Field::Scale | Field::Vacant => prompt,
            Field::About(_) | Field::Deal | Field::Ask => {
                prompt.completing(bridge::vocabulary::completions)
            }
        }
    }

    fn presets_menu(&self, seat: Seat) -> Menu<Action> {
        let field = Field::About(seat.into());

        let mut menu = Menu::new(format!(
            "What {} called (a hand makes the first opening that it fits)",
            seat.name()
        ))
        .searchable();
        for (place, preset) in bridge::presets(&self.question.facts)
            .into_iter()
            .enumerate()
        {
            let is_current = self.form.text(field).ends_with(&preset.terms);
            menu.add(
                preset.name,
                preset.about,
                Action::AddCall(seat, place),
                is_current,
            );
        }
        menu
    }

    // Work.

    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.asking, &mut self.weighing]
    }

    /// `view` is the open screen's own work.
    pub fn plan(&mut self, view: &dyn AnyTask, effects: &mut Effects) {
        self.plan_answer(effects);
        self.plan_likelihood(view, effects);
    }

    fn plan_answer(&mut self, effects: &mut Effects) {
        let Question { facts, asked, .. } = &self.question;
        let wanted = (!asked.is_empty()).then(|| (facts.clone(), asked.clone()));

        self.asking
            .want(wanted, effects, |(facts, asked), progress, send| {
                send(Solver::with_progress(&facts, progress).chance(&asked)?);
                Ok(())
            });
    }

    /// It is a count of its own and only a note, so it starts once the view is done.
    fn plan_likelihood(&mut self, view: &dyn AnyTask, effects: &mut Effects) {
        let facts = &self.question.facts;

        let is_view_done = view.progress().is_none() && view.error().is_none();
        let is_due = is_view_done || self.weighing.is_for(facts);
        let wanted = (is_due && !facts.claims().is_empty()).then(|| facts.clone());

        self.weighing
            .want(wanted, effects, |facts, progress, send| {
                send(Solver::with_progress(&facts, progress).likelihood()?);
                Ok(())
            });
    }
}
