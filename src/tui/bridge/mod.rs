//! The Bridge tab.

mod action;
mod bins;
mod board_file;
mod dialogs;
mod form;
mod plot;
mod state;
mod view;

use ratatui::layout::Rect;

use super::shell::{
    AnyTask, Complaint, Delivery, Dialog, Effects, Export, Heading, Section, Tab, cycled,
};
use super::widgets::{Canvas, Theme};
use crate::bridge::{self, Flaw};
use crate::report::Format;
use crate::report::bridge::PuzzleRow;
use crate::text::{Mistake, whole_number};
use action::Action;
use dialogs::Typed;
use plot::Plot;

pub(crate) use action::View;
pub(crate) use board_file::BoardFile;
pub(super) use state::BridgeTab;

impl BridgeTab {
    fn try_to(&mut self, action: Action, effects: &mut Effects) -> Result<(), Mistake<Flaw>> {
        match action {
            Action::OpenView(view) => self.open(view),
            Action::NextView => self.open(cycled(&View::ALL, self.view, 1)),
            Action::PreviousView => self.open(cycled(&View::ALL, self.view, -1)),
            Action::ChartWho(who) => self.chart_who(who),
            Action::ChartSuit(suit) => self.chart_suit(suit),
            Action::SetMissing(missing) => self.missing = Some(missing),
            Action::MoreMissing => self.change_missing(1),
            Action::FewerMissing => self.change_missing(-1),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::ToggleCumulative => self.is_cumulative = !self.is_cumulative,
            Action::ToggleLogarithmic => self.is_logarithmic = !self.is_logarithmic,
            Action::CopyCommand => {
                if let Some(plot) = self.finished_plot() {
                    effects.copy(plot.command());
                }
            }

            Action::MoveInFields(motion) => self.move_in_fields(motion),
            Action::EditField(field) => self.choose_field(field),
            Action::Fill(field, text) => {
                self.choose_field(field);
                self.set(field, text)?;
            }
            Action::ClearChosenField => self.set(self.field, "")?,
            Action::ClearAllFields => self.use_form(self.form.cleared(), self.field)?,
            Action::UseBoard(index) => self.use_board(index)?,
            Action::DealRandomHand => self.deal_random_hand(effects),

            Action::OpenPuzzle => self.puzzle_row = Some(0),
            Action::MoveInPuzzle(motion) => self.move_in_puzzle(motion),
            Action::ClosePuzzle => self.puzzle_row = None,

            // These only open a dialog.
            Action::EditChosenField
            | Action::TypeCursor
            | Action::ListWhose
            | Action::ListSuits
            | Action::ListMissing
            | Action::ListScales
            | Action::ListSplitBases
            | Action::ListBoards
            | Action::ListPresets => {}
        }
        Ok(())
    }

    /// A value that is not on the chart leaves the cursor from `before` the typing.
    fn type_cursor(&mut self, text: &str, before: Option<u32>) -> Result<(), Complaint> {
        self.cursor = before;
        let typed = whole_number(text)?;
        let bins = self.plot.as_ref().map_or(&[][..], |plot| &plot.bins);

        let bin = bins.iter().find(|bin| u64::from(bin.value) == typed);
        let bin = bin.ok_or_else(|| Complaint::new(format!("the chart has no bar at {typed}")))?;
        self.cursor = Some(bin.value);
        Ok(())
    }
}

impl Tab for BridgeTab {
    type Action = Action;
    type Field = Typed;

    const HELP: &'static str = include_str!("../../../assets/help/bridge.txt");

    fn keys(&self) -> Vec<Section<Action>> {
        match self.puzzle_row {
            Some(_) => vec![action::puzzle_keys()],
            None => vec![action::chart_keys()],
        }
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        vec![action::chart_keys(), action::puzzle_keys()]
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::OpenView(_) | Action::NextView | Action::PreviousView => true,
            Action::ClosePuzzle | Action::MoveInPuzzle(_) => self.puzzle_row.is_some(),
            _ if self.puzzle_row.is_some() => false,
            Action::ListBoards => self.board_file.has_a_choice(),
            Action::ListWhose => self.view != View::Splits,
            Action::ListSuits => matches!(self.view, View::Length | View::Splits),
            Action::MoreMissing | Action::FewerMissing | Action::ListSplitBases => {
                self.view == View::Splits
            }
            Action::ClearChosenField => !self.form.text(self.field).is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        if let Err(mistake) = self.try_to(action, effects) {
            effects.refuse(mistake);
        }
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Self>> {
        self.dialog_for(action)
    }

    fn opening_action(&self) -> Option<Action> {
        let file = &self.board_file;
        (file.has_a_choice() && file.chosen.is_none()).then_some(Action::ListBoards)
    }

    fn paste_action(&self) -> Action {
        Action::EditChosenField
    }

    fn digit_action(&self) -> Option<Action> {
        Some(Action::TypeCursor)
    }

    fn typing(&mut self, typed: Typed, text: &str) -> Result<(), Complaint> {
        match typed {
            Typed::Fact(field) => {
                let verdict = self.set(field, text);
                // `5-5` may be on its way to `5-5-2-1`.
                self.warnings.clear();
                Ok(verdict?)
            }
            Typed::Cursor(before) => self.type_cursor(text, before),
        }
    }

    fn submit(
        &mut self,
        typed: Typed,
        text: &str,
        _effects: &mut Effects,
    ) -> Result<(), Complaint> {
        match typed {
            Typed::Fact(field) => Ok(self.set(field, text.trim_end())?),
            Typed::Cursor(before) => self.type_cursor(text.trim_end(), before),
        }
    }

    fn cancel_typing(&mut self, typed: Typed, original: &str) {
        match typed {
            Typed::Cursor(before) => self.cursor = before,
            // It read before, so it reads now.
            Typed::Fact(field) => drop(self.set(field, original)),
        }
    }

    fn plan(&mut self, _area: Rect, _theme: Theme, effects: &mut Effects) {
        let charted = (self.question.clone(), self.subject());
        self.plotting.want(
            Some(charted),
            effects,
            |(question, subject), progress, send| {
                send(Plot::of(question, subject, progress)?);
                Ok(())
            },
        );

        self.puzzle
            .want(self.puzzle_row.map(drop), effects, |(), _, send| {
                send(bridge::puzzle()?);
                Ok(())
            });
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.plotting.receive(delivery);
        self.puzzle.receive(delivery);
        if let Some(plot) = self.plotting.items.pop() {
            self.plot = Some(plot);
        }
    }

    fn progress(&self) -> Option<f64> {
        self.plotting.progress().or(self.puzzle.progress())
    }

    fn heading(&self, _theme: Theme) -> Heading<Action> {
        view::heading(self)
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    /// The answer to what was asked, or else the chance that the chart shows under the cursor.
    fn exact_value(&self) -> Option<String> {
        if let Some(row) = self.puzzle_row {
            return Some(self.puzzle.latest()?.get(row)?.chance.to_string());
        }

        let bin = self.bin_under_cursor()?;
        let under_cursor = if self.is_cumulative {
            &bin.cumulative
        } else {
            &bin.exactly
        };
        let answer = self.finished_plot()?.answer.as_ref();
        Some(answer.unwrap_or(&under_cursor.chance).to_string())
    }

    fn export(&self) -> Option<Export> {
        if self.puzzle_row.is_some() {
            let table = PuzzleRow::table(self.puzzle.latest()?);
            return Some(Export::table("bridge-odds".into(), "the answers", table));
        }

        let plot = self.finished_plot()?;
        let name = format!("bridge-{}", plot.query.command_name());
        let finding = plot.finding.clone();
        Some(Export::new(name, "the chart", move |out| {
            Ok(finding.write_rows(Format::Csv, out)?)
        }))
    }
}
