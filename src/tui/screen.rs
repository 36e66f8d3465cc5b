//! What the app needs from each of its tabs.

use ratatui::layout::Rect;

use super::action::Action;
use super::effects::Effects;
use super::export::Export;
use super::jobs::Delivery;
use super::keymap::Section;
use super::widgets::Canvas;

pub(super) trait Screen {
    /// The keys of the current view, the most specific first.
    fn keys(&self) -> Vec<&'static Section>;
    /// The game explained, and all the tab's keys.
    fn help(&self) -> (&'static str, &'static [&'static Section]);
    /// Whether `action` would do anything now. The footer shows only those that would.
    fn can(&self, action: Action) -> bool;
    fn act(&mut self, action: Action, effects: &mut Effects);

    /// The text of the open prompt has changed. An error is shown beside it.
    fn typing(&mut self, text: &str) -> Result<(), String>;
    /// Enter was pressed in the prompt. An error keeps the prompt open.
    fn submit(&mut self, text: &str, effects: &mut Effects) -> Result<(), String>;
    fn cancel_typing(&mut self) {}
    /// What is wrong with the tab's input, if that was only found in the background.
    fn complaint(&self) -> Option<&str> {
        None
    }

    /// Runs after every event: scrolls to the selection, and starts or cancels work to match what is in view.
    fn plan(&mut self, area: Rect, effects: &mut Effects);
    fn receive(&mut self, _delivery: &mut Delivery) {}
    /// How far the background work is, if there is any.
    fn progress(&self) -> Option<f64> {
        None
    }
    fn is_animating(&self) -> bool {
        false
    }
    fn tick(&mut self) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect);
    fn exact_value(&self) -> Option<String>;
    fn export(&self) -> Option<Export>;
}
