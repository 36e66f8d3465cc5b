//! The Bridge tab.

mod form;
mod plot;
mod view;

use ratatui::layout::Rect;

use super::action::{Action, cycled};
use super::effects::Effects;
use super::export::Export;
use super::jobs::{Delivery, Lane, Task};
use super::keymap::{self, Section};
use super::screen::Screen;
use super::widgets::Canvas;
use crate::bridge::{self, Answer, Claim, Facts, Hand, Seat, Solver, Suit, Who};
use crate::random::{self, Generator};
use crate::report;
use form::{FIELDS, Field, Form, Question};
use plot::{Plot, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chart {
    Points,
    Length,
    Shapes,
    Split,
}

const CHARTS: [Chart; 4] = [Chart::Points, Chart::Length, Chart::Shapes, Chart::Split];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Overlay {
    /// The chosen answer.
    Puzzle(usize),
    /// The chosen preset and seat.
    Presets(usize, Seat),
}

pub(super) struct BridgeTab {
    form: Form,
    field: usize,
    /// The field's text from before the prompt opened.
    before_typing: String,
    /// The last form that read without a mistake.
    question: Question,
    chart: Chart,
    who: Who,
    suit: Suit,
    /// `None` until the user sets it, for the likeliest number.
    missing: Option<usize>,
    is_cumulative: bool,
    is_logarithmic: bool,
    /// The value under the cursor. Until it is moved, the cursor rests on the likeliest one.
    cursor: Option<u32>,
    overlay: Option<Overlay>,
    /// The last chart that could be computed.
    plot: Option<Plot>,
    plotting: Task<(Question, Subject), Plot>,
    puzzle: Task<(), Vec<Answer>>,
    generator: Generator,
}

impl BridgeTab {
    pub(super) fn new(facts: &Facts, who: Who, seed: u64) -> Self {
        let mut tab = Self {
            form: Form::of(facts),
            field: 0,
            before_typing: String::new(),
            question: Question {
                facts: facts.clone(),
                ..Question::default()
            },
            chart: Chart::Points,
            who,
            suit: Suit::Spades,
            missing: None,
            is_cumulative: false,
            is_logarithmic: false,
            cursor: None,
            overlay: None,
            plot: None,
            plotting: Task::new(Lane::Visible),
            puzzle: Task::new(Lane::Sweep),
            generator: random::seeded(seed),
        };
        tab.keep_within_reach();
        tab
    }

    /// Facts on two other seats put the charted one out of reach, so the chart turns to one of those.
    fn keep_within_reach(&mut self) {
        let solver = Solver::new(&self.question.facts);
        let mut named = self.question.facts.claims().iter().map(Claim::who);
        if !solver.reaches(self.who)
            && let Some(who) = named.find(|&who| solver.reaches(who))
        {
            (self.who, self.cursor) = (who, None);
        }
    }

    /// The chart, unless it is left over from before a mistake.
    fn current_plot(&self) -> Option<&Plot> {
        self.plot
            .as_ref()
            .filter(|_| self.plotting.error().is_none())
    }

    fn subject(&self) -> Subject {
        match self.chart {
            Chart::Points => Subject::Points(self.who),
            Chart::Length => Subject::Length(self.who, self.suit),
            Chart::Shapes => Subject::Shapes(self.who.seat().unwrap_or(Seat::North)),
            Chart::Split => Subject::Split(self.suit, self.missing),
        }
    }

    /// The index of the column under the cursor.
    fn cursor_in(&self, plot: &Plot) -> usize {
        let columns = plot.columns.iter().enumerate();
        let nearest = match self.cursor {
            Some(value) => columns.min_by_key(|(_, column)| column.value.abs_diff(value)),
            None => columns
                .rev()
                .max_by_key(|(_, column)| &column.readings[0].1),
        };
        nearest.map_or(0, |(index, _)| index)
    }

    fn move_cursor(&mut self, action: Action) {
        let Some(plot) = &self.plot else { return };
        let to = if let Action::Bar(index) = action {
            Some(index)
        } else {
            action
                .turned()
                .in_list(self.cursor_in(plot), plot.columns.len(), 5)
        };
        self.cursor = to
            .and_then(|index| plot.columns.get(index))
            .map(|column| column.value)
            .or(self.cursor);
    }

    /// Puts `text` in a field, if the form then still reads.
    fn set(&mut self, field: usize, text: &str) -> Result<(), String> {
        let form = self.form.with(field, text);
        let question = form.read(field)?;
        // A known hand has one bar to show, so the chart turns to the partnership.
        let is_known = |question: &Question| {
            self.who
                .seat()
                .is_some_and(|seat| question.facts.hand(seat).len() == 13)
        };
        if is_known(&question) && !is_known(&self.question) && self.who == Seat::South.into() {
            (self.who, self.cursor) = (Who::NORTH_SOUTH, None);
        }
        (self.form, self.question) = (form, question);
        self.keep_within_reach();
        Ok(())
    }

    fn edit(&mut self, effects: &mut Effects) {
        self.before_typing = self.form.0[self.field].clone();
        effects.ask(
            FIELDS[self.field].name(),
            FIELDS[self.field].hint(),
            &self.before_typing,
        );
    }

    fn act_in_presets(
        &mut self,
        action: Action,
        (preset, seat): (usize, Seat),
        effects: &mut Effects,
    ) {
        let presets = bridge::presets();
        self.overlay = match action {
            Action::Left | Action::Right => Some(Overlay::Presets(
                preset,
                cycled(
                    &Seat::ALL,
                    seat,
                    if action == Action::Left { -1 } else { 1 },
                ),
            )),
            Action::Row(row) if row != preset && row < presets.len() => {
                Some(Overlay::Presets(row, seat))
            }
            Action::Confirm | Action::Row(_) => {
                self.field = 1 + seat as usize;
                self.set(self.field, presets[preset].1)
                    .unwrap_or_else(|error| effects.refuse(error));
                None
            }
            Action::Back => None,
            _ => Some(Overlay::Presets(
                action.in_list(preset, presets.len(), 1).unwrap_or(preset),
                seat,
            )),
        };
    }

    fn show(&mut self, chart: Chart) {
        (self.chart, self.cursor) = (chart, None);
    }
}

impl Screen for BridgeTab {
    fn keys(&self) -> Vec<&'static Section> {
        vec![match self.overlay {
            Some(Overlay::Presets(..)) => &keymap::PRESETS,
            Some(Overlay::Puzzle(_)) => &keymap::PUZZLE,
            None => &keymap::BRIDGE,
        }]
    }

    fn help(&self) -> (&'static str, &'static [&'static Section]) {
        (
            include_str!("../../../assets/help/bridge.txt"),
            &[&keymap::BRIDGE, &keymap::PRESETS],
        )
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::Type => self.overlay.is_none(),
            Action::Whose => self.chart != Chart::Split,
            Action::Suit => matches!(self.chart, Chart::Length | Chart::Split),
            Action::More | Action::Fewer => self.chart == Chart::Split,
            Action::ClearField => !self.form.0[self.field].is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        match (self.overlay, action) {
            (Some(Overlay::Presets(preset, seat)), _) => {
                self.act_in_presets(action, (preset, seat), effects)
            }
            (Some(Overlay::Puzzle(_)), Action::Back) => self.overlay = None,
            (_, Action::Answer(row)) => self.overlay = Some(Overlay::Puzzle(row)),
            (Some(Overlay::Puzzle(row)), _) => {
                let answers = self.puzzle.latest().map_or(0, Vec::len);
                self.overlay = Some(Overlay::Puzzle(
                    action.in_list(row, answers, answers).unwrap_or(row),
                ));
            }
            (_, Action::Up | Action::Down) => {
                self.field = action.in_list(self.field, FIELDS.len(), 1).unwrap_or(0)
            }
            (_, Action::Type) => self.edit(effects),
            (_, Action::Row(field)) => {
                self.field = field.min(FIELDS.len() - 1);
                self.edit(effects);
            }
            (_, Action::NextView) => self.show(cycled(&CHARTS, self.chart, 1)),
            (_, Action::PreviousView) => self.show(cycled(&CHARTS, self.chart, -1)),
            (_, Action::View(index)) => self.show(CHARTS[index % CHARTS.len()]),
            (_, Action::Whose) => {
                let [north, east, south, west, north_south, east_west] = Who::ALL;
                let ring = [south, north, east, west, north_south, east_west];
                let ring = if self.chart == Chart::Shapes {
                    &ring[..4]
                } else {
                    &[south, north_south, north, east, west, east_west]
                };
                (self.who, self.cursor) = (cycled(ring, self.who, 1), None);
            }
            (_, Action::Suit) => {
                (self.suit, self.missing) = (cycled(&Suit::ALL, self.suit, 1), None)
            }
            (_, Action::More | Action::Fewer) => {
                let shown = self.plot.as_ref().and_then(|plot| {
                    if let Subject::Split(_, missing) = plot.subject {
                        missing
                    } else {
                        None
                    }
                });
                let step = if action == Action::More { 1 } else { -1 };
                self.missing = self
                    .missing
                    .or(shown)
                    .map(|missing| missing.saturating_add_signed(step).min(13));
            }
            (_, Action::Cumulative) => self.is_cumulative ^= true,
            (_, Action::Logarithmic) => self.is_logarithmic ^= true,
            (_, Action::Puzzle) => self.overlay = Some(Overlay::Puzzle(0)),
            (_, Action::Presets) => {
                let seat = if let Field::About(who) = FIELDS[self.field] {
                    Who::ALL[who].seat()
                } else {
                    None
                };
                self.overlay = Some(Overlay::Presets(0, seat.unwrap_or(Seat::North)));
            }
            (_, Action::New) => {
                let hand = Hand::random(&mut self.generator).to_string();
                self.set(0, &hand).unwrap_or_else(|error| {
                    effects.refuse(format!("{hand} clashes with the other cards: {error}"))
                });
            }
            (_, Action::ClearField) => self
                .set(self.field, "")
                .unwrap_or_else(|error| effects.refuse(error)),
            (_, Action::ClearAll) => (self.form, self.question) = Default::default(),
            (_, Action::CopyCommand) => self
                .current_plot()
                .into_iter()
                .for_each(|plot| effects.copy(plot.command.clone())),
            _ => self.move_cursor(action),
        }
    }

    fn typing(&mut self, text: &str) -> Result<(), String> {
        self.set(self.field, text).or_else(|error| {
            if self.form.may_go_on(self.field, text) {
                Ok(())
            } else {
                Err(error)
            }
        })
    }

    fn submit(&mut self, text: &str, _effects: &mut Effects) -> Result<(), String> {
        self.set(self.field, text.trim())
    }

    fn cancel_typing(&mut self) {
        // It read before, so it reads now.
        let _ = self.set(self.field, &self.before_typing.clone());
    }

    fn complaint(&self) -> Option<&str> {
        self.plotting.error()
    }

    fn plan(&mut self, _area: Rect, effects: &mut Effects) {
        self.plotting.want(
            Some((self.question.clone(), self.subject())),
            effects,
            |(question, subject), progress, send| {
                Ok(Plot::of(&question, subject, progress).map(send)?)
            },
        );
        self.puzzle.want(Some(()), effects, |(), _, send| {
            Ok(bridge::puzzle().map(send)?)
        });
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.plotting.receive(delivery);
        self.puzzle.receive(delivery);
        self.plot = self.plotting.items.pop().or(self.plot.take());
    }

    fn progress(&self) -> Option<f64> {
        self.plotting.progress()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }

    /// The answer to what was asked, or else the chance that the chart shows under the cursor.
    fn exact_value(&self) -> Option<String> {
        if let Some(Overlay::Puzzle(row)) = self.overlay {
            return Some(self.puzzle.latest()?.get(row)?.chance.to_string());
        }
        let plot = self.current_plot()?;
        let reading = || {
            Some(&plot.columns.get(self.cursor_in(plot))?.readings[usize::from(self.is_cumulative)])
        };
        plot.answer
            .as_ref()
            .or_else(reading)
            .map(|(_, chance)| chance.to_string())
    }

    fn export(&self) -> Option<Export> {
        if matches!(self.overlay, Some(Overlay::Puzzle(_))) {
            return Some(Export::table(
                "bridge-odds".into(),
                "the answers",
                report::bridge::puzzle(self.puzzle.latest()?),
            ));
        }
        let plot = self.current_plot()?;
        Some(Export::table(
            format!("bridge-{}", plot.command.split(' ').nth(2)?),
            "the chart",
            plot.table.clone(),
        ))
    }
}
