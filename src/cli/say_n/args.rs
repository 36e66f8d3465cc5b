//! The arguments that set up a game.

use clap::Args;

use crate::say_n::{Error, Game};
use crate::text::whole_number;

#[derive(Args)]
pub(super) struct GameArgs {
    /// The number not to say, up to 10^18
    #[arg(short, value_parser = whole_number)]
    n: u64,
    /// The most that a turn may add, up to 10^18
    #[arg(short, value_parser = whole_number)]
    k: u64,
}

impl GameArgs {
    pub(super) fn game(&self) -> Result<Game, Error> {
        Game::new(self.n, self.k)
    }
}
