//! Well-known games, as a ladder from easy to hard.

use std::sync::LazyLock;

use super::rules::{Finish, Variant};

#[derive(Clone, Debug)]
pub struct NamedGame {
    /// What `--game` takes.
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub variant: Variant,
}

pub static NAMED_GAMES: LazyLock<Vec<NamedGame>> = LazyLock::new(|| {
    let rows = include_str!("../../assets/say-n-games.tsv").lines().skip(1);
    rows.filter_map(read_row).collect()
});

impl NamedGame {
    pub fn of(variant: &Variant) -> Option<&'static Self> {
        NAMED_GAMES.iter().find(|named| named.variant == *variant)
    }
}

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

    let (no_repeat, cards) = match limit {
        "none" => (false, None),
        "no repeat" => (true, None),
        cards => (false, Some(cards.strip_prefix("each ")?.parse().ok()?)),
    };
    let plain = Variant::new(n.parse().ok()?, steps.parse().ok()?).ok()?;

    Some(NamedGame {
        id,
        name,
        about,
        variant: plain
            .with_finish(finish)
            .with_limits(no_repeat, cards)
            .ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_reads_and_the_ladder_starts_with_the_classic() {
        let rows = include_str!("../../assets/say-n-games.tsv").lines().count() - 1;
        assert_eq!(NAMED_GAMES.len(), rows);
        assert_eq!(NAMED_GAMES[0].variant, Variant::default());
    }
}
