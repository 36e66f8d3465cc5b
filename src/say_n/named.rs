//! Well-known games, as a ladder from easy to hard.

use std::sync::LazyLock;

use super::{Ending, Game};

#[derive(Clone, Copy)]
pub(crate) struct NamedGame {
    pub(crate) name: &'static str,
    pub(crate) game: Game,
}

pub(crate) static NAMED_GAMES: LazyLock<Vec<NamedGame>> = LazyLock::new(|| {
    let rows = include_str!("../../assets/say-n-games.tsv").lines().skip(1);
    rows.filter_map(read_row).collect()
});

fn read_row(row: &'static str) -> Option<NamedGame> {
    let [name, n, k, reaching_n] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let ending = match reaching_n {
        "wins" => Ending::Wins,
        "loses" => Ending::Loses,
        _ => return None,
    };

    let game = Game::new(n.parse().ok()?, k.parse().ok()?)
        .ok()?
        .with_ending(ending);
    Some(NamedGame { name, game })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_reads_and_the_ladder_starts_with_the_classic() {
        let rows = include_str!("../../assets/say-n-games.tsv").lines().count() - 1;
        assert_eq!(NAMED_GAMES.len(), rows);
        assert_eq!(NAMED_GAMES[0].game, Game::CLASSIC);
    }
}
