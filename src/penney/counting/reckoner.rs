//! What a search calls to count or bound a pair. A [`Reckoner`] belongs to one thread: it picks the
//! method that suits the rules, and remembers its results.

use rustc_hash::FxHashMap;

use super::chance::{LeadBounds, WinCounts};
use super::coin::{self, BentFloors};
use super::count::Count;
use super::estimate::Estimator;
use super::first_match::FirstMatchGrid;
use super::floors::{FloorBase, ReplyGroup};
use super::setting::Setting;
use super::signature::Signature;
use crate::penney::pattern::{Heads, Pair, Pattern, Starts};
use crate::penney::player::ByPlayer;
use crate::penney::source::{Coin, Deck, Supply};
use crate::progress::Cancelled;

/// The memory that all threads together may fill with remembered pairs, for each byte of a count.
const REMEMBERED_BYTES: usize = 1 << 20;

/// Counts of more bytes than this are given no more memory.
const WIDEST_REMEMBERED: usize = 32;

/// One thread's scratch space and remembered results.
pub struct Reckoner<N> {
    grid: Option<FirstMatchGrid<N>>,
    estimator: Option<Estimator>,
    known_pairs: FxHashMap<Signature, WinCounts<N>>,
    most_known_pairs: usize,
    /// A base for each red count of a reply.
    known_bases: FxHashMap<BaseKey, Vec<FloorBase<N>>>,
}

/// All that matters about Yvonne's pattern to the bases of its floors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BaseKey {
    reds: usize,
    own_overlaps: Heads,
}

/// How the floors under one pattern's replies are found.
enum Floors<'a, N> {
    Conway,
    Bent(BentFloors<N>),
    /// From a base for each red count of a reply.
    Counted(&'a [FloorBase<N>]),
}

impl<N: Count> Reckoner<N> {
    pub fn new() -> Self {
        let all_threads = REMEMBERED_BYTES * size_of::<N>().min(WIDEST_REMEMBERED);
        let this_thread = all_threads / rayon::current_num_threads();

        Self {
            grid: None,
            estimator: None,
            known_pairs: FxHashMap::default(),
            most_known_pairs: this_thread / size_of::<(Signature, WinCounts<N>)>(),
            known_bases: FxHashMap::default(),
        }
    }

    /// Counts a legal pair, for which `supply` is dealt.
    pub fn count(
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

        let Setting { k, ref orders, .. } = *setting;
        let has_room_for_two = deck.cards() >= 2 * k;
        let counts = if setting.game.scoring().keeps_score() && has_room_for_two {
            setting.count_score(pair, deck)?
        } else {
            let grid = self
                .grid
                .get_or_insert_with(|| FirstMatchGrid::new(orders, k));
            grid.count(orders, &signature, deck)
        };
        self.remember(signature, counts);
        Ok(counts)
    }

    /// Bounds from the first match, for a legal pair in a setting that has estimates.
    pub fn estimate(
        &mut self,
        setting: &Setting<N>,
        pair: Pair,
        deck: Deck,
    ) -> Result<LeadBounds, Cancelled> {
        let estimator = self
            .estimator
            .get_or_insert_with(|| Estimator::new(setting));
        estimator.lead(setting, Signature::of(pair, setting.shortest_overlap), deck)
    }

    fn remember(&mut self, signature: Signature, counts: WinCounts<N>) {
        if self.known_pairs.len() >= self.most_known_pairs {
            self.known_pairs.clear();
        }
        self.known_pairs.insert(signature, counts);
    }

    /// Passes `visit` groups that together hold every legal reply to `yvonne` once.
    pub fn groups(
        &mut self,
        setting: &Setting<N>,
        yvonne: Pattern,
        mut visit: impl FnMut(ReplyGroup<N>),
    ) {
        let starts = Starts::of(yvonne, setting.shortest_overlap);
        let floors = self.floors(setting, yvonne);

        for (index, reds) in setting.game.reply_reds(yvonne).enumerate() {
            for overlap in starts.possible_overlaps(reds) {
                let overlaps = starts.overlaps_given(overlap);
                let floor = match floors {
                    Floors::Counted(bases) => {
                        bases[index].floor(&setting.orders, &starts, reds, overlaps)
                    }
                    Floors::Conway => coin::floor(yvonne, overlaps),
                    Floors::Bent(ref bent) => bent.floor(reds, overlaps),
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
        match setting.game.coin() {
            Some(Coin::FAIR) => Floors::Conway,
            Some(bent) => Floors::Bent(BentFloors::new(bent, yvonne)),
            None => Floors::Counted(self.bases(setting, yvonne)),
        }
    }

    fn bases(&mut self, setting: &Setting<N>, yvonne: Pattern) -> &[FloorBase<N>] {
        let outline = BaseKey {
            reds: yvonne.reds(),
            own_overlaps: Heads::between(yvonne, yvonne, setting.shortest_overlap),
        };

        self.known_bases.entry(outline).or_insert_with(|| {
            let grid = self
                .grid
                .get_or_insert_with(|| FirstMatchGrid::new(&setting.orders, setting.k));
            count_bases(setting, grid, yvonne, outline.own_overlaps)
        })
    }
}

fn count_bases<N: Count>(
    setting: &Setting<N>,
    grid: &mut FirstMatchGrid<N>,
    yvonne: Pattern,
    own_overlaps: Heads,
) -> Vec<FloorBase<N>> {
    let game = setting.game;
    let deck_against = |zara| {
        let reds = ByPlayer {
            yvonne: yvonne.reds(),
            zara,
        };
        game.supply_against(setting.k, reds)?.deck()
    };
    let decks: Vec<_> = game.reply_reds(yvonne).filter_map(deck_against).collect();
    let containing = grid.containing(&setting.orders, yvonne, own_overlaps, &decks);

    let each = game.reply_reds(yvonne).zip(decks).zip(containing);
    each.map(|((reds, deck), containing)| {
        FloorBase::new(
            &setting.orders,
            game.scoring(),
            yvonne,
            reds,
            deck,
            containing,
        )
    })
    .collect()
}
