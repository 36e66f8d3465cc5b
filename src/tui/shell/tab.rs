//! What the shell needs from a tab.

use std::time::Duration;

use ratatui::layout::Rect;

use super::effects::Effects;
use super::export::Export;
use super::header::Heading;
use super::job::Delivery;
use super::keymap::Section;
use super::menu::Menu;
use super::prompt::Prompt;
use crate::text::Mistake;
use crate::tui::widgets::{Canvas, Theme};

/// What an action opens over the tab.
pub(in crate::tui) enum Dialog<T: Tab + ?Sized> {
    Prompt(Prompt<T::Field>),
    Menu(Menu<T::Action>),
}

pub(in crate::tui) trait Tab {
    /// Everything that a key or a click can ask of this tab.
    type Action: Copy + PartialEq;
    /// The things that can be typed on it.
    type Field: Copy;

    /// The game explained. A line that starts with `# ` is a heading.
    fn help() -> String;

    /// The keys of the current view, the most specific first.
    fn keys(&self) -> Vec<Section<Self::Action>>;
    /// The keys of every view.
    fn all_keys(&self) -> Vec<Section<Self::Action>>;
    /// Whether `action` would do anything now. The footer shows only those that would.
    fn can(&self, action: Self::Action) -> bool;
    fn act(&mut self, action: Self::Action, effects: &mut Effects);

    /// What opens once `action` is done, if anything.
    fn dialog(&self, action: Self::Action) -> Option<Dialog<Self>>;
    /// The action whose prompt takes text that is pasted while none is open.
    fn paste_action(&self) -> Self::Action;
    /// The same for a digit.
    fn digit_action(&self) -> Option<Self::Action>;

    /// The action whose prompt a capital letter opens, where it is no key.
    fn capital_action(&self) -> Option<Self::Action> {
        None
    }
    /// The action whose dialog the tab opens with.
    fn opening_action(&self) -> Option<Self::Action> {
        None
    }

    /// The text of the open prompt has changed. A mistake shows unless it is at the end of the text.
    fn typing(&mut self, field: Self::Field, text: &str) -> Result<(), Mistake>;
    /// Enter was pressed in the prompt. A mistake keeps it open.
    fn submit(
        &mut self,
        field: Self::Field,
        text: &str,
        effects: &mut Effects,
    ) -> Result<(), Mistake>;
    /// The prompt was dismissed; `original` is the text that it opened with.
    fn cancel_typing(&mut self, _field: Self::Field, _original: &str) {}

    /// Runs after every event: scrolls to the selection, and starts or cancels work to match what
    /// is in view.
    fn plan(&mut self, area: Rect, theme: Theme, effects: &mut Effects);
    /// Another tab is opened, so slow work should stop. `plan` runs again on the way back.
    fn leave(&mut self) {}
    fn receive(&mut self, _delivery: &mut Delivery) {}
    /// How far the background work is, if there is any.
    fn progress(&self) -> Option<f64> {
        None
    }
    /// The time between ticks, while something moves by itself.
    fn pace(&self) -> Option<Duration> {
        None
    }
    fn tick(&mut self) {}

    fn heading(&self, theme: Theme) -> Heading<Self::Action>;
    fn draw(&self, canvas: &mut Canvas<Self::Action>, area: Rect);
    fn exact_value(&self) -> Option<String>;
    fn export(&self) -> Option<Export>;
}
