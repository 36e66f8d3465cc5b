//! Counting deck orders: exactly for one pair, and from below for a group of replies.

mod cards;
pub(crate) mod coin;
mod count;
mod first_match;
mod floors;
mod race;
mod signature;
pub(crate) mod timeline;
mod tricks;

use rustc_hash::FxHashMap;

pub(super) use count::{Count, Orders, Share, Tally, U256, U448};
pub(super) use floors::Group;

use super::{Deck, Game, Pattern, Rules};
use crate::Progress;
use crate::progress::Cancelled;
use first_match::Grid;
use floors::{Base, Starts};
use signature::{Heads, Signature};

/// What all threads share while they work on one game and length.
pub(super) struct Setting<N> {
    pub(super) game: Game,
    pub(super) k: usize,
    pub(super) progress: Progress,
    orders: Orders<N>,
    /// Two patterns that overlap by less than this are longer together than the deck.
    shortest_overlap: usize,
}

impl<N: Count> Setting<N> {
    pub(super) fn new(game: Game, k: usize, progress: Progress) -> Self {
        let too_short = if game.rules() == Rules::Coin {
            0
        } else {
            (2 * k).saturating_sub(game.cards_in_play(k))
        };
        Self {
            game,
            k,
            progress,
            orders: Orders::up_to(game.deck()),
            shortest_overlap: too_short.clamp(1, k),
        }
    }

    pub(super) fn members(
        &self,
        group: Group<N>,
        yvonne: Pattern,
    ) -> impl Iterator<Item = Pattern> + use<N> {
        group.members(yvonne, self.shortest_overlap)
    }
}

/// One thread's scratch space and remembered results.
pub(super) struct Counter<N> {
    grid: Option<Grid<N>>,
    tallies: FxHashMap<Signature, Tally<N>>,
    most_tallies: usize,
    /// By the red count and self-overlaps of Yvonne's pattern: a base for each red count of a reply.
    bases: FxHashMap<(usize, Heads), Vec<Base<N>>>,
}

/// The memory that all threads together may fill with remembered results, for each byte of a count.
const REMEMBERED_BYTES: usize = 1 << 20;

impl<N: Count> Counter<N> {
    pub(super) fn new() -> Self {
        let bytes = REMEMBERED_BYTES * size_of::<N>().min(32) / rayon::current_num_threads();
        let most_tallies = bytes / size_of::<(Signature, Tally<N>)>();
        Self {
            grid: None,
            tallies: FxHashMap::default(),
            most_tallies,
            bases: FxHashMap::default(),
        }
    }

    /// Counts a legal pair, for which `deck` is dealt.
    pub(super) fn tally(
        &mut self,
        setting: &Setting<N>,
        yvonne: Pattern,
        zara: Pattern,
        deck: Deck,
    ) -> Result<Tally<N>, Cancelled> {
        let Setting {
            game,
            k,
            progress,
            orders,
            shortest_overlap,
        } = setting;
        progress.check()?;
        if game.rules() == Rules::Coin {
            return Ok(coin::tally(yvonne, zara));
        }
        let signature = Signature::of(yvonne, zara, *shortest_overlap);
        if let Some(&known) = self.tallies.get(&signature) {
            return Ok(known);
        }
        let tally = match game.rules() {
            Rules::Tricks => tricks::tally(&signature, deck, *k, orders.of(deck), progress)?,
            Rules::Cards => cards::tally(&signature, deck, *k, progress)?,
            _ => self
                .grid
                .get_or_insert_with(|| Grid::new(game.deck(), *k))
                .tally(orders, &signature, deck),
        };
        if self.tallies.len() >= self.most_tallies {
            self.tallies.clear();
        }
        self.tallies.insert(signature, tally);
        Ok(tally)
    }

    /// Passes `visit` groups that together hold every legal reply to `yvonne` once.
    pub(super) fn groups(
        &mut self,
        setting: &Setting<N>,
        yvonne: Pattern,
        mut visit: impl FnMut(Group<N>),
    ) {
        let starts = Starts::of(yvonne, setting.shortest_overlap);
        let rules = setting.game.rules();
        let bases = if matches!(rules, Rules::Ipsc | Rules::FullDeck) {
            self.bases(setting, yvonne)
        } else {
            &[]
        };
        for (index, reds) in setting.game.reply_reds(yvonne).enumerate() {
            for overlap in starts.possible_overlaps(reds) {
                let floor = match bases.get(index) {
                    Some(base) => {
                        base.floor(&setting.orders, &starts, reds, starts.overlaps[overlap])
                    }
                    None if rules == Rules::Coin => coin::floor(yvonne, starts.overlaps[overlap]),
                    // No bound is known for a score, so every reply is tried.
                    None => Share::new(0, 1),
                };
                visit(Group {
                    floor,
                    reds,
                    overlap,
                });
            }
        }
    }

    fn bases(&mut self, setting: &Setting<N>, yvonne: Pattern) -> &[Base<N>] {
        let Setting {
            game, k, orders, ..
        } = setting;
        let heads = Heads::between(yvonne, yvonne, setting.shortest_overlap);
        self.bases.entry((yvonne.reds(), heads)).or_insert_with(|| {
            let reply_reds = game.reply_reds(yvonne);
            let decks: Vec<_> = reply_reds
                .clone()
                .filter_map(|reds| game.deck_for_reds(*k, yvonne.reds(), reds))
                .collect();
            let grid = self.grid.get_or_insert_with(|| Grid::new(game.deck(), *k));
            let containing = grid.containing(orders, yvonne, heads, &decks);
            let each = reply_reds.zip(decks).zip(containing);
            each.map(|((reds, deck), containing)| Base::new(orders, yvonne, reds, deck, containing))
                .collect()
        })
    }
}
