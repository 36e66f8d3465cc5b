//! The Bridge tab.

mod action;
mod bins;
mod board_file;
mod dealing;
mod dialogs;
mod form;
mod honours;
mod keys;
mod output;
mod plot;
mod state;
mod view;
mod work;

use ratatui::layout::Rect;

use super::shell::{
    Delivery, Effects, Export, Heading, Section, cycled, legacy::Dialog, legacy::Tab,
};
use super::widgets::{Canvas, Theme};
use crate::bridge::vocabulary;
use crate::text::{Mistake, whole_number};
use action::Action;
use dialogs::Typed;
use form::Field;
use plot::Measure;

pub(crate) use action::View;
pub(crate) use board_file::BoardFile;
pub(super) use state::BridgeTab;

impl BridgeTab {
    fn try_to(&mut self, action: Action, effects: &mut Effects) -> Result<(), Mistake> {
        match action {
            Action::OpenView(view) => self.open(view),
            Action::NextView => self.open(cycled(&View::ALL, self.view, 1)),
            Action::PreviousView => self.open(cycled(&View::ALL, self.view, -1)),
            Action::ChartWho(who) => self.chart_who(who),
            Action::ChartSuit(suit) => self.chart_suit(suit),
            Action::ChartMeasure(measure) => self.chart_measure(measure),
            Action::SetMissing(missing) => self.missing = Some(missing),
            Action::MoreMissing => self.change_missing(1),
            Action::FewerMissing => self.change_missing(-1),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::ToggleCumulative => self.is_cumulative = !self.is_cumulative,
            Action::ToggleLogarithmic => self.is_logarithmic = !self.is_logarithmic,
            Action::CopyCommand => {
                if let Some(command) = self.command() {
                    effects.copy(command);
                }
            }

            Action::MoveInHonours(motion) => self.honours.move_cursor(motion),

            Action::MoveInDeals(motion) => self.dealing.move_cursor(motion),
            Action::NewSeed => self.deal_from_a_new_seed(),
            Action::SetSetSize(size) => self.dealing.set_size = size,
            Action::SetFormat(format) => self.dealing.format = format,

            Action::MoveInFields(motion) => self.move_in_fields(motion),
            Action::EditField(field) => self.choose_field(field),
            Action::Fill(field, text) => {
                self.choose_field(field);
                self.enter(field, text)?;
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
            | Action::TypeBoardNumber
            | Action::TypeSeed
            | Action::TypeSetSize
            | Action::ListSetSizes
            | Action::ListFormats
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

    /// Whoever settles on a point scale wants to see points on it.
    fn enter(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        self.set(field, text)?;
        if field == Field::Scale {
            self.chart_measure(Measure::Points);
        }
        Ok(())
    }

    /// A value that is not on the chart leaves the cursor from `before` the typing.
    fn type_cursor(&mut self, text: &str, before: Option<u32>) -> Result<(), Mistake> {
        self.cursor = before;
        let typed = whole_number(text)?;
        let bins = self.plot.as_ref().map_or(&[][..], |plot| &plot.bins);

        let bin = bins.iter().find(|bin| u64::from(bin.value) == typed);
        let bin =
            bin.ok_or_else(|| Mistake::refusal(format!("the chart has no bar at {typed}")))?;
        self.cursor = Some(bin.value);
        Ok(())
    }
}

impl Tab for BridgeTab {
    const TITLE: &str = "Bridge";
    type Action = Action;
    type Field = Typed;

    fn help() -> String {
        let examples = vocabulary::examples()
            .map(|(heading, examples)| format!("{heading}: {}", examples.join(" · ")));
        let words = Vec::from_iter(examples).join("\n");
        include_str!("../../../assets/help/bridge.txt").replace("{words}", &words)
    }

    fn keys(&self) -> Vec<Section<Action>> {
        match self.puzzle_row {
            Some(_) => vec![keys::puzzle()],
            None => keys::of_view(self.view),
        }
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        keys::all()
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::OpenView(_) | Action::NextView | Action::PreviousView => true,
            Action::ClosePuzzle | Action::MoveInPuzzle(_) => self.puzzle_row.is_some(),
            _ if self.puzzle_row.is_some() => false,
            Action::ListBoards => self.board_file.has_a_choice(),
            Action::ListWhose => self.view.is_chart() && self.view != View::Splits,
            Action::TypeCursor | Action::ToggleCumulative | Action::ToggleLogarithmic => {
                self.view.is_chart()
            }
            Action::TypeBoardNumber
            | Action::NewSeed
            | Action::TypeSeed
            | Action::ListSetSizes
            | Action::ListFormats => self.view == View::Deals,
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
        match self.view {
            View::Cards => None,
            View::Deals => Some(Action::TypeBoardNumber),
            _ => Some(Action::TypeCursor),
        }
    }

    fn typing(&mut self, typed: Typed, text: &str) -> Result<(), Mistake> {
        match typed {
            Typed::Fact(field) => self.set(field, text),
            Typed::BoardNumber(before) => self.dealing.type_board_number(text, before),
            Typed::Seed | Typed::SetSize => Ok(()),
            Typed::Cursor(before) => self.type_cursor(text, before),
        }
    }

    fn submit(&mut self, typed: Typed, text: &str, _effects: &mut Effects) -> Result<(), Mistake> {
        match typed {
            Typed::Fact(field) => self.enter(field, text.trim_end()).inspect_err(|_| {
                // The answer to the start of a refused question would pass for its answer.
                if field == Field::Ask {
                    drop(self.set(field, ""));
                }
            }),
            Typed::BoardNumber(before) => self.dealing.type_board_number(text.trim_end(), before),
            Typed::Seed => self.dealing.type_seed(text.trim_end()),
            Typed::SetSize => self.dealing.type_set_size(text.trim_end()),
            Typed::Cursor(before) => self.type_cursor(text.trim_end(), before),
        }
    }

    fn cancel_typing(&mut self, typed: Typed, original: &str) {
        match typed {
            Typed::Cursor(before) => self.cursor = before,
            Typed::BoardNumber(before) => self.dealing.cursor = before,
            Typed::Seed | Typed::SetSize => {}
            // It read before, so it reads now.
            Typed::Fact(field) => drop(self.set(field, original)),
        }
    }

    fn plan(&mut self, _area: Rect, _theme: Theme, effects: &mut Effects) {
        self.plan_work(effects);
    }

    fn leave(&mut self) {
        self.cancel_work();
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.receive_work(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.work_progress()
    }

    fn heading(&self, _theme: Theme) -> Heading<Action> {
        view::heading(self)
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        self.text_to_copy()
    }

    fn export(&self) -> Option<Export> {
        self.view_to_export()
    }
}
