//! What is known of the deal, which every screen shows and can change.

mod board_file;
mod form;
pub mod panel;
mod table;

pub use board_file::BoardFile;
pub use form::{Field, Question};
pub use table::{Action, CHOOSE_A_FIELD, Entries, FactsTable};
