//! What the tab holds, and how it changes.

use rand::Rng;

use super::action::View;
use super::bins::Bin;
use super::board_file::BoardFile;
use super::dealing::DealsView;
use super::form::{Field, Form, Question, Reading};
use super::honours::Honours;
use super::plot::{Measure, Plot, Subject};
use crate::Probability;
use crate::bridge::{Answer, Claim, Facts, Hand, Suit, Who};
use crate::random::{self, Generator};
use crate::report::bridge::Query;
use crate::text::Mistake;
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};

const BINS_IN_A_PAGE: usize = 5;
/// Seeds below this are short enough to read off the screen.
const SHORT_SEEDS: u64 = 1_000_000;

pub(in crate::tui) struct BridgeTab {
    pub(super) form: Form,
    /// The chosen one of the fields on the table.
    pub(super) field: Field,
    /// The last form that read without a mistake.
    pub(super) question: Question,
    /// The claims of that form, by field.
    pub(super) said: Vec<(Field, Claim)>,
    pub(super) board_file: BoardFile,
    pub(super) view: View,
    who: Who,
    /// Whether `who` was chosen since the facts last changed. If so it is charted, come what may.
    is_who_fresh: bool,
    pub(super) measure: Measure,
    pub(super) suit: Suit,
    /// `None` until the user sets it, for the likeliest number.
    pub(super) missing: Option<usize>,
    pub(super) is_cumulative: bool,
    pub(super) is_logarithmic: bool,
    /// The value under the cursor. Until it is moved, the cursor rests on the likeliest one.
    pub(super) cursor: Option<u32>,
    /// The chosen answer, while the puzzle is open.
    pub(super) puzzle_row: Option<usize>,
    /// The last chart that could be computed.
    pub(super) plot: Option<Plot>,
    pub(super) plotting: Task<(Question, Subject), Plot>,
    pub(super) honours: Honours,
    pub(super) dealing: DealsView,
    /// Finds the chance of what is asked.
    pub(super) asking: Task<(Facts, Vec<Claim>), Probability>,
    /// Finds the chance of the given claims.
    pub(super) weighing: Task<Facts, Probability>,
    pub(super) puzzle: Task<(), Vec<Answer>>,
    generator: Generator,
}

impl BridgeTab {
    pub(in crate::tui) fn new(
        facts: &Facts,
        board_file: BoardFile,
        who: Option<Who>,
        view: View,
        seed: u64,
    ) -> Self {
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
            view,
            who: who.unwrap_or(Who::NORTH_SOUTH),
            is_who_fresh: who.is_some(),
            measure: Measure::Points,
            suit: Suit::Spades,
            missing: None,
            is_cumulative: false,
            is_logarithmic: false,
            cursor: None,
            puzzle_row: None,
            plot: None,
            plotting: Task::new(Lane::Visible),
            honours: Honours::new(),
            dealing: DealsView::new(seed),
            // On threads of its own, so that neither it nor the view waits for the other.
            asking: Task::new(Lane::Sweep),
            weighing: Task::new(Lane::Visible),
            puzzle: Task::new(Lane::Visible),
            generator: random::seeded(seed),
        }
    }

    pub(super) fn said_in(&self, field: Field) -> impl Iterator<Item = &Claim> {
        let own = self.said.iter().filter(move |(own, _)| *own == field);
        own.map(|(_, claim)| claim)
    }

    pub(super) fn subject(&self) -> Subject {
        Subject {
            view: self.view,
            who: self.who,
            may_turn: !self.is_who_fresh,
            measure: self.measure,
            suit: self.suit,
            missing: self.missing,
        }
    }

    /// The chart, unless it is left over from before a mistake.
    pub(super) fn current_plot(&self) -> Option<&Plot> {
        self.plot
            .as_ref()
            .filter(|_| self.view.is_chart() && self.plotting.error().is_none())
    }

    /// The chart, unless it only stands in while the next one is computed.
    pub(super) fn finished_plot(&self) -> Option<&Plot> {
        self.current_plot()
            .filter(|_| self.plotting.progress().is_none())
    }

    pub(super) fn charted_who(&self) -> Who {
        self.current_plot().and_then(Plot::who).unwrap_or(self.who)
    }

    pub(super) fn charted_missing(&self) -> Option<usize> {
        self.missing
            .or(match self.plot.as_ref().map(|plot| &plot.query) {
                Some(&Query::Split { missing, .. }) => Some(missing),
                _ => None,
            })
    }

    pub(super) fn open(&mut self, view: View) {
        self.view = view;
        self.is_who_fresh = false;
        self.cursor = None;
        self.puzzle_row = None;
    }

    pub(super) fn chart_who(&mut self, who: Who) {
        self.who = who;
        self.is_who_fresh = true;
        self.cursor = None;
    }

    /// Only the Points view has controls and losers, so choosing them opens it.
    pub(super) fn chart_measure(&mut self, measure: Measure) {
        if measure != Measure::Points && self.view != View::Points {
            self.open(View::Points);
        }
        if measure != self.measure {
            self.measure = measure;
            self.cursor = None;
        }
    }

    pub(super) fn deal_from_a_new_seed(&mut self) {
        self.dealing
            .use_seed(self.generator.random_range(0..SHORT_SEEDS));
    }

    pub(super) fn chart_suit(&mut self, suit: Suit) {
        self.suit = suit;
        self.missing = None;
    }

    pub(super) fn change_missing(&mut self, step: isize) {
        if let Some(missing) = self.charted_missing() {
            self.missing = Some(missing.saturating_add_signed(step).min(Hand::FULL));
        }
    }

    /// The index of the bin under the cursor.
    pub(super) fn cursor_in(&self, plot: &Plot) -> usize {
        let bins = plot.bins.iter().enumerate();
        let nearest = match self.cursor {
            Some(value) => bins.min_by_key(|(_, bin)| bin.value.abs_diff(value)),
            None => bins.rev().max_by_key(|(_, bin)| &bin.exactly.chance),
        };
        nearest.map_or(0, |(index, _)| index)
    }

    pub(super) fn bin_under_cursor(&self) -> Option<&Bin> {
        let plot = self.current_plot()?;
        plot.bins.get(self.cursor_in(plot))
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        let Some(plot) = &self.plot else { return };
        let to = motion.apply(self.cursor_in(plot), plot.bins.len(), BINS_IN_A_PAGE);
        self.cursor = plot.bins.get(to).map(|bin| bin.value);
    }

    pub(super) fn move_in_fields(&mut self, motion: Motion) {
        let fields = Field::on_the_table();
        let at = fields.iter().position(|&field| field == self.field);
        self.field = fields[motion.apply(at.unwrap_or(0), fields.len(), 1)];
    }

    /// The settings' fields do not lie on the table, so the choice there stays as it is.
    pub(super) fn choose_field(&mut self, field: Field) {
        if Field::on_the_table().contains(&field) {
            self.field = field;
        }
    }

    /// Puts `text` in a field, if the form then still reads.
    pub(super) fn set(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        self.use_form(self.form.with(field, text), field)
    }

    pub(super) fn use_form(&mut self, form: Form, edited: Field) -> Result<(), Mistake> {
        let Reading { question, said } = form.read(edited)?;
        if question.facts != self.question.facts {
            self.is_who_fresh = false;
        }

        self.form = form;
        self.question = question;
        self.said = said;
        Ok(())
    }

    pub(super) fn deal_random_hand(&mut self, effects: &mut Effects) {
        let hand = Hand::random(&mut self.generator).to_string();
        if let Err(mistake) = self.set(Field::SOUTH, &hand) {
            effects.refuse(format!("{hand} clashes with the other cards: {mistake}"));
        }
    }

    pub(super) fn move_in_puzzle(&mut self, motion: Motion) {
        let answers = self.puzzle.latest().map_or(0, Vec::len);
        self.puzzle_row = Some(motion.apply(self.puzzle_row.unwrap_or(0), answers, answers));
    }
}
