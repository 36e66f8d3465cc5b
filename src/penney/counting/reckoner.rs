//! One thread's way to counts and floors: it picks the method, and remembers the results.

use rustc_hash::FxHashMap;

use super::bent::BentFloors;
use super::first_match::Grid;
use super::floors::FloorBase;
use super::signature::Signature;
use super::{Count, RawChance, ReplyGroup, Setting, WinCounts, cards, coin, tricks};
use crate::penney::pattern::{Heads, Starts};
use crate::penney::source::Supply;
use crate::penney::{ByPlayer, Coin, Deck, Pair, Pattern, Scoring, Source};
use crate::progress::Cancelled;

/// The memory that all threads together may fill with remembered pairs, for each byte of a count.
const REMEMBERED_BYTES: usize = 1 << 20;

/// Counts of more bytes than this are given no more memory.
const WIDEST_REMEMBERED: usize = 32;

/// One thread's scratch space and remembered results.
pub(in crate::penney) struct Reckoner<N> {
    grid: Option<Grid<N>>,
    known_pairs: FxHashMap<Signature, WinCounts<N>>,
    most_known_pairs: usize,
    /// A base for each red count of a reply.
    known_bases: FxHashMap<Outline, Vec<FloorBase<N>>>,
}

/// All that matters about Yvonne's pattern to the bases of its floors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Outline {
    reds: usize,
    own_overlaps: Heads,
}

/// How the floors under one pattern's replies are found.
enum Floors<'a, N> {
    Conway,
    Bent(BentFloors<N>),
    /// From a base for each red count of a reply.
    Counted(&'a [FloorBase<N>]),
    /// No bound is known for a score, so every reply is tried.
    Unknown,
}

impl<N: Count> Reckoner<N> {
    pub(in crate::penney) fn new() -> Self {
        let all_threads = REMEMBERED_BYTES * size_of::<N>().min(WIDEST_REMEMBERED);
        let this_thread = all_threads / rayon::current_num_threads();

        Self {
            grid: None,
            known_pairs: FxHashMap::default(),
            most_known_pairs: this_thread / size_of::<(Signature, WinCounts<N>)>(),
            known_bases: FxHashMap::default(),
        }
    }

    /// Counts a legal pair, for which `supply` is dealt.
    pub(in crate::penney) fn count(
        &mut self,
        setting: &Setting<N>,
        pair: Pair,
        supply: Supply,
    ) -> Result<WinCounts<N>, Cancelled> {
        setting.progress.check()?;
        let deck = match supply {
            Supply::Tosses(tossed) => return Ok(coin::count(tossed, pair)),
            Supply::Cards(deck) => deck,
        };

        let signature = Signature::of(pair, setting.shortest_overlap);
        if let Some(&known) = self.known_pairs.get(&signature) {
            return Ok(known);
        }

        let counts = self.count_afresh(setting, &signature, deck)?;
        self.remember(signature, counts);
        Ok(counts)
    }

    fn count_afresh(
        &mut self,
        setting: &Setting<N>,
        signature: &Signature,
        deck: Deck,
    ) -> Result<WinCounts<N>, Cancelled> {
        let Setting {
            k,
            orders,
            progress,
            ..
        } = setting;

        match setting.game.scoring() {
            Scoring::FirstMatch => {
                let grid = self.grid.get_or_insert_with(|| Grid::new(orders, *k));
                Ok(grid.count(orders, signature, deck))
            }
            Scoring::Tricks => tricks::count(signature, deck, *k, orders.of(deck), progress),
            Scoring::Cards => cards::count(signature, deck, *k, progress),
        }
    }

    fn remember(&mut self, signature: Signature, counts: WinCounts<N>) {
        if self.known_pairs.len() >= self.most_known_pairs {
            self.known_pairs.clear();
        }
        self.known_pairs.insert(signature, counts);
    }

    /// Passes `visit` groups that together hold every legal reply to `yvonne` once.
    pub(in crate::penney) fn groups(
        &mut self,
        setting: &Setting<N>,
        yvonne: Pattern,
        mut visit: impl FnMut(ReplyGroup<N>),
    ) {
        let starts = Starts::of(yvonne, setting.shortest_overlap);
        let floors = self.floors(setting, yvonne);

        for (index, reds) in setting.game.source().reply_reds(yvonne).enumerate() {
            for overlap in starts.possible_overlaps(reds) {
                let overlaps = starts.overlaps_given(overlap);
                let floor = match floors {
                    Floors::Counted(bases) => {
                        bases[index].floor(&setting.orders, &starts, reds, overlaps)
                    }
                    Floors::Conway => coin::floor(yvonne, overlaps),
                    Floors::Bent(ref bent) => bent.floor(reds, overlaps),
                    Floors::Unknown => RawChance::new(0, 1),
                };
                visit(ReplyGroup {
                    floor,
                    reds,
                    overlap,
                });
            }
        }
    }

    fn floors(&mut self, setting: &Setting<N>, yvonne: Pattern) -> Floors<'_, N> {
        match (setting.game.scoring(), setting.game.source()) {
            (Scoring::FirstMatch, Source::Coin(Coin::FAIR)) => Floors::Conway,
            (Scoring::FirstMatch, Source::Coin(bent)) => {
                Floors::Bent(BentFloors::new(bent, yvonne))
            }
            (Scoring::FirstMatch, Source::Deck { .. }) => {
                Floors::Counted(self.bases(setting, yvonne))
            }
            (Scoring::Tricks | Scoring::Cards, _) => Floors::Unknown,
        }
    }

    fn bases(&mut self, setting: &Setting<N>, yvonne: Pattern) -> &[FloorBase<N>] {
        let outline = Outline {
            reds: yvonne.reds(),
            own_overlaps: Heads::between(yvonne, yvonne, setting.shortest_overlap),
        };

        self.known_bases.entry(outline).or_insert_with(|| {
            let grid = self
                .grid
                .get_or_insert_with(|| Grid::new(&setting.orders, setting.k));
            count_bases(setting, grid, yvonne, outline.own_overlaps)
        })
    }
}

fn count_bases<N: Count>(
    setting: &Setting<N>,
    grid: &mut Grid<N>,
    yvonne: Pattern,
    own_overlaps: Heads,
) -> Vec<FloorBase<N>> {
    let source = setting.game.source();
    let deck_against = |zara| {
        let reds = ByPlayer {
            yvonne: yvonne.reds(),
            zara,
        };
        source.supply(setting.k, reds)?.deck()
    };
    let decks: Vec<_> = source.reply_reds(yvonne).filter_map(deck_against).collect();
    let containing = grid.containing(&setting.orders, yvonne, own_overlaps, &decks);

    let each = source.reply_reds(yvonne).zip(decks).zip(containing);
    each.map(|((reds, deck), containing)| {
        FloorBase::new(&setting.orders, yvonne, reds, deck, containing)
    })
    .collect()
}
