//! Reading and printing claims.

mod built;
mod language;
