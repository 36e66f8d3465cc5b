//! Text from people and programs: reading it, saying where it is wrong, and making it safe to show.

mod mistake;
mod number;
mod plain;
mod show;
mod traced;
mod word;

pub(crate) use mistake::{Mistake, Span, span_of};
pub(crate) use number::{capped_whole_number, whole_number};
pub(crate) use plain::{is_invisible, plain};
pub(crate) use show::{counted, escaped, grouped, listed, quoted, shortened};
pub(crate) use traced::Traced;
pub(crate) use word::is_digits;
