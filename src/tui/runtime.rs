//! The event loop: the only place where the app meets the terminal, threads and files.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::app::App;
use super::effects::Effect;
use super::events::{self, Event};
use super::jobs::Lane;
use super::terminal::Session;
use super::theme::Theme;
use super::{Depth, Error, Launch, Options, frame};

/// How long a frame waits for the cells in view, so that quick answers do not flicker in after it.
const SETTLE: Duration = Duration::from_millis(3);
const PROGRESS_REFRESH: Duration = Duration::from_millis(100);
const ANIMATION_STEP: Duration = Duration::from_millis(350);

struct Runtime {
    app: App,
    session: Session,
    theme: Theme,
    sender: Sender<Event>,
    events: Receiver<Event>,
    visible: ThreadPool,
    sweep: ThreadPool,
    visible_jobs: usize,
    exports: Vec<JoinHandle<()>>,
    is_stale: bool,
}

fn pool(threads: usize) -> Result<ThreadPool, Error> {
    let builder = ThreadPoolBuilder::new()
        .num_threads(threads)
        .start_handler(|_| {
            // Linux sets priority by thread, which keeps keys ahead of the work.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(14);
        });
    Ok(builder.build()?)
}

pub(crate) fn run(launch: Launch, options: Options) -> Result<(), Error> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let depth = options
        .depth
        .unwrap_or_else(|| Depth::detect(|name| std::env::var(name).ok()));
    crossterm::style::force_color_output(true);
    let (sender, events) = mpsc::channel();
    events::watch_process(sender.clone())?;
    let (visible, sweep) = (pool(4)?, pool(rayon::current_num_threads().max(2))?);
    let session = Session::start(options.mouse)?;
    events::read_input(sender.clone());
    let mut runtime = Runtime {
        app: App::new(launch, session.size()?),
        session,
        theme: Theme {
            depth,
            ascii: options.ascii,
        },
        sender,
        events,
        visible,
        sweep,
        visible_jobs: 0,
        exports: Vec::new(),
        is_stale: true,
    };
    let ended = runtime.run();
    drop(runtime.session);
    // An export only writes what is already computed, so it is finished and not left as half a file.
    runtime
        .exports
        .into_iter()
        .for_each(|export| drop(export.join()));
    ended
}

impl Runtime {
    fn run(&mut self) -> Result<(), Error> {
        let mut next_step = Instant::now();
        let mut event = None;
        loop {
            let frame_due = Instant::now() + SETTLE;
            // Work that the last frame did not get is slow, so a key does not wait for more of it.
            let may_wait = self.visible_jobs == 0 || !matches!(event, Some(Event::Input(_)));
            loop {
                if self.handle(event.take())?.is_break() {
                    return Ok(());
                }
                let Some(left) = frame_due.checked_duration_since(Instant::now()) else {
                    break;
                };
                let wait = if may_wait && self.visible_jobs > 0 {
                    left
                } else {
                    Duration::ZERO
                };
                event = self.events.recv_timeout(wait).ok();
                if event.is_none() {
                    break;
                }
            }
            if std::mem::take(&mut self.is_stale) {
                let (app, theme) = (&mut self.app, self.theme);
                self.session
                    .draw(|buffer| app.targets = frame::draw(app, theme, buffer))?;
            }
            let screen = self.app.screen();
            let step = screen
                .is_animating()
                .then(|| next_step.saturating_duration_since(Instant::now()));
            event = match step
                .into_iter()
                .chain(screen.progress().map(|_| PROGRESS_REFRESH))
                .min()
            {
                Some(wait) => self.events.recv_timeout(wait).ok(),
                None => self.events.recv().ok(),
            };
            self.is_stale = event.is_none();
            if step.is_some() && Instant::now() >= next_step {
                next_step = Instant::now() + ANIMATION_STEP;
                self.app.tick();
                self.is_stale = true;
            }
        }
    }

    fn handle(&mut self, event: Option<Event>) -> Result<ControlFlow<()>, Error> {
        self.is_stale |= matches!(
            event,
            Some(Event::Delivery(_) | Event::Exported(_) | Event::Continue)
        );
        match event {
            Some(Event::Input(input)) => self.is_stale |= self.app.input(input),
            Some(Event::Delivery(delivery)) => self.app.receive(delivery),
            Some(Event::VisibleJobDone) => self.visible_jobs -= 1,
            Some(Event::Exported(notice)) => self.app.effects.notice = Some(notice),
            Some(Event::InputFailed(error)) => return Err(error.into()),
            Some(Event::Terminate(signal)) => return Err(Error::Signal(signal)),
            Some(Event::Stop) => events::stop()?,
            Some(Event::Continue) => {
                self.session.take_over()?;
                let size = self.session.size()?;
                self.app
                    .input(crossterm::event::Event::Resize(size.width, size.height));
            }
            None => {}
        }
        for effect in std::mem::take(&mut self.app.effects.queue) {
            let sender = self.sender.clone();
            match effect {
                Effect::Quit => return Ok(ControlFlow::Break(())),
                Effect::Suspend => events::request_stop()?,
                Effect::Copy(text) => self.session.copy(&text)?,
                Effect::Export(export) => self.exports.push(std::thread::spawn(move || {
                    let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
                    drop(sender.send(Event::Exported(export.save_in(&folder))));
                })),
                Effect::Spawn(job) => {
                    let is_visible = job.lane == Lane::Visible;
                    self.visible_jobs += usize::from(is_visible);
                    if is_visible {
                        &self.visible
                    } else {
                        &self.sweep
                    }
                    .spawn(move || {
                        job.run(&|delivery| drop(sender.send(Event::Delivery(delivery))));
                        if is_visible {
                            drop(sender.send(Event::VisibleJobDone));
                        }
                    });
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
