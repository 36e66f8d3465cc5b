//! How typed and pasted text finds its prompt.

use super::{Overlay, Page};
use crate::tui::shell::command::Command;
use crate::tui::shell::effects::Effects;
use crate::tui::shell::menu::Menu;
use crate::tui::shell::prompt::Prompt;
use crate::tui::shell::tab::Tab;

impl<T: Tab> Page<T> {
    /// Opens the prompt of `action`, with nothing in it.
    pub(super) fn open_empty_prompt(&mut self, action: T::Action, effects: &mut Effects) {
        if self.tab.can(action) {
            self.act(action, effects);
            if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
                prompt.clear();
            }
        }
    }

    /// Changes the text of the open prompt, if there is one, and has the tab judge it.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Prompt<T::Field>)) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            change(prompt);
            let verdict = self.tab.typing(prompt.field, prompt.text());
            prompt.judge_so_far(verdict);
        }
    }

    /// Puts `text` in the open search or prompt, or else in the tab's prompt for pastes. Returns
    /// false if it is too long for that.
    pub(super) fn insert(&mut self, text: &str, effects: &mut Effects) -> bool {
        let mut fits = true;
        if let Some(Overlay::Menu(menu)) = &mut self.overlay
            && menu.is_searchable()
        {
            menu.search(|prompt| fits = prompt.insert(text));
            return fits;
        }

        if self.prompt().is_none_or(Prompt::is_for_number) {
            self.open_empty_prompt(self.tab.paste_action(), effects);
        }
        if self.prompt().is_none() {
            effects.refuse("There is nowhere to paste here.");
        }
        self.edit(|prompt| fits = prompt.insert(text));
        fits
    }

    /// The action whose prompt a digit opens now.
    pub(super) fn digit_action(&self) -> Option<T::Action> {
        match &self.overlay {
            None => self.tab.digit_action(),
            Some(Overlay::Menu(Menu {
                on_digit: Some(Command::Tab(action)),
                ..
            })) => Some(*action),
            Some(_) => None,
        }
    }
}
