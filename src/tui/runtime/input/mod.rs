//! Keys, clicks and pastes, from a Unix terminal or a Windows console.

#[cfg(any(not(unix), test))]
#[cfg_attr(unix, expect(dead_code, reason = "only its tests run here"))]
mod console;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod tty;

#[cfg(not(unix))]
pub use console::read;
#[cfg(unix)]
pub use tty::read;
