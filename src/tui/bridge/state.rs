//! What the tab holds, and how it changes.

use super::action::View;
use super::form::{Field, Form, Question};
use super::plot::{Plot, Subject};
use crate::bridge::{self, Answer, Claim, Facts, Flaw, Hand, Seat, Solver, Suit, Who};
use crate::random::{self, Generator};
use crate::report::bridge::Query;
use crate::text::Mistake;
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task, cycled};

const BINS_IN_A_PAGE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Popup {
    Puzzle { row: usize },
    Presets { row: usize, seat: Seat },
}

pub(in crate::tui) struct BridgeTab {
    pub(super) form: Form,
    pub(super) field: Field,
    /// The last form that read without a mistake.
    pub(super) question: Question,
    pub(super) view: View,
    who: Who,
    suit: Suit,
    /// `None` until the user sets it, for the likeliest number.
    missing: Option<usize>,
    pub(super) is_cumulative: bool,
    pub(super) is_logarithmic: bool,
    /// The value under the cursor. Until it is moved, the cursor rests on the likeliest one.
    cursor: Option<u32>,
    pub(super) popup: Option<Popup>,
    /// The last chart that could be computed.
    pub(super) plot: Option<Plot>,
    pub(super) plotting: Task<(Question, Subject), Plot>,
    pub(super) puzzle: Task<(), Vec<Answer>>,
    generator: Generator,
}

impl BridgeTab {
    pub(in crate::tui) fn new(facts: &Facts, who: Who, seed: u64) -> Self {
        let mut tab = Self {
            form: Form::of(facts),
            field: Field::Hand,
            question: Question {
                facts: facts.clone(),
                ..Question::default()
            },
            view: View::Points,
            who,
            suit: Suit::Spades,
            missing: None,
            is_cumulative: false,
            is_logarithmic: false,
            cursor: None,
            popup: None,
            plot: None,
            plotting: Task::new(Lane::Visible),
            puzzle: Task::new(Lane::Sweep),
            generator: random::seeded(seed),
        };
        tab.keep_within_reach();
        tab
    }

    pub(super) fn subject(&self) -> Subject {
        match self.view {
            View::Points => Subject::Points(self.who),
            View::Length => Subject::Length(self.who, self.suit),
            View::Shapes => Subject::Shapes(self.who.seat().unwrap_or(Seat::North)),
            View::Splits => Subject::Split(self.suit, self.missing),
        }
    }

    /// The chart, unless it is left over from before a mistake.
    pub(super) fn current_plot(&self) -> Option<&Plot> {
        self.plot
            .as_ref()
            .filter(|_| self.plotting.error().is_none())
    }

    pub(super) fn open(&mut self, view: View) {
        self.view = view;
        self.cursor = None;
    }

    fn chart(&mut self, who: Who) {
        self.who = who;
        self.cursor = None;
    }

    pub(super) fn chart_next_who(&mut self) {
        let [north, east, south, west] = Seat::ALL.map(Who::from);
        let ring: &[Who] = match self.view {
            View::Shapes => &[south, north, east, west],
            _ => &[south, Who::NORTH_SOUTH, north, east, west, Who::EAST_WEST],
        };
        self.chart(cycled(ring, self.who, 1));
    }

    pub(super) fn chart_next_suit(&mut self) {
        self.suit = cycled(&Suit::ALL, self.suit, 1);
        self.missing = None;
    }

    pub(super) fn change_missing(&mut self, step: isize) {
        let shown = match self.plot.as_ref().map(|plot| &plot.query) {
            Some(&Query::Split { missing, .. }) => Some(missing),
            _ => None,
        };
        if let Some(missing) = self.missing.or(shown) {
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

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        let Some(plot) = &self.plot else { return };
        let to = motion.apply(self.cursor_in(plot), plot.bins.len(), BINS_IN_A_PAGE);
        self.cursor = plot.bins.get(to).map(|bin| bin.value);
    }

    pub(super) fn move_in_fields(&mut self, motion: Motion) {
        let fields = Field::all();
        let at = fields.iter().position(|&field| field == self.field);
        self.field = fields[motion.apply(at.unwrap_or(0), fields.len(), 1)];
    }

    /// Puts `text` in a field, if the form then still reads.
    pub(super) fn set(&mut self, field: Field, text: &str) -> Result<(), Mistake<Flaw>> {
        let form = self.form.with(field, text);
        let question = form.read(field)?;

        // A known hand has one bar to show, so the chart turns to the partnership.
        let knows_south = |question: &Question| question.facts.hand(Seat::South).is_full();
        if self.who == Seat::South.into() && knows_south(&question) && !knows_south(&self.question)
        {
            self.chart(Who::NORTH_SOUTH);
        }

        self.form = form;
        self.question = question;
        self.keep_within_reach();
        Ok(())
    }

    pub(super) fn set_or_refuse(&mut self, field: Field, text: &str, effects: &mut Effects) {
        if let Err(mistake) = self.set(field, text) {
            effects.refuse(mistake);
        }
    }

    /// Facts on two other seats put the charted one out of reach, so the chart turns to one of
    /// those.
    fn keep_within_reach(&mut self) {
        let solver = Solver::new(&self.question.facts);
        let mut named = self.question.facts.claims().iter().map(Claim::who);

        if !solver.reaches(self.who)
            && let Some(who) = named.find(|&who| solver.reaches(who))
        {
            self.chart(who);
        }
    }

    pub(super) fn deal_random_hand(&mut self, effects: &mut Effects) {
        let hand = Hand::random(&mut self.generator).to_string();
        if let Err(mistake) = self.set(Field::Hand, &hand) {
            effects.refuse(format!("{hand} clashes with the other cards: {mistake}"));
        }
    }

    pub(super) fn open_presets(&mut self) {
        let seat = match self.field {
            Field::About(who) => who.seat(),
            _ => None,
        };
        self.popup = Some(Popup::Presets {
            row: 0,
            seat: seat.unwrap_or(Seat::North),
        });
    }

    pub(super) fn move_in_presets(&mut self, motion: Motion) {
        if let Some(Popup::Presets { row, .. }) = &mut self.popup {
            *row = motion.apply(*row, bridge::presets().len(), 1);
        }
    }

    pub(super) fn turn_preset_seat(&mut self, motion: Motion) {
        if let Some(Popup::Presets { seat, .. }) = &mut self.popup {
            *seat = cycled(
                &Seat::ALL,
                *seat,
                if motion == Motion::Back { -1 } else { 1 },
            );
        }
    }

    pub(super) fn use_preset(&mut self, effects: &mut Effects) {
        if let Some(Popup::Presets { row, seat }) = self.popup.take() {
            self.field = Field::About(seat.into());
            self.set_or_refuse(self.field, bridge::presets()[row].terms, effects);
        }
    }

    pub(super) fn move_in_puzzle(&mut self, motion: Motion) {
        let answers = self.puzzle.latest().map_or(0, Vec::len);
        let at = match self.popup {
            Some(Popup::Puzzle { row }) => row,
            _ => 0,
        };
        self.popup = Some(Popup::Puzzle {
            row: motion.apply(at, answers, answers),
        });
    }
}
