//! What every screen shares: the header, the footer, the prompt, lists, the help, and the ways to ask
//! for work. Nothing here does any I/O.

mod app;
mod command;
mod effects;
mod figure;
mod frame;
mod help;
mod history;
mod keymap;
mod menu;
mod motion;
mod prompt;
mod screen;
mod task;
#[cfg(test)]
mod tests;

pub use app::App;
pub use effects::{Effect, Effects, Export, Notice};
pub use figure::Figure;
pub use frame::Heading;
pub use keymap::{Key, Section, keys};
pub use menu::Menu;
pub use motion::Motion;
pub use prompt::Prompt;
pub use screen::{Dialog, NewScreen, Screen, Screens, Tab, Typed, ViewAlias};
pub use task::{AnyTask, Delivery, Job, Lane, Task};
