//! The real program in a pseudo-terminal, with an emulator to read its screen.
//!
//! The terminal tests and the benchmark share this, and neither uses all of it.
#![allow(dead_code, clippy::unwrap_used, clippy::panic)]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Only a hang takes this long: every wait ends as soon as its condition holds.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub bytes: Vec<u8>,
    own_data: Option<TempDir>,
}

pub fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LC_ALL", "C.UTF-8");
    for name in [
        "NO_COLOR",
        "CLICOLOR",
        "CLICOLOR_FORCE",
        "FORCE_COLOR",
        "TERM_PROGRAM",
        "WT_SESSION",
    ] {
        command.env_remove(name);
    }
    command
}

pub fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

/// Reads on a thread of its own, so that a wait can time out.
fn chunks_of(mut reader: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(read @ 1..) = reader.read(&mut chunk) {
            drop(sender.send(chunk[..read].to_vec()));
        }
    });
    chunks
}

impl Terminal {
    /// With an empty folder in place of the user's data.
    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut terminal = Self::start_with_data(command, data.path(), columns, rows);
        terminal.own_data = Some(data);
        terminal
    }

    pub fn start_with_data(
        mut command: CommandBuilder,
        data: &Path,
        columns: u16,
        rows: u16,
    ) -> Self {
        command.env("XDG_DATA_HOME", data);
        command.env("APPDATA", data);
        let pty = native_pty_system().openpty(size(columns, rows)).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();

        let rows = NonZeroU16::new(rows).unwrap();
        let columns = NonZeroU16::new(columns).unwrap();
        let scrollback = 0;

        Self {
            child,
            output: chunks_of(pty.master.try_clone_reader().unwrap()),
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            emulator: vt100::Parser::new(rows, columns, scrollback),
            bytes: Vec::new(),
            own_data: None,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Tells the program of a new size. The emulator keeps its own.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Writes on the screen, as another program might.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        self.emulator.process(text.as_bytes());
        self
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Ok(chunk) = self.output.recv_timeout(time_left) else {
                panic!("never saw {what}:\n{}", self.screen().contents());
            };

            self.emulator.process(&chunk);
            self.bytes.extend(chunk);
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.screen().contents().contains(text))
    }

    /// Every frame ends by hiding the cursor.
    pub fn is_between_frames(&self) -> bool {
        self.bytes.ends_with(b"\x1b[?25l")
    }

    pub fn wait_for_idle(&mut self) -> &mut Self {
        self.wait_until("the work end", |terminal| {
            terminal.is_between_frames() && !terminal.screen().contents().contains("working")
        })
    }

    pub fn has_written(&self, text: &str) -> bool {
        self.bytes
            .windows(text.len())
            .any(|window| window == text.as_bytes())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            drop(self.child.kill());
        }
    }
}
