//! The Bridge tab.

mod action;
mod form;
mod plot;
mod state;
mod view;

use ratatui::layout::Rect;

use super::shell::{AnyTask, Complaint, Delivery, Effects, Export, Prompt, Section, Tab, cycled};
use super::widgets::Canvas;
use crate::bridge;
use crate::report::Format;
use crate::report::bridge::PuzzleRow;
use action::{Action, View};
use form::{Field, Form, Question};
use plot::Plot;
use state::Popup;

pub(super) use state::BridgeTab;

impl Tab for BridgeTab {
    type Action = Action;
    type Field = Field;

    const HELP: &'static str = include_str!("../../../assets/help/bridge.txt");

    fn keys(&self) -> Vec<Section<Action>> {
        vec![match self.popup {
            Some(Popup::Presets { .. }) => action::preset_keys(),
            Some(Popup::Puzzle { .. }) => action::puzzle_keys(),
            None => action::chart_keys(),
        }]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        vec![action::chart_keys(), action::preset_keys()]
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::EditChosenField | Action::EditField(_) => self.popup.is_none(),
            Action::ChartNextWho => self.view != View::Splits,
            Action::ChartNextSuit => matches!(self.view, View::Length | View::Splits),
            Action::MoreMissing | Action::FewerMissing => self.view == View::Splits,
            Action::ClearChosenField => !self.form.text(self.field).is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::OpenView(view) => self.open(view),
            Action::NextView => self.open(cycled(&View::ALL, self.view, 1)),
            Action::PreviousView => self.open(cycled(&View::ALL, self.view, -1)),
            Action::ChartNextWho => self.chart_next_who(),
            Action::ChartNextSuit => self.chart_next_suit(),
            Action::MoreMissing => self.change_missing(1),
            Action::FewerMissing => self.change_missing(-1),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::ToggleCumulative => self.is_cumulative = !self.is_cumulative,
            Action::ToggleLogarithmic => self.is_logarithmic = !self.is_logarithmic,
            Action::CopyCommand => {
                if let Some(plot) = self.current_plot() {
                    effects.copy(plot.command());
                }
            }

            Action::MoveInFields(motion) => self.move_in_fields(motion),
            Action::EditChosenField => {}
            Action::EditField(field) => self.field = field,
            Action::ClearChosenField => self.set_or_refuse(self.field, "", effects),
            Action::ClearAllFields => {
                self.form = Form::default();
                self.question = Question::default();
            }
            Action::DealRandomHand => self.deal_random_hand(effects),

            Action::OpenPresets => self.open_presets(),
            Action::MoveInPresets(motion) => self.move_in_presets(motion),
            Action::TurnPresetSeat(motion) => self.turn_preset_seat(motion),
            Action::UsePreset => self.use_preset(effects),
            Action::MoveInPuzzle(motion) => self.move_in_puzzle(motion),
            Action::ClosePopup => self.popup = None,
        }
    }

    fn prompt(&self, action: Action) -> Option<Prompt<Field>> {
        let field = self.field;
        matches!(action, Action::EditChosenField | Action::EditField(_)).then(|| {
            Prompt::new(field, field.name(), field.hint()).with_text(self.form.text(field))
        })
    }

    fn paste_action(&self) -> Action {
        Action::EditChosenField
    }

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Complaint> {
        Ok(self.set(field, text)?)
    }

    fn submit(
        &mut self,
        field: Field,
        text: &str,
        _effects: &mut Effects,
    ) -> Result<(), Complaint> {
        Ok(self.set(field, text.trim_end())?)
    }

    fn cancel_typing(&mut self, field: Field, original: &str) {
        // It read before, so it reads now.
        let _ = self.set(field, original);
    }

    fn late_complaint(&self) -> Option<&str> {
        self.plotting.error()
    }

    fn plan(&mut self, _area: Rect, effects: &mut Effects) {
        let charted = (self.question.clone(), self.subject());
        self.plotting.want(
            Some(charted),
            effects,
            |(question, subject), progress, send| {
                send(Plot::of(question, subject, progress)?);
                Ok(())
            },
        );

        self.puzzle.want(Some(()), effects, |(), _, send| {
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
        self.plotting.progress()
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    /// The answer to what was asked, or else the chance that the chart shows under the cursor.
    fn exact_value(&self) -> Option<String> {
        if let Some(Popup::Puzzle { row }) = self.popup {
            return Some(self.puzzle.latest()?.get(row)?.chance.to_string());
        }

        let plot = self.current_plot()?;
        let bin = plot.bins.get(self.cursor_in(plot))?;
        let under_cursor = if self.is_cumulative {
            &bin.cumulative
        } else {
            &bin.exactly
        };
        Some(
            plot.answer
                .as_ref()
                .unwrap_or(under_cursor)
                .chance
                .to_string(),
        )
    }

    fn export(&self) -> Option<Export> {
        if let Some(Popup::Puzzle { .. }) = self.popup {
            let table = PuzzleRow::table(self.puzzle.latest()?);
            return Some(Export::table("bridge-odds".into(), "the answers", table));
        }

        let plot = self.current_plot()?;
        let name = format!("bridge-{}", plot.query.command_name());
        let finding = plot.finding.clone();
        Some(Export::new(name, "the chart", move |out| {
            Ok(finding.write_rows(Format::Csv, out)?)
        }))
    }
}
