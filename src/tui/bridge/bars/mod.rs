//! A bar chart with a cursor, beside the facts.

mod columns;
mod picture;
mod plot;

use ratatui::layout::Rect;

use super::export::{figure_of, file_name};
use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Question};
use super::readout::{command_key, draw_command};
use super::tab::BridgeTab;
use crate::Progress;
use crate::bridge::Error;
use crate::report::Format;
use crate::report::bridge::Query;
use crate::text::{Mistake, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Lane, Motion, Prompt, Section, Task, Typed, keys,
};
use crate::tui::widgets::Canvas;
use picture::{ChartPicture, ChartPlaces};

pub use plot::Plot;

const BINS_IN_A_PAGE: usize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveCursor(Motion),
    /// With the cursor to go back to.
    TypeCursor(Option<u32>),
    ToggleCumulative,
    ToggleLogarithmic,
    CopyCommand,
}

/// The chart of a subject, `S`, under the facts.
pub struct Bars<S> {
    pub task: Task<(Question, S), Plot>,
    /// The value under the cursor. Until it is moved, the cursor rests on the likeliest one.
    pub cursor: Option<u32>,
}

impl<S: PartialEq + Clone + Send + 'static> Bars<S> {
    pub fn new() -> Self {
        Self {
            task: Task::with_stand_in(Lane::Visible),
            cursor: None,
        }
    }

    /// The chart, unless it is left over from before a mistake.
    pub fn current_plot(&self) -> Option<&Plot> {
        self.task.shown().filter(|_| self.task.error().is_none())
    }

    /// The index of the bin under the cursor.
    fn cursor_in(&self, plot: &Plot) -> usize {
        let bins = plot.bins.iter().enumerate();
        let nearest = match self.cursor {
            Some(value) => bins.min_by_key(|(_, bin)| bin.value.abs_diff(value)),
            None => bins.rev().max_by_key(|(_, bin)| &bin.exactly.chance),
        };
        nearest.map_or(0, |(index, _)| index)
    }

    pub fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let own = Section::new("Along the chart")
            .left_right(Action::MoveCursor, "Move the cursor along the chart")
            .footer("bar")
            .pages(Action::MoveCursor)
            .bind(
                keys::DIGITS,
                Action::TypeCursor(self.cursor),
                "Type the value to put the cursor on",
            )
            .up_down(
                |motion| Action::Facts(facts::Action::MoveInFields(motion)),
                CHOOSE_A_FIELD,
            )
            .footer("seat")
            .bind(
                [],
                Action::ToggleCumulative,
                "Chart \"at least\" or \"exactly\" (cumulative)",
            )
            .bind(
                [],
                Action::ToggleLogarithmic,
                "Logarithmic scale, to see the tail",
            );
        vec![
            own,
            tab.table.keys(true).map(Action::Facts),
            command_key(Action::CopyCommand).when(self.task.finished().is_some()),
        ]
    }

    /// `label` names the values along the chart, in the prompt for one.
    pub fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        label: &'static str,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Facts(action) => return Some(tab.act(action, effects)?.map(Action::Facts)),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::TypeCursor(_) => {
                let largest = self.task.shown()?.bins.last()?.value;
                return Some(Dialog::Prompt(Prompt::for_number(
                    action,
                    label,
                    largest.into(),
                )));
            }
            Action::ToggleCumulative => tab.style.is_cumulative = !tab.style.is_cumulative,
            Action::ToggleLogarithmic => tab.style.is_logarithmic = !tab.style.is_logarithmic,
            Action::CopyCommand => effects.copy(self.command(tab)?),
        }
        None
    }

    pub fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
    ) -> Result<(), Mistake> {
        match (action, typed) {
            (Action::Facts(action), _) => tab.table.typed(action, typed)?,
            (Action::TypeCursor(before), Typed::Cancelled(_)) => self.cursor = before,
            (Action::TypeCursor(before), Typed::SoFar(text) | Typed::Accepted(text)) => {
                self.type_cursor(text.trim_end(), before)?
            }
            _ => {}
        }
        Ok(())
    }

    pub fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(tab.enter()?.map(Action::Facts))
    }

    fn move_cursor(&mut self, motion: Motion) {
        let Some(plot) = self.task.shown() else {
            return;
        };
        let to = motion.apply(self.cursor_in(plot), plot.bins.len(), BINS_IN_A_PAGE);
        self.cursor = plot.bins.get(to).map(|bin| bin.value);
    }

    /// A value that is not on the chart leaves the cursor from `before` the typing.
    fn type_cursor(&mut self, text: &str, before: Option<u32>) -> Result<(), Mistake> {
        self.cursor = before;
        let typed = whole_number(text)?;
        let bins = self.task.shown().map_or(&[][..], |plot| &plot.bins);

        let bin = bins.iter().find(|bin| u64::from(bin.value) == typed);
        let bin =
            bin.ok_or_else(|| Mistake::refusal(format!("the chart has no bar at {typed}")))?;
        self.cursor = Some(bin.value);
        Ok(())
    }

    /// Asks for the chart of `subject`, which `plot` makes in the background.
    pub fn plan(
        &mut self,
        tab: &mut BridgeTab,
        subject: S,
        plot: fn(Question, S, &Progress) -> Result<Plot, Error>,
        effects: &mut Effects,
    ) {
        let wanted = Some((tab.table.unasked(), subject));
        self.task.want(
            wanted,
            effects,
            move |(question, subject), progress, send| {
                send(plot(question, subject, progress)?);
                Ok(())
            },
        );
        tab.table.plan(&self.task, effects);
    }

    pub fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            let picture = ChartPicture {
                plot: self.task.finished(),
                error: None,
                cursor: 0,
                style: tab.style,
            };
            return canvas.nested(Action::MoveCursor, |canvas| {
                picture.draw_figure(canvas, area)
            });
        }

        let notes = Notes {
            explains_outline: self.current_plot().is_some_and(Plot::is_conditional),
            ..Notes::default()
        };
        let area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        let plot = self.task.shown();
        let mut places = ChartPlaces::of(area, plot);
        if !tab.table.is_in_use() {
            places.use_the_invitations_row();
        }

        let picture = ChartPicture {
            plot,
            error: self.task.error(),
            cursor: plot.map_or(0, |plot| self.cursor_in(plot)),
            style: tab.style,
        };
        canvas.nested(Action::MoveCursor, |canvas| picture.draw(canvas, &places));
        draw_command(
            canvas,
            places.command,
            self.command(tab),
            Action::CopyCommand,
        );
    }

    /// What gives the chart, and the answer to what is asked, on the command line.
    fn command(&self, tab: &BridgeTab) -> Option<String> {
        let Question { facts, asked, .. } = &tab.table.question;
        Some(
            self.task
                .finished()?
                .query
                .command_line_with_chance(facts, asked),
        )
    }

    pub fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        let bin = self
            .task
            .finished()
            .and_then(|plot| plot.bins.get(self.cursor_in(plot)));
        let reading = bin.map(|bin| {
            if tab.style.is_cumulative {
                &bin.cumulative
            } else {
                &bin.exactly
            }
        });
        tab.table.answer_or(reading.map(|reading| &reading.chance))
    }

    pub fn figure(&self, tab: &BridgeTab) -> Option<Figure> {
        let plot = self.task.finished()?;
        let figure = figure_of(tab, &view_name(plot), picture::figure_size(plot));
        Some(match plot.is_conditional() {
            true => figure.key("⠒⠒", "the chart with no facts"),
            false => figure,
        })
    }

    pub fn export(&self, tab: &BridgeTab) -> Option<Export> {
        let plot = self.task.finished()?;
        let name = file_name(tab, &view_name(plot));
        let finding = plot.finding.clone();
        let what = match plot.who() {
            Some(who) => format!("the whole chart of {}'s {}", who.name(), plot.unit()),
            None => "the whole chart".into(),
        };
        Some(Export::new(name, what, move |out| {
            Ok(finding.write_rows(Format::Csv, out)?)
        }))
    }
}

/// `points-of-North-South`, or `length-spades-of-West`.
fn view_name(plot: &Plot) -> String {
    let mut name = plot.query.command_name().to_owned();
    if let Query::Length(_, suit) = plot.query {
        name += &format!("-{suit}");
    }
    if let Some(who) = plot.who() {
        name += &format!("-of-{}", who.name());
    }
    name
}
