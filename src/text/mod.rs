//! Text from people and programs: reading it, saying where it is wrong, and making it safe to show.

mod mistake;
mod number;
mod traced;
mod wording;

pub use mistake::{Mistake, Span, span_of};
pub use number::{capped_whole_number, is_digits, whole_number};
pub use traced::{Traced, is_invisible, plain};
pub use wording::{counted, escaped, grouped, listed, quoted, shortened};
