//! The event loop: the only place where the app meets the terminal, threads and files.

mod draft;
mod environment;
mod events;
mod export;
mod input;
mod jobs;
mod ladder;
mod screen;
mod terminal;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::say_n::Ladder;
use super::shell::{App, Effect, Notice};
use super::widgets::{Background, Depth, Theme};
use environment::environment;
use events::Event;
use export::Exports;
use jobs::Workers;
use ladder::LadderFile;
use terminal::Session;

pub use ladder::load_ladder;

/// How long a frame waits for the cells in view, so that quick answers do not flicker in after it.
const SETTLE: Duration = Duration::from_millis(3);
const PROGRESS_REFRESH: Duration = Duration::from_millis(100);

pub struct Options {
    pub mouse: bool,
    pub ascii: bool,
    pub light: bool,
    /// `None` leaves it to the terminal.
    pub depth: Option<Depth>,
}

impl Options {
    pub fn theme(&self) -> Theme {
        Theme {
            depth: self.depth.unwrap_or_else(environment::depth),
            background: if self.light {
                Background::Light
            } else {
                environment().background()
            },
            ascii: self.ascii || !environment().has_utf8(),
            is_figure: false,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "the app needs a terminal. In a script or a pipe, use a command instead:\n  \
         oddsmith penney pair|replies|matrix|solve|ipsc\n  \
         oddsmith say-n bot|best|grant|judge\n  \
         oddsmith bridge odds|hcp|length|shapes|split|chance\n\
         See oddsmith --help."
    )]
    NoTerminal,
    #[error(
        "the app cannot draw with TERM=dumb. Set TERM to your terminal's type, or use a command: \
         see oddsmith --help."
    )]
    DumbTerminal,
    #[error("the terminal failed: {0}")]
    Terminal(#[from] io::Error),
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("ended by signal {0}")]
    Signal(i32),
}

pub fn run(app: App, ladder: Ladder, mouse: bool, depth: Depth) -> Result<(), Error> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }

    if environment().is_dumb() {
        return Err(Error::DumbTerminal);
    }

    // The theme has taken `NO_COLOR` into account already.
    crossterm::style::force_color_output(true);

    let (sender, events) = mpsc::channel();
    events::watch_process(sender.clone())?;
    let mut runtime = Runtime {
        app,
        workers: Workers::new(sender.clone()),
        session: Session::start(mouse, depth)?,
        exports: Exports::new(sender.clone()),
        ladder: LadderFile::new(ladder, sender.clone()),
        events,
        needs_drawing: true,
        next_tick: None,
    };
    events::read_input(sender);

    let ended = runtime.run();
    drop(runtime.session);
    runtime.exports.cancel();
    runtime.ladder.finish();
    ended
}

struct Runtime {
    app: App,
    session: Session,
    workers: Workers,
    exports: Exports,
    ladder: LadderFile,
    events: Receiver<Event>,
    needs_drawing: bool,
    next_tick: Option<Instant>,
}

impl Runtime {
    fn run(&mut self) -> Result<(), Error> {
        self.fit_window()?;

        let mut event = None;
        while self.settle(event)?.is_continue() {
            self.draw()?;
            event = self.wait();
        }
        Ok(())
    }

    /// Handles `first`, and then what else comes before the next frame is due.
    fn settle(&mut self, first: Option<Event>) -> Result<ControlFlow<()>, Error> {
        let frame_due = Instant::now() + SETTLE;
        // Work that the last frame did not get is slow, so a key does not wait for more of it.
        let may_wait = !(self.workers.has_visible_work() && matches!(first, Some(Event::Input(_))));

        let mut event = first;
        loop {
            if let Some(event) = event {
                self.handle(event)?;
            }
            if self.carry_out_effects()?.is_break() {
                return Ok(ControlFlow::Break(()));
            }

            event = match frame_due.checked_duration_since(Instant::now()) {
                Some(left) if may_wait && self.workers.has_visible_work() => {
                    self.events.recv_timeout(left).ok()
                }
                Some(_) => self.events.try_recv().ok(),
                None => None,
            };
            if event.is_none() {
                return Ok(ControlFlow::Continue(()));
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.needs_drawing) {
            self.session.draw(|buffer| self.app.draw(buffer))?;
        }
        Ok(())
    }

    /// Sleeps until there is an event, or until something on the screen is due to move.
    fn wait(&mut self) -> Option<Event> {
        let now = Instant::now();
        self.next_tick = self
            .app
            .pace()
            .map(|pace| self.next_tick.unwrap_or(now + pace));
        let until_tick = self.next_tick.map(|due| due.saturating_duration_since(now));
        let until_refresh = self.app.is_working().then_some(PROGRESS_REFRESH);

        let event = match until_tick.into_iter().chain(until_refresh).min() {
            Some(timeout) => self.events.recv_timeout(timeout).ok(),
            None => self.events.recv().ok(),
        };
        self.needs_drawing = event.is_none();

        if self
            .next_tick
            .take_if(|due| Instant::now() >= *due)
            .is_some()
        {
            self.app.tick();
            self.needs_drawing = true;
        }
        event
    }

    fn handle(&mut self, event: Event) -> Result<(), Error> {
        match event {
            // On Windows the size in the event is off by one.
            Event::Resized | Event::Input(crossterm::event::Event::Resize(..)) => {
                self.fit_window()?
            }
            Event::Input(input) => self.needs_drawing |= self.app.input(input),
            Event::Delivery(delivery) => {
                self.app.receive(delivery);
                self.needs_drawing = true;
            }
            Event::Exported(notice) => {
                self.app.end_export(notice);
                self.needs_drawing = true;
            }
            Event::LadderNotSaved(notice) => {
                self.app.notify(notice);
                self.needs_drawing = true;
            }
            Event::VisibleJobDone => self.workers.visible_job_done(),
            Event::InputFailed(error) => return Err(error.into()),
            Event::Terminate(signal) => return Err(Error::Signal(signal)),
            Event::Stop if events::can_stop() => events::stop()?,
            Event::Stop => {}
            Event::Continue => {
                self.session.take_over()?;
                self.fit_window()?;
            }
        }
        Ok(())
    }

    fn fit_window(&mut self) -> io::Result<()> {
        let size = self.session.size()?;
        let resize = crossterm::event::Event::Resize(size.width, size.height);
        self.needs_drawing |= self.app.input(resize);
        Ok(())
    }

    fn carry_out_effects(&mut self) -> Result<ControlFlow<()>, Error> {
        self.ladder.save_news();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => return Ok(ControlFlow::Break(())),
                Effect::Suspend if events::can_stop() => events::request_stop()?,
                Effect::Suspend => self.app.notify(Notice::error(
                    "Not suspended: no shell is there to resume the app.",
                )),
                Effect::Redraw => {
                    self.session.clear()?;
                    self.fit_window()?;
                }
                Effect::Copy(text) => {
                    if let Err(error) = self.session.copy(&text) {
                        self.app
                            .notify(Notice::error(format!("Cannot copy: {error}")));
                    }
                }
                Effect::Export(export) => self.exports.start(export)?,
                Effect::Spawn(job) => self.workers.spawn(job)?,
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
