//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::screen::FrameWriter;
use crate::tui::widgets::Depth;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Session {
    /// Never dropped: its destructor prints, and so panics, once the terminal is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter>>>,
    mouse: bool,
}

/// Asks for clicks and the wheel, where crossterm's own command asks for every movement too.
struct EnableClicks;

impl crossterm::Command for EnableClicks {
    fn write_ansi(&self, out: &mut impl std::fmt::Write) -> std::fmt::Result {
        out.write_str("\x1b[?1000h\x1b[?1006h")
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> io::Result<()> {
        crossterm::Command::execute_winapi(&crossterm::event::EnableMouseCapture)
    }

    #[cfg(windows)]
    fn is_ansi_code_supported(&self) -> bool {
        false
    }
}

/// Undoes every mode. Each step is tried even if one before it failed.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

/// Has a panic on this thread printed on a restored terminal. Other threads report theirs through
/// the event channel, since printing them would garble the live screen.
fn restore_before_panics() {
    let print = std::panic::take_hook();
    let drawing_thread = std::thread::current().id();

    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == drawing_thread {
            restore();
            print(panic);
        }
    }));
}

impl Session {
    pub fn start(mouse: bool, depth: Depth) -> io::Result<Self> {
        restore_before_panics();

        let backend = CrosstermBackend::new(FrameWriter::new(depth));
        let mut session = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            mouse,
        };
        session.take_over()?;
        Ok(session)
    }

    /// Sets the modes, at the start or after a suspension, and has the next frame drawn in full.
    pub fn take_over(&mut self) -> io::Result<()> {
        IS_TAKEN.store(true, Ordering::SeqCst);

        // After an outside stop the shell has reset the terminal, while crossterm still believes
        // it is raw.
        disable_raw_mode()?;
        enable_raw_mode()?;

        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Old Windows consoles have no bracketed paste, and the app works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            execute!(io::stdout(), EnableClicks)?;
        }
        self.clear()
    }

    /// Wipes whatever is on the screen, and has the next frame drawn in full.
    pub fn clear(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask for the cursor position and race the input thread for the
        // answer.
        let size = self.size()?;
        self.terminal.resize(size.into())
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// `paint` returns where the caret is. Input methods draw at the terminal's cursor even while
    /// it is hidden, so the frame leaves it there.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }

        self.terminal.autoresize()?;
        let caret = paint(self.terminal.current_buffer_mut());
        self.terminal.flush()?;
        self.terminal.swap_buffers();

        let screen = self.terminal.backend_mut();
        if let Some(Position { x, y }) = caret {
            queue!(screen, cursor::MoveTo(x, y))?;
        }
        execute!(screen, cursor::Hide)?;
        screen.flush()
    }

    /// Copies by OSC 52, which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(
            self.terminal.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        )?;
        self.terminal.backend_mut().flush()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/support/terminal.rs"]
mod pseudo_terminal;

#[cfg(all(test, unix))]
mod tests {
    use super::pseudo_terminal::{Terminal, command};
    use super::*;

    /// The test runs itself again in a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_is_printed_on_a_restored_terminal() {
        if std::env::var_os("ODDSMITH_TEST_PANIC").is_some() {
            let _session = Session::start(true, Depth::Indexed).unwrap();
            assert!(std::thread::spawn(|| panic!("in a worker")).join().is_err());
            assert!(
                IS_TAKEN.load(Ordering::SeqCst),
                "a worker gave the terminal back"
            );
            panic!("while drawing");
        }
        let mut again = command(
            std::env::current_exe().unwrap(),
            &["a_panic_is_printed", "--nocapture"],
        );
        again.env("ODDSMITH_TEST_PANIC", "1");
        again.env("RUST_BACKTRACE", "0");
        let mut terminal = Terminal::start(again, 100, 40);
        terminal.wait_for("test result");
        assert!(terminal.has_written("\x1b[?1049h") && !terminal.has_written("in a worker"));
        assert!(
            terminal.screen().contents().contains("while drawing")
                && !terminal.screen().alternate_screen()
        );
        assert_eq!(
            terminal.screen().mouse_protocol_mode(),
            vt100::MouseProtocolMode::None
        );
    }
}
