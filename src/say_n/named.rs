//! Well-known games, as a ladder from easy to hard.

use std::sync::LazyLock;

use super::{Finish, Variant};

#[derive(Clone, Debug)]
pub(crate) struct NamedGame {
    /// What `--game` takes.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) variant: Variant,
}

pub(crate) static NAMED_GAMES: LazyLock<Vec<NamedGame>> = LazyLock::new(|| {
    let rows = include_str!("../../assets/say-n-games.tsv").lines().skip(1);
    rows.filter_map(read_row).collect()
});

fn read_row(row: &'static str) -> Option<NamedGame> {
    let [id, name, n, steps, finish, limit, about] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let finish = match finish {
        "wins" => Finish::ReachWins,
        "loses" => Finish::ReachLoses,
        "exact" => Finish::Exact,
        _ => return None,
    };

    let plain = Variant::new(n.parse().ok()?, steps.parse().ok()?).ok()?;
    let variant = match limit {
        "none" => plain,
        "no repeat" => plain.with_no_repeat(),
        cards => plain
            .with_cards(cards.strip_prefix("each ")?.parse().ok()?)
            .ok()?,
    };

    Some(NamedGame {
        id,
        name,
        about,
        variant: variant.with_finish(finish),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say_n::Game;

    #[test]
    fn every_row_reads_and_the_ladder_starts_with_the_classic() {
        let rows = include_str!("../../assets/say-n-games.tsv").lines().count() - 1;
        assert_eq!(NAMED_GAMES.len(), rows);
        assert_eq!(NAMED_GAMES[0].variant.classic(), Some(Game::CLASSIC));
    }
}
