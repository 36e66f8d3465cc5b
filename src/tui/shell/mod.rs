//! What every tab shares: the header, the footer, the prompt, lists, the help, and the ways to ask for
//! work. Nothing here does any I/O.

mod app;
mod command;
mod effects;
mod export;
mod footer;
mod frame;
mod header;
mod help;
mod job;
mod keymap;
mod menu;
mod motion;
mod page;
mod prompt;
mod tab;
mod tab_name;
mod task;

pub(super) use app::App;
pub(super) use effects::{Effect, Effects, Notice};
pub(super) use export::Export;
pub(super) use header::Heading;
pub(super) use job::{Delivery, Job, Lane};
pub(super) use keymap::{Section, keys};
pub(super) use menu::Menu;
pub(super) use motion::{Motion, cycled, scrolled};
pub(super) use page::Page;
pub(super) use prompt::Prompt;
pub(super) use tab::{Dialog, Tab};
pub(crate) use tab_name::TabName;
pub(super) use task::{AnyTask, Task};
