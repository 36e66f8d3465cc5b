//! What the shell needs from a screen, and from the tab that holds it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::command::AnyAction;
use super::effects::{Effects, Export};
use super::figure::Figure;
use super::frame::Heading;
use super::history::History;
use super::keymap::Section;
use super::menu::Menu;
use super::prompt::Prompt;
use super::task::AnyTask;
use crate::text::Mistake;
use crate::tui::widgets::{Canvas, Theme};

/// One view of a game, with its own state, keys, work and drawing.
pub trait Screen: 'static {
    /// What it shares with its neighbours.
    type Tab: Tab;
    /// Everything that a key, a click or a list can ask of it.
    type Action: Copy;
    /// All that the user has entered on it and on its tab. What should not be a step of its own to
    /// undo, such as a cursor, may be carried along but must be left out of the comparison.
    type Entries: PartialEq;

    /// Its keys, the most specific first. They also make the footer, the help and the commands.
    fn keys(&self, tab: &Self::Tab) -> Vec<Section<Self::Action>>;

    /// Carries out `action`, and returns the prompt or list that it opens.
    fn act(
        &mut self,
        tab: &mut Self::Tab,
        action: Self::Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Self::Action>>;

    /// Takes the text of the prompt that was made for `action`. A mistake keeps the prompt open.
    fn typed(
        &mut self,
        _tab: &mut Self::Tab,
        _action: Self::Action,
        _typed: Typed,
        _effects: &mut Effects,
    ) -> Result<(), Mistake> {
        Ok(())
    }

    /// The shell takes this before each command, and keeps it for undo if the command changes it.
    fn entries(&self, _tab: &Self::Tab) -> Option<Self::Entries> {
        None
    }

    fn restore(&mut self, _tab: &mut Self::Tab, _entries: Self::Entries) {}

    /// Words that find it in the list of commands, besides its name and its heading.
    fn keywords(&self) -> &'static [&'static str] {
        &[]
    }

    /// Runs after every event: scrolls to the selection, and asks for the work that is in view.
    fn plan(&mut self, tab: &mut Self::Tab, area: Rect, theme: Theme, effects: &mut Effects);

    /// Its own work. The shell delivers the results, and drops what is unfinished on leaving.
    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    fn heading(&self, tab: &Self::Tab, theme: Theme) -> Heading<Self::Action>;

    fn draw(&self, tab: &Self::Tab, canvas: &mut Canvas<Self::Action>, area: Rect);

    /// It comes into view, perhaps with a dialog open.
    fn enter(&mut self, _tab: &mut Self::Tab) -> Option<Dialog<Self::Action>> {
        None
    }

    fn leave(&mut self, _tab: &mut Self::Tab) {}

    /// The time between ticks, while something moves by itself.
    fn pace(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _tab: &mut Self::Tab) {}

    /// What the copy key copies.
    fn exact_value(&self, _tab: &Self::Tab) -> Option<String> {
        None
    }

    /// Why there is none, if it is not just still to come.
    fn why_no_value(&self) -> Option<&'static str> {
        None
    }

    fn export(&self, _tab: &Self::Tab) -> Option<Export> {
        None
    }

    /// Its figure, if it has something to show. The shell then plans for the figure's body, waits
    /// for the work, and draws on it, all under a theme that `is_figure`.
    fn figure(&self, _tab: &Self::Tab, _theme: Theme) -> Option<Figure> {
        None
    }

    /// Why no figure can hold all of its data, and what to do instead.
    fn too_much_for_a_figure(&self, _tab: &Self::Tab) -> Option<String> {
        None
    }
}

/// What the screens of one game share.
pub trait Tab: Sized + 'static {
    const TITLE: &str;
    /// Each screen's name and how it is made, in the order of the header.
    const SCREENS: &[(&str, NewScreen<Self>)];

    /// Other names for `--view`: each with the screen that shows it, and how the tab is set for that.
    const TOPICS: &[ViewAlias<Self>] = &[];

    /// The game explained. A line that starts with `# ` is a heading.
    fn help() -> String;

    /// The work that several screens read. What is unfinished is dropped on leaving the tab.
    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }
}

pub type NewScreen<T> = fn(&Shared<T>) -> Box<dyn AnyScreen>;

pub type ViewAlias<T> = (&'static str, &'static str, fn(&mut T));

/// What an action opens over the screen.
pub enum Dialog<A> {
    Prompt(Prompt<A>),
    Menu(Menu<A>),
}

impl<A> Dialog<A> {
    pub fn map<B>(self, wrap: fn(A) -> B) -> Dialog<B> {
        match self {
            Self::Prompt(prompt) => Dialog::Prompt(prompt.map(wrap)),
            Self::Menu(menu) => Dialog::Menu(menu.map(wrap)),
        }
    }
}

/// What has happened in a prompt.
#[derive(Clone, Copy)]
pub enum Typed<'a> {
    SoFar(&'a str),
    Accepted(&'a str),
    /// With the text that the prompt opened with.
    Cancelled(&'a str),
}

/// A tab, to which each of its screens holds a handle.
pub struct Shared<T>(Rc<RefCell<T>>);

impl<T: Tab> Shared<T> {
    pub fn new(tab: T) -> Self {
        Self(Rc::new(RefCell::new(tab)))
    }

    /// The screen that `new` makes, on this tab.
    pub fn screen<S: Screen<Tab = T>>(&self, new: impl FnOnce(&T) -> S) -> Box<dyn AnyScreen> {
        Box::new(OnTab {
            screen: new(&self.0.borrow()),
            tab: Rc::clone(&self.0),
        })
    }
}

fn erased<A: 'static>(action: A) -> AnyAction {
    Rc::new(action)
}

/// A [`Screen`] with its tab, whatever their types.
pub trait AnyScreen {
    fn keys(&self) -> Vec<Section<AnyAction>>;
    fn act(&mut self, action: &AnyAction, effects: &mut Effects) -> Option<Dialog<AnyAction>>;
    fn typed(
        &mut self,
        action: &AnyAction,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake>;
    fn plan(&mut self, area: Rect, theme: Theme, effects: &mut Effects);
    fn entries(&self) -> Option<Box<dyn Any>>;
    fn has_entries(&self, entries: &dyn Any) -> bool;
    fn restore(&mut self, entries: Box<dyn Any>);
    fn keywords(&self) -> &'static [&'static str];
    fn each_own_task(&mut self, visit: &mut dyn FnMut(&mut dyn AnyTask));
    fn each_shared_task(&mut self, visit: &mut dyn FnMut(&mut dyn AnyTask));
    fn heading(&self, theme: Theme) -> Heading<AnyAction>;
    fn draw(&self, canvas: &mut Canvas<AnyAction>, area: Rect);
    fn enter(&mut self) -> Option<Dialog<AnyAction>>;
    fn leave(&mut self);
    fn pace(&self) -> Option<Duration>;
    fn tick(&mut self);
    fn exact_value(&self) -> Option<String>;
    fn why_no_value(&self) -> Option<&'static str>;
    fn export(&self) -> Option<Export>;
    fn figure(&self, theme: Theme) -> Option<Figure>;
    fn too_much_for_a_figure(&self) -> Option<String>;
}

struct OnTab<S: Screen> {
    screen: S,
    tab: Rc<RefCell<S::Tab>>,
}

impl<S: Screen> AnyScreen for OnTab<S> {
    fn keys(&self) -> Vec<Section<AnyAction>> {
        let sections = self.screen.keys(&self.tab.borrow());
        sections.into_iter().map(|it| it.map(erased)).collect()
    }

    fn act(&mut self, action: &AnyAction, effects: &mut Effects) -> Option<Dialog<AnyAction>> {
        let action = *action.downcast_ref()?;
        let dialog = self.screen.act(&mut self.tab.borrow_mut(), action, effects);
        Some(dialog?.map(erased))
    }

    fn typed(
        &mut self,
        action: &AnyAction,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        match action.downcast_ref() {
            Some(&action) => self
                .screen
                .typed(&mut self.tab.borrow_mut(), action, typed, effects),
            None => Ok(()),
        }
    }

    fn plan(&mut self, area: Rect, theme: Theme, effects: &mut Effects) {
        self.screen
            .plan(&mut self.tab.borrow_mut(), area, theme, effects);
    }

    fn entries(&self) -> Option<Box<dyn Any>> {
        Some(Box::new(self.screen.entries(&self.tab.borrow())?))
    }

    fn has_entries(&self, entries: &dyn Any) -> bool {
        self.screen.entries(&self.tab.borrow()).as_ref() == entries.downcast_ref()
    }

    fn restore(&mut self, entries: Box<dyn Any>) {
        if let Ok(entries) = entries.downcast() {
            self.screen.restore(&mut self.tab.borrow_mut(), *entries);
        }
    }

    fn keywords(&self) -> &'static [&'static str] {
        self.screen.keywords()
    }

    fn each_own_task(&mut self, visit: &mut dyn FnMut(&mut dyn AnyTask)) {
        self.screen.tasks().into_iter().for_each(visit);
    }

    fn each_shared_task(&mut self, visit: &mut dyn FnMut(&mut dyn AnyTask)) {
        self.tab.borrow_mut().tasks().into_iter().for_each(visit);
    }

    fn heading(&self, theme: Theme) -> Heading<AnyAction> {
        self.screen.heading(&self.tab.borrow(), theme).map(erased)
    }

    fn draw(&self, canvas: &mut Canvas<AnyAction>, area: Rect) {
        canvas.nested(erased, |canvas| {
            self.screen.draw(&self.tab.borrow(), canvas, area)
        });
    }

    fn enter(&mut self) -> Option<Dialog<AnyAction>> {
        Some(self.screen.enter(&mut self.tab.borrow_mut())?.map(erased))
    }

    fn leave(&mut self) {
        self.screen.leave(&mut self.tab.borrow_mut());
    }

    fn pace(&self) -> Option<Duration> {
        self.screen.pace()
    }

    fn tick(&mut self) {
        self.screen.tick(&mut self.tab.borrow_mut());
    }

    fn exact_value(&self) -> Option<String> {
        self.screen.exact_value(&self.tab.borrow())
    }

    fn why_no_value(&self) -> Option<&'static str> {
        self.screen.why_no_value()
    }

    fn export(&self) -> Option<Export> {
        self.screen.export(&self.tab.borrow())
    }

    fn figure(&self, theme: Theme) -> Option<Figure> {
        self.screen.figure(&self.tab.borrow(), theme)
    }

    fn too_much_for_a_figure(&self) -> Option<String> {
        self.screen.too_much_for_a_figure(&self.tab.borrow())
    }
}

/// A tab's screens, of which one is open.
pub struct Screens {
    pub title: &'static str,
    pub help: fn() -> String,
    pub names: Vec<&'static str>,
    pub all: Vec<Box<dyn AnyScreen>>,
    pub open: usize,
    pub history: History,
}

impl Screens {
    /// The screens of `tab`, open on the one that `view` names or else on the first.
    pub fn of<T: Tab>(mut tab: T, mut view: Option<&str>) -> Self {
        let is_wanted = |name: &str| view.is_some_and(|view| view.eq_ignore_ascii_case(name));
        if let Some(&(_, screen, prepare)) = T::TOPICS.iter().find(|(name, ..)| is_wanted(name)) {
            prepare(&mut tab);
            view = Some(screen);
        }

        let tab = Shared::new(tab);
        let mut screens = Self {
            title: T::TITLE,
            help: T::help,
            names: T::SCREENS.iter().map(|&(name, _)| name).collect(),
            all: T::SCREENS.iter().map(|(_, new)| new(&tab)).collect(),
            open: 0,
            history: History::default(),
        };
        screens.open = view.and_then(|name| screens.position(name)).unwrap_or(0);
        screens
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names
            .iter()
            .position(|it| it.eq_ignore_ascii_case(name))
    }
}
