//! What the shell needs from a tab.

use std::time::Duration;

use ratatui::layout::Rect;

use super::task::{AnyTask, Delivery};
use super::{Effects, Export, Heading, Key, Menu, NewScreen, Prompt, Screen, Section, Typed};
use crate::text::Mistake;
use crate::tui::widgets::{Canvas, Theme};

/// What an action opens over the tab.
pub enum Dialog<T: Tab + ?Sized> {
    Prompt(Prompt<T::Field>),
    Menu(Menu<T::Action>),
}

#[allow(dead_code)]
pub trait Tab: 'static {
    const TITLE: &str;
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

impl<A> Heading<A> {
    pub fn view(self, _: &str, _: bool, _: A) -> Self {
        self
    }
}
pub struct Old<T>(pub T);
pub struct Whole<T>(std::marker::PhantomData<T>);
pub enum Either<T: Tab> {
    Act(T::Action),
    Field(T::Field),
}
impl<T: Tab> Clone for Either<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T: Tab> Copy for Either<T> {}
impl<T: Tab> AnyTask for Old<T> {
    fn receive(&mut self, delivery: &mut Delivery) {
        self.0.receive(delivery)
    }
    fn clear(&mut self) {
        self.0.leave()
    }
    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }
    fn error(&self) -> Option<&str> {
        None
    }
}
impl<T: Tab> super::Tab for Old<T> {
    const TITLE: &str = T::TITLE;
    const SCREENS: &[(&str, NewScreen<Self>)] =
        &[("Old", |tab| tab.screen(|_| Whole(std::marker::PhantomData)))];
    fn help() -> String {
        T::help()
    }
    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![self]
    }
}
impl<T: Tab> Screen for Whole<T> {
    type Tab = Old<T>;
    type Action = Either<T>;
    fn keys(&self, Old(tab): &Old<T>) -> Vec<Section<Either<T>>> {
        let mut typing = Section::new("")
            .bind(Key::Paste, tab.paste_action(), "")
            .unlisted();
        if let Some(action) = tab.digit_action() {
            typing = typing.bind(Key::Digits, action, "").unlisted();
        }
        let mut all = tab.keys();
        all.push(typing);
        for binding in all.iter_mut().flat_map(|it| &mut it.bindings) {
            binding.is_live = tab.can(binding.action);
        }
        all.into_iter().map(|it| it.map(Either::Act)).collect()
    }
    fn act(
        &mut self,
        Old(tab): &mut Old<T>,
        action: Either<T>,
        effects: &mut Effects,
    ) -> Option<super::Dialog<Either<T>>> {
        let Either::Act(action) = action else {
            return None;
        };
        tab.act(action, effects);
        Some(match tab.dialog(action)? {
            Dialog::Prompt(it) => super::Dialog::Prompt(it.map(Either::Field)),
            Dialog::Menu(it) => super::Dialog::Menu(it.map(Either::Act)),
        })
    }
    fn typed(
        &mut self,
        Old(tab): &mut Old<T>,
        action: Either<T>,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Either::Field(field) = action else {
            return Ok(());
        };
        match typed {
            Typed::SoFar(text) => tab.typing(field, text),
            Typed::Accepted(text) => tab.submit(field, text, effects),
            Typed::Cancelled(text) => {
                tab.cancel_typing(field, text);
                Ok(())
            }
        }
    }
    fn plan(&mut self, Old(tab): &mut Old<T>, area: Rect, theme: Theme, effects: &mut Effects) {
        tab.plan(area, theme, effects)
    }
    fn heading(&self, Old(tab): &Old<T>, theme: Theme) -> Heading<Either<T>> {
        tab.heading(theme).map(Either::Act)
    }
    fn draw(&self, Old(tab): &Old<T>, canvas: &mut Canvas<Either<T>>, area: Rect) {
        canvas.nested(Either::Act, |canvas| tab.draw(canvas, area))
    }
    fn exact_value(&self, Old(tab): &Old<T>) -> Option<String> {
        tab.exact_value()
    }
    fn export(&self, Old(tab): &Old<T>) -> Option<Export> {
        tab.export()
    }
}
