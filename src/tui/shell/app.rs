//! The whole app: tabs of screens, what lies over the open one, and how input reaches them.

use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::command::{self, AnyAction, Command, ScreenPlace};
use super::effects::{Effect, Effects, Notice};
use super::frame::{self, Frame};
use super::help::HelpPage;
use super::history::{Direction, UndoStep};
use super::keymap::{Key, Section, action_for, bindings, is_control};
use super::menu::{FoundBy, Menu};
use super::motion::Motion;
use super::prompt::{MOST_CHARACTERS, Prompt};
use super::screen::{AnyScreen, Dialog, Screens, Typed};
use super::task::{AnyTask, Delivery};
use crate::text::grouped;
use crate::tui::widgets::{Background, Canvas, Targets, Theme};

/// What lies over the screen, and takes the keys.
enum Overlay {
    Prompt(Prompt<AnyAction>),
    Menu(Menu<Command>),
    Help(HelpPage),
}

impl From<Dialog<AnyAction>> for Overlay {
    fn from(dialog: Dialog<AnyAction>) -> Self {
        match dialog {
            Dialog::Prompt(prompt) => Self::Prompt(prompt),
            Dialog::Menu(menu) => Self::Menu(menu.map(Command::Act)),
        }
    }
}

pub struct App {
    tabs: Vec<Screens>,
    open_tab: usize,
    /// The screens that led to the open one, the latest last.
    way_back: Vec<ScreenPlace>,
    overlay: Option<Overlay>,
    /// The theme of the figure whose rows are being worked out.
    awaited_figure: Option<Theme>,
    /// The entries from before the command that is under way, which may last as long as its dialog.
    before: Option<UndoStep>,
    /// What a click means where, as last drawn.
    targets: Targets<Command>,
    window: Rect,
    theme: Theme,
    effects: Effects,
}

impl App {
    /// The app starts work once it is told the size of its window.
    pub fn new(tabs: Vec<Screens>, open_tab: usize, theme: Theme) -> Self {
        let mut app = Self {
            tabs,
            open_tab,
            way_back: Vec::new(),
            overlay: None,
            awaited_figure: None,
            before: None,
            targets: Targets::default(),
            window: Rect::ZERO,
            theme,
            effects: Effects::default(),
        };
        app.overlay = app.screen_mut().enter().map(Overlay::from);
        app
    }

    /// Returns whether the screen may have changed.
    pub fn input(&mut self, input: Input) -> bool {
        if self.before.is_none() {
            self.before = self.entries();
        }
        let is_taken = self.take(input);
        if self.overlay.is_none() {
            self.record_change();
        }

        if is_taken {
            self.plan();
        }
        is_taken
    }

    fn take(&mut self, input: Input) -> bool {
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Input::Paste(text) => self.paste(&text),
            Input::Resize(width, height) => self.window = Rect::new(0, 0, width, height),
            Input::Mouse(mouse) => {
                let Some(command) = self.pointed_at(mouse) else {
                    return false;
                };
                self.effects.notice = None;
                self.give_up_figure();
                self.run(command);
            }
            _ => return false,
        }
        true
    }

    pub fn receive(&mut self, mut delivery: Delivery) {
        self.each_task(&mut |task| task.receive(&mut delivery));
        self.plan();
    }

    pub fn tick(&mut self) {
        self.screen_mut().tick();
        self.plan();
    }

    pub fn notify(&mut self, notice: Notice) {
        self.effects.notice = Some(notice);
    }

    pub fn end_export(&mut self, outcome: Notice) {
        self.effects.saving = None;
        self.notify(outcome);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.take_queue()
    }

    pub fn is_working(&mut self) -> bool {
        self.progress().is_some() || self.effects.saving.is_some()
    }

    /// The time between ticks, while something moves by itself.
    pub fn pace(&self) -> Option<Duration> {
        self.screen()
            .pace()
            .filter(|_| self.awaited_figure.is_none())
    }

    // The open screen.

    fn place(&self) -> ScreenPlace {
        ScreenPlace {
            tab: self.open_tab,
            screen: self.tabs[self.open_tab].open,
        }
    }

    fn screen(&self) -> &dyn AnyScreen {
        let tab = &self.tabs[self.open_tab];
        &*tab.all[tab.open]
    }

    fn screen_mut(&mut self) -> &mut dyn AnyScreen {
        self.screen_and_effects().0
    }

    fn screen_and_effects(&mut self) -> (&mut dyn AnyScreen, &mut Effects) {
        let tab = &mut self.tabs[self.open_tab];
        (&mut *tab.all[tab.open], &mut self.effects)
    }

    /// Only the open screen and its tab have work running.
    fn each_task(&mut self, visit: &mut dyn FnMut(&mut dyn AnyTask)) {
        self.screen_mut().each_shared_task(visit);
        self.screen_mut().each_own_task(visit);
    }

    fn progress(&mut self) -> Option<f64> {
        let mut progress = None;
        self.each_task(&mut |task| progress = progress.or(task.progress()));
        progress
    }

    fn go_to(&mut self, place: ScreenPlace) {
        if place == self.place() {
            return;
        }

        self.record_change();
        self.way_back.clear();
        let is_same_tab = place.tab == self.open_tab;
        let screen = self.screen_mut();
        screen.leave();
        screen.each_own_task(&mut |task| task.drop_unfinished());
        if !is_same_tab {
            screen.each_shared_task(&mut |task| task.drop_unfinished());
        }

        self.open_tab = place.tab;
        self.tabs[place.tab].open = place.screen;
        self.targets = Targets::default();
        self.before = self.entries();
        self.overlay = self.screen_mut().enter().map(Overlay::from);
    }

    /// Goes where a choice leads, from where Esc comes back.
    fn follow(&mut self, place: ScreenPlace) {
        if place == self.place() {
            return;
        }

        let mut way_back = std::mem::take(&mut self.way_back);
        way_back.retain(|&earlier| earlier != place);
        way_back.push(self.place());
        self.go_to(place);
        self.way_back = way_back;
    }

    fn go_back(&mut self) {
        let mut way_back = std::mem::take(&mut self.way_back);
        if let Some(place) = way_back.pop() {
            self.go_to(place);
        }
        self.way_back = way_back;
    }

    fn open_tab(&mut self, tab: usize) {
        self.overlay = None;
        let screen = self.tabs[tab].open;
        self.go_to(ScreenPlace { tab, screen });
    }

    fn open_screen(&mut self, screen: usize) {
        self.overlay = None;
        let tab = self.open_tab;
        self.go_to(ScreenPlace { tab, screen });
    }

    fn plan(&mut self) {
        let wanted = self.effects.screen_to_open.take();
        if let Some(screen) = wanted.and_then(|name| self.tabs[self.open_tab].position(name)) {
            let tab = self.open_tab;
            self.overlay = None;
            self.follow(ScreenPlace { tab, screen });
        }

        if self.overlay.is_none() {
            // What planning changes is not the user's doing.
            self.before = None;
        }

        if let Some(theme) = self.awaited_figure {
            self.work_on_figure(theme);
        }
        if self.awaited_figure.is_none() {
            self.plan_in(self.frame().body, self.theme);
        }
    }

    fn plan_in(&mut self, area: Rect, theme: Theme) {
        let (screen, effects) = self.screen_and_effects();
        screen.plan(area, theme, effects);
    }

    // Figures.

    /// Asks for all that the figure shows, and saves it once that is there.
    fn work_on_figure(&mut self, theme: Theme) {
        // Planning takes in results, which may change the size that the figure needs.
        for _ in 0..2 {
            if let Some(reason) = self.screen().too_much_for_a_figure() {
                self.awaited_figure = None;
                return self.effects.refuse(reason);
            }
            let figure = self.screen().figure(theme);
            self.plan_in(figure.map_or(self.frame().body, |it| it.area()), theme);
        }
        if self.progress().is_some() {
            return;
        }

        self.awaited_figure = None;
        let mut error = None;
        self.each_task(&mut |task| error = error.take().or(task.error().map(String::from)));

        let (screen, effects) = self.screen_and_effects();
        let Some(figure) = screen.figure(theme) else {
            return effects.refuse(match error {
                Some(error) => format!("There is nothing to draw: {error}."),
                None => "There is nothing to draw here yet.".into(),
            });
        };
        let summary = screen.heading(theme).summary;
        effects
            .start_export(figure.export(&summary, theme, |canvas, area| screen.draw(canvas, area)));
    }

    /// Whatever the user does next could change what the figure is of. Returns whether there was one.
    fn give_up_figure(&mut self) -> bool {
        let was_awaited = self.awaited_figure.take().is_some();
        if was_awaited {
            self.notify(Notice::stopped());
        }
        was_awaited
    }

    // Undo.

    fn entries(&self) -> Option<UndoStep> {
        let screen = self.place().screen;
        let entries = self.screen().entries()?;
        Some(UndoStep { screen, entries })
    }

    fn record_change(&mut self) {
        let before = self.before.take();
        if let Some(before) = before.filter(|it| !self.screen().has_entries(&*it.entries)) {
            self.tabs[self.open_tab].history.record(before);
        }
    }

    fn undo(&mut self, direction: Direction) {
        self.record_change();
        let Some(screen) = self.tabs[self.open_tab].history.next_screen(direction) else {
            return;
        };
        if screen != self.place().screen {
            let name = self.tabs[self.open_tab].names[screen];
            let (done, back) = match direction {
                Direction::Back => ("Undid", "U redoes"),
                Direction::Forward => ("Redid", "u undoes"),
            };
            self.effects
                .tell(format!("{done} a change in {name}. {back} it."));
        }
        self.open_screen(screen);
        // Opening a screen may put something aside, and that is then the first thing to bring back.
        if direction == Direction::Back {
            self.record_change();
        }

        let now = self.before.take().or_else(|| self.entries());
        let history = &mut self.tabs[self.open_tab].history;
        if let Some(step) = now.and_then(|now| history.step(direction, now)) {
            self.screen_mut().restore(step.entries);
        }
    }

    // Commands.

    fn keys(&self) -> Vec<Section<Command>> {
        match &self.overlay {
            Some(Overlay::Prompt(prompt)) => {
                vec![command::prompt_keys(!prompt.ending().is_empty())]
            }
            Some(Overlay::Menu(menu)) => vec![command::menu_keys(
                menu.on_digit().cloned(),
                menu.opener.is_some(),
            )],
            Some(Overlay::Help(_)) => vec![command::help_keys()],
            None => {
                let own = self
                    .screen()
                    .keys()
                    .into_iter()
                    .map(|it| it.map(Command::Act));
                own.chain([self.global_keys()]).collect()
            }
        }
    }

    fn global_keys(&self) -> Section<Command> {
        command::global_keys(&self.tabs[self.open_tab].history, !self.way_back.is_empty())
    }

    fn run(&mut self, command: Command) {
        let ScreenPlace { tab, screen } = self.place();

        match command {
            Command::Act(action) => self.act(&action),
            Command::ActAt(place, action) => {
                self.follow(place);
                self.act(&action);
            }
            Command::GoTo(place) => self.follow(place),
            Command::GoBack => self.go_back(),
            Command::Undo(direction) => self.undo(direction),
            Command::OpenTab(tab) => self.open_tab(tab),
            Command::OpenScreen(screen) => self.open_screen(screen),
            Command::ChangeTab(motion) => self.open_tab(motion.round(tab, self.tabs.len())),
            Command::ChangeScreen(motion) => {
                self.open_screen(motion.round(screen, self.tabs[tab].all.len()))
            }
            Command::CopyValue => match self.screen().exact_value() {
                Some(value) => self.effects.copy(value),
                None => {
                    let reason = self.screen().why_no_value();
                    self.effects
                        .refuse(reason.unwrap_or("There is no value to copy here yet."));
                }
            },
            Command::ListExports => self.overlay = Some(Overlay::Menu(self.export_list())),
            Command::ExportData => match self.screen().export() {
                Some(export) => self.effects.start_export(export),
                None => self.effects.refuse("There is nothing to export here yet."),
            },
            Command::ExportFigure(background) => {
                self.awaited_figure = Some(Theme::for_figure(background))
            }
            Command::SetBackground(background) => self.theme.background = background,
            Command::ListCommands => self.overlay = Some(Overlay::Menu(self.command_list())),
            Command::OpenHelp => self.overlay = Some(Overlay::Help(self.help())),
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Accept => self.accept(),
            Command::Complete => self.edit(Prompt::take_ending),
            Command::Choose(row) => {
                self.scroll(Motion::To(row));
                self.accept();
            }
            Command::Dismiss => self.dismiss(),
            Command::BackToOpener => {
                if let Some(Overlay::Menu(menu)) = self.overlay.take() {
                    self.overlay = menu.opener.map(|opener| Overlay::Menu(*opener));
                }
            }
            Command::Scroll(motion) => self.scroll(motion),
        }
    }

    fn act(&mut self, action: &AnyAction) {
        let (screen, effects) = self.screen_and_effects();
        self.overlay = screen.act(action, effects).map(Overlay::from);
    }

    /// Every screen, those of the open tab first.
    fn places(&self) -> Vec<ScreenPlace> {
        let open = self.place();
        let in_tab = |(tab, screens): (usize, &Screens)| {
            (0..screens.all.len()).map(move |screen| ScreenPlace { tab, screen })
        };

        let mut places: Vec<_> = self.tabs.iter().enumerate().flat_map(in_tab).collect();
        places.sort_by_key(|&place| (place.tab != open.tab, place != open));
        places
    }

    /// Every screen, and every command that would do something now, from the same tables as the keys.
    fn command_list(&self) -> Menu<Command> {
        let mut menu = Menu::new("Commands").searchable();
        let mut listed = Vec::new();

        for place in self.places() {
            let tab = &self.tabs[place.tab];
            let (name, screen) = (tab.names[place.screen], &tab.all[place.screen]);
            let is_open = place == self.place();
            if !is_open {
                let about = format!(
                    "{} ▸ {name}: {}",
                    tab.title,
                    screen.heading(self.theme).summary
                );
                menu.add("", about, Command::GoTo(place), false);
                let own_words = screen.keywords().iter().copied();
                menu.find_last_by(FoundBy::LettersOr(own_words.chain([name]).collect()));
            }

            let keys = screen
                .keys()
                .into_iter()
                .map(|it| it.map(|action| Command::ActAt(place, action)));
            let sections: Vec<_> = keys.chain(is_open.then(|| self.global_keys())).collect();
            for binding in bindings(&sections).filter(|it| it.is_command && it.is_live) {
                if listed.contains(&(place.tab, binding.help)) {
                    continue;
                }
                listed.push((place.tab, binding.help));

                // A key of another screen would do nothing here, or something else.
                let (key, about) = match is_open {
                    true => (binding.key_name(), binding.help.into()),
                    false => (
                        String::new(),
                        format!("{} ▸ {name}: {}", tab.title, binding.help),
                    ),
                };
                menu.add(key, about, binding.action.clone(), false);
                menu.find_last_by(match binding.action {
                    Command::Quit => FoundBy::Only("quit"),
                    _ => FoundBy::LettersOr(binding.keywords.clone()),
                });
            }
        }
        menu
    }

    fn help(&self) -> HelpPage {
        let mut help = HelpPage::default();
        for section in self.screen().keys() {
            help.add_keys(&section);
        }
        help.add_keys(&self.global_keys());
        help.add_keys(&command::prompt_keys(true));
        help.add_prose(&(self.tabs[self.open_tab].help)());
        help
    }

    fn export_list(&self) -> Menu<Command> {
        let mut menu = Menu::new("Export to a new file");
        if let Some(export) = self.screen().export() {
            menu.add(
                export.extension.to_uppercase(),
                export.what,
                Command::ExportData,
                false,
            );
        }
        menu.add(
            "Dark SVG",
            "a figure of the whole view, for slides",
            Command::ExportFigure(Background::Dark),
            false,
        );
        menu.add(
            "Light SVG",
            "the same on white, for handouts",
            Command::ExportFigure(Background::Light),
            false,
        );
        menu
    }

    fn scroll(&mut self, motion: Motion) {
        let area = self.frame().under_tabs;
        match &mut self.overlay {
            Some(Overlay::Help(help)) => help.scroll(motion, area),
            Some(Overlay::Menu(menu)) => menu.move_cursor(motion),
            _ => {}
        }
    }

    fn accept(&mut self) {
        match self.overlay.take() {
            Some(Overlay::Prompt(mut prompt)) => {
                let (screen, effects) = self.screen_and_effects();
                if let Err(mistake) =
                    screen.typed(&prompt.action, Typed::Accepted(prompt.text()), effects)
                {
                    prompt.refuse(mistake);
                    self.overlay = Some(Overlay::Prompt(prompt));
                }
            }
            Some(Overlay::Menu(menu)) => match menu.chosen() {
                Some(command) => {
                    let place = self.place();
                    self.run(command);
                    // A list's choices are for the screen that it was opened on.
                    if self.place() == place
                        && let Some(Overlay::Menu(opened)) = &mut self.overlay
                    {
                        opened.opener = Some(Box::new(menu));
                    }
                }
                None => self.overlay = Some(Overlay::Menu(menu)),
            },
            overlay => self.overlay = overlay,
        }
    }

    fn dismiss(&mut self) {
        if let Some(Overlay::Prompt(prompt)) = self.overlay.take() {
            let (screen, effects) = self.screen_and_effects();
            // The text that it opened with was good then, so nothing can be wrong with it.
            let _ = screen.typed(&prompt.action, Typed::Cancelled(&prompt.original), effects);
        }
    }

    // Keys, clicks and pastes.

    fn prompt(&self) -> Option<&Prompt<AnyAction>> {
        match &self.overlay {
            Some(Overlay::Prompt(prompt)) => Some(prompt),
            _ => None,
        }
    }

    fn key(&mut self, mut key: KeyEvent) {
        self.effects.notice = None;
        if self.give_up_figure() && key.code == KeyCode::Esc {
            return;
        }
        match key.code {
            KeyCode::Char('c') if is_control(key) => return self.effects.push(Effect::Quit),
            KeyCode::Char('l') if is_control(key) => return self.effects.push(Effect::Redraw),
            KeyCode::Char('z') if is_control(key) => return self.effects.push(Effect::Suspend),
            KeyCode::Esc if self.overlay.is_none() && self.effects.cancel_export() => return,
            _ => {}
        }

        if let Some(prompt) = self.prompt().filter(|prompt| prompt.is_for_number()) {
            if key.code == KeyCode::Char(' ') {
                key.code = KeyCode::Enter;
            } else if prompt.is_ended_by(key) {
                self.overlay = None;
            }
        }

        let keys = self.keys();
        if let Some(command) = Key::of(key).and_then(|key| action_for(&keys, key)) {
            return self.run(command);
        }
        if let Some(command) = Key::class_of(key).and_then(|key| action_for(&keys, key)) {
            self.open_empty_prompt(command);
        }
        match &mut self.overlay {
            Some(Overlay::Menu(menu)) => menu.search(|prompt| prompt.key(key)),
            _ => self.edit(|prompt| prompt.key(key)),
        }
    }

    fn pointed_at(&self, mouse: MouseEvent) -> Option<Command> {
        let arrow = match mouse.kind {
            MouseEventKind::ScrollUp => KeyCode::Up,
            MouseEventKind::ScrollDown => KeyCode::Down,
            MouseEventKind::ScrollLeft => KeyCode::Left,
            MouseEventKind::ScrollRight => KeyCode::Right,
            MouseEventKind::Down(MouseButton::Left) => {
                return self.targets.at(Position::new(mouse.column, mouse.row));
            }
            _ => return None,
        };
        action_for(&self.keys(), Key::Code(arrow))
    }

    /// Pasted text only ever goes into a prompt, so that it cannot run as keys.
    fn paste(&mut self, text: &str) {
        self.give_up_figure();
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
        if text.chars().count() > MOST_CHARACTERS || !self.insert(&text) {
            let most = grouped(MOST_CHARACTERS);
            self.effects.refuse(format!(
                "That is too much to paste: a line holds {most} characters."
            ));
        }
    }

    /// Puts `text` in the open search or prompt, or else in the screen's prompt for pastes. Returns
    /// false if it is too long for that.
    fn insert(&mut self, text: &str) -> bool {
        let mut fits = true;
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.search(|prompt| fits = prompt.insert(text));
            return fits;
        }

        if self.prompt().is_none_or(Prompt::is_for_number)
            && let Some(action) = action_for(&self.screen().keys(), Key::Paste)
        {
            self.open_empty_prompt(Command::Act(action));
        }
        if self.prompt().is_none() {
            self.effects.refuse("There is nowhere to paste here.");
        }
        self.edit(|prompt| fits = prompt.insert(text));
        fits
    }

    fn open_empty_prompt(&mut self, command: Command) {
        self.run(command);
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            prompt.clear();
        }
    }

    /// Changes the text of the open prompt, if there is one, and has the screen judge it.
    fn edit(&mut self, change: impl FnOnce(&mut Prompt<AnyAction>)) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            change(prompt);
            let tab = &mut self.tabs[self.open_tab];
            let verdict = tab.all[tab.open].typed(
                &prompt.action,
                Typed::SoFar(prompt.text()),
                &mut self.effects,
            );
            prompt.judge_so_far(verdict);
        }
    }

    // Drawing.

    fn frame(&self) -> Frame {
        self.frame_in(self.window)
    }

    fn frame_in(&self, window: Rect) -> Frame {
        Frame::of(window, self.prompt().is_some_and(Prompt::has_hint))
    }

    /// Returns where the caret is, while there is one.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let progress = self.progress();
        let frame = self.frame_in(buffer.area);
        let mut canvas = Canvas::new(buffer, self.theme);

        if frame.is_too_small() {
            frame.draw_too_small(&mut canvas);
        } else {
            let titles = self.tabs.iter().map(|tab| tab.title);
            frame::draw_tabs(&mut canvas, frame.tabs, titles, self.open_tab, progress);
            self.draw_body(&mut canvas, &frame);
            self.draw_footer(&mut canvas, &frame);
        }
        let caret = canvas.caret;
        self.targets = canvas.finish();
        caret
    }

    fn draw_body(&self, canvas: &mut Canvas<Command>, frame: &Frame) {
        if let Some(Overlay::Help(help)) = &self.overlay {
            return help.draw(canvas, frame.under_tabs);
        }

        let tab = &self.tabs[self.open_tab];
        let heading = self.screen().heading(self.theme).map(Command::Act);
        heading.draw(canvas, frame.heading, &tab.names, tab.open);
        if self.awaited_figure.is_some() {
            // The screen is laid out for the figure, and not for this window.
            return canvas.pending(frame.body, None);
        }
        canvas.nested(Command::Act, |canvas| {
            self.screen().draw(canvas, frame.body)
        });

        if let Some(Overlay::Menu(menu)) = &self.overlay {
            menu.draw(canvas, frame);
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas<Command>, frame: &Frame) {
        let figure = self
            .awaited_figure
            .map(|_| Notice::news("The figure is saved once all its rows are there. Esc stops."));
        let saving = self
            .effects
            .saving
            .as_ref()
            .filter(|_| self.overlay.is_none());
        let notice = self
            .effects
            .notice
            .clone()
            .or(saving.map(|it| it.notice()))
            .or(figure);

        match (self.prompt(), notice) {
            (Some(prompt), notice) => self.draw_prompt(prompt, notice, canvas, frame),
            (None, Some(notice)) => frame::draw_notice(canvas, frame.window, &notice),
            (None, None) => frame::draw_keys(canvas, frame.footer, &self.keys()),
        }
    }

    fn draw_prompt(
        &self,
        prompt: &Prompt<AnyAction>,
        notice: Option<Notice>,
        canvas: &mut Canvas<Command>,
        frame: &Frame,
    ) {
        // A stray click must not lose a line of typing.
        if !prompt.is_for_number() {
            canvas.forget_targets();
        }

        let keys = self.keys();
        let keys_width = Some(frame::width_of_keys(&keys))
            .filter(|width| prompt.width() + width <= frame.footer.width);
        let [line, hints] =
            Layout::horizontal([Fill(1), Length(keys_width.unwrap_or(0))]).areas(frame.footer);
        prompt.draw(canvas, line);
        frame::draw_keys(canvas, hints, &keys);

        let mistake = prompt.mistake.as_ref().map(Notice::error);
        let hint = prompt.has_hint().then(|| Notice::news(&prompt.hint));
        if let Some(notice) = notice.or(mistake).or(hint) {
            frame::draw_notice(canvas, frame.under_tabs, &notice);
        }
    }
}
