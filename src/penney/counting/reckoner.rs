//! What a search calls to count or bound a pair. A [`Reckoner`] belongs to one thread: it picks the
//! method that suits the rules, and remembers its results. All threads share one [`Setting`].

use rustc_hash::FxHashMap;

use super::cards;
use super::chance::{LeadBounds, WinCounts};
use super::coin::{self, BentFloors};
use super::count::Count;
use super::estimate::Estimator;
use super::first_match::FirstMatchGrid;
use super::floors::{FloorBase, ReplyGroup};
use super::orders::Orders;
use super::scored::ScoredPairs;
use super::shared::SharedResults;
use super::signature::Signature;
use crate::Progress;
use crate::penney::game::Game;
use crate::penney::pattern::{Heads, Pair, Pattern, Starts};
use crate::penney::player::ByPlayer;
use crate::penney::rules::Scoring;
use crate::penney::source::{Coin, Deck, Supply};
use crate::progress::Cancelled;

/// The memory that one solver's threads may fill together with pairs being scored by cards. No
/// other count needs more than a few MiB.
const COUNTING_BUDGET: usize = 150 << 20;

/// Whether caps and estimates are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchMethod {
    /// They are, where they are faster.
    Fastest,
    /// Every one of Yvonne's patterns is tried, in integers alone.
    PlainScan,
}

/// What all threads share while they work on one game and length.
pub struct Setting<N> {
    pub game: Game,
    pub k: usize,
    pub progress: Progress,
    pub method: SearchMethod,
    /// Empty for a coin, which has no orders to count.
    pub(super) orders: Orders<N>,
    /// Empty unless pairs are estimated before they are counted.
    pub(super) rounded_orders: Orders<f64>,
    pub(super) estimates: SharedResults<LeadBounds>,
    scored: ScoredPairs<N>,
    /// Two patterns that overlap by less than this are longer together than the deck.
    pub shortest_overlap: usize,
}

impl<N: Count> Setting<N> {
    pub fn new(game: Game, k: usize, progress: Progress, method: SearchMethod) -> Self {
        let cards_in_play = game.cards_in_play(k);
        let cards_short = cards_in_play.map_or(0, |cards| (2 * k).saturating_sub(cards));

        // Up to 128 bits, the first match is as quickly counted as estimated.
        let is_estimated = method == SearchMethod::Fastest
            && (game.scoring().keeps_score() || size_of::<N>() > size_of::<u128>());

        Self {
            game,
            k,
            progress,
            method,
            orders: game.deck().map_or(Orders::NONE, Orders::up_to),
            rounded_orders: game
                .deck()
                .filter(|_| is_estimated)
                .map_or(Orders::NONE, Orders::up_to),
            estimates: SharedResults::new(),
            scored: ScoredPairs::new(),
            shortest_overlap: cards_short.clamp(1, k),
        }
    }

    pub fn has_estimates(&self) -> bool {
        self.rounded_orders.rows() > 0
    }

    /// Bounds under `tricks` or `cards` that are closer than the `rough` ones, unless an exact count
    /// is the better way.
    pub fn estimate_score(
        &self,
        pair: Pair,
        deck: Deck,
        rough: LeadBounds,
    ) -> Result<Option<LeadBounds>, Cancelled> {
        self.scored.estimate(self, pair, deck, rough)
    }

    /// Whether two pairs are sure to have the same result.
    pub fn are_alike(&self, a: Pair, b: Pair) -> bool {
        Signature::of(a, self.shortest_overlap) == Signature::of(b, self.shortest_overlap)
    }

    /// How many pairs may be counted at once within [`COUNTING_BUDGET`].
    pub fn most_pairs_at_once(&self) -> usize {
        match (self.game.scoring(), self.game.deck()) {
            (Scoring::Cards, Some(deck)) => {
                let each = cards::bytes_needed::<N>(deck, self.k);
                (COUNTING_BUDGET / each).max(1)
            }
            _ => usize::MAX,
        }
    }

    /// The replies to `yvonne` that `group` stands for.
    pub fn members(
        &self,
        group: ReplyGroup<N>,
        yvonne: Pattern,
    ) -> impl Iterator<Item = Pattern> + use<N> {
        group.members(yvonne, self.shortest_overlap)
    }
}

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
            setting.scored.count(setting, pair, deck)?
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Rules;
    use crate::penney::counting::U448;
    use crate::penney::tests::game;

    fn on_threads(threads: usize, check: impl FnOnce() + Send) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(check);
    }

    #[test]
    fn the_budget_decides_how_many_pairs_are_counted_at_once() {
        let on_eight_decks = |rules, k| {
            Setting::<U448>::new(
                game(rules, 208, 208),
                k,
                Progress::default(),
                SearchMethod::Fastest,
            )
            .most_pairs_at_once()
        };

        on_threads(2, || assert_eq!(on_eight_decks(Rules::Cards, 8), 7));
        on_threads(16, || {
            assert_eq!(on_eight_decks(Rules::Cards, 4), 2);
            assert_eq!(on_eight_decks(Rules::Cards, 8), 1);
            assert_eq!(on_eight_decks(Rules::Tricks, 8), usize::MAX);
        });
    }

    #[test]
    fn one_pair_at_the_limit_fits_the_budget() {
        let four_decks = game(Rules::Cards, 104, 104);
        let eight_decks = game(Rules::Cards, 208, 208);

        on_threads(16, || {
            for game in [four_decks, eight_decks] {
                let bytes = cards::bytes_needed::<U448>(game.deck().unwrap(), game.pair_limit());
                assert!(bytes <= COUNTING_BUDGET, "{game} needs {bytes} bytes");
            }
        });
    }
}
