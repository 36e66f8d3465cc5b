//! The moves of a game in the app.

use serde::Serialize;

use crate::report::Columns;

#[derive(Serialize)]
pub struct MoveRow {
    #[serde(rename = "move")]
    pub number: usize,
    pub player: &'static str,
    pub said: u64,
    pub missed_win: Option<u64>,
}

impl MoveRow {
    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("move", None, |row| &row.number)
            .text("player", None, |row| &row.player)
            .number("said", None, |row| &row.said)
            .number("missed_win", None, |row| &row.missed_win)
    }
}
