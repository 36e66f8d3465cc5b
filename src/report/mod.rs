//! Answers as typed rows. The command line prints them, and the app exports the same ones.
//!
//! A row is a serde struct, which is its JSON form. Its [`Columns`] say which of its fields CSV and
//! the table for people show, and under what names.

mod aligned;
pub(crate) mod bridge;
mod column;
pub(crate) mod command;
mod csv;
mod json;
pub(crate) mod penney;
pub(crate) mod say_n;
mod sheet;

pub(crate) use json::{Chance, write_json};
pub(crate) use sheet::{Columns, Format, LONGEST_HELD_BACK, Sheet, Table};
