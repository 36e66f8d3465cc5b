//! Why a pair ends as it does. A story holds only the points that are true of that pair.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

use super::{
    ByPlayer, Coin, Colour, Deck, Error, Matchup, Outcome, Pair, Pattern, Player, Reply, Solver,
    conway_number, favourite, leading_number,
};
use crate::Probability;

pub struct Story {
    pub matchup: Matchup,
    /// The most telling first.
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Point {
    /// Neither pattern can come up in the cards that are dealt.
    NobodyCanWin(Deck),
    Result(Outcome),
    /// At least half of all games have no winner.
    ManyDraws(Probability),
    /// Her end overlaps the other's start further than the other way round, and both patterns can
    /// come up so joined.
    Overlap {
        cutter: Player,
        cards: usize,
        is_ahead: bool,
    },
    EqualOverlaps(usize),
    /// Any given run of the cards dealt is `times` as likely to spell her pattern as the other's.
    /// `times` is `None` where the other's cannot come up at all.
    Mix {
        deck: Deck,
        suits: Player,
        times: Option<BigRational>,
    },
    /// What is left once the patterns are taken out is as likely to spell one as the other.
    EvenMix(Deck),
    /// Any given run of tosses is `times` as likely to spell her pattern as the other's.
    Bias {
        coin: Coin,
        suits: Player,
        times: BigRational,
    },
    /// Zara is not playing her best.
    BetterReply(Reply),
    /// Zara's reply is best, and the better of the textbook replies is worse.
    TextbookFails {
        textbook: Pattern,
        leaves: Probability,
        flaw: Option<TextbookFlaw>,
    },
    /// For three cards: flip the middle one, put it first and drop the last.
    RuleOfThumb {
        reply: Pattern,
        is_best: bool,
    },
    /// Each player's leading number against herself, and against the other.
    Conway {
        own: ByPlayer<u64>,
        against: ByPlayer<u64>,
    },
    /// The same for a bent coin, where an overlap adds one over its chance.
    WeightedConway {
        own: ByPlayer<BigRational>,
        against: ByPlayer<BigRational>,
    },
}

/// Why the textbook reply is not the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextbookFlaw {
    /// The cards that would be dealt cannot spell it.
    CannotComeUp(Deck),
    /// The best reply overlaps less, but is likelier beside Yvonne's pattern in the cards dealt.
    WorseMix,
    /// The best reply overlaps less, but the coin is likelier to spell it.
    RarerTosses,
}

impl Story {
    pub fn of(matchup: &Matchup, solver: &Solver) -> Result<Self, Error> {
        let Pair { yvonne, zara } = matchup.patterns;
        let outcome = solver.pair(yvonne, zara)?;
        let best = solver.best_reply(yvonne)?;

        let mut points = Vec::new();
        match matchup.deck() {
            Some(deck) if deck.without(yvonne).or(deck.without(zara)).is_none() => {
                points.push(Point::NobodyCanWin(deck));
            }
            _ => {
                points.push(Point::Result(outcome.clone()));
                if outcome.draw >= Probability::HALF {
                    points.push(Point::ManyDraws(outcome.draw.clone()));
                }
                points.extend(overlap(matchup, &outcome));
                points.extend(mix(matchup));
                points.extend(bias(matchup));
            }
        }

        points.extend(choice_of_reply(matchup, &outcome, &best, solver)?);
        points.extend(rule_of_thumb(&best, solver)?);
        points.extend(conway(matchup));
        Ok(Self {
            matchup: *matchup,
            points,
        })
    }
}

/// How far each player's end overlaps the other's start.
pub fn overlaps(pair: Pair) -> ByPlayer<usize> {
    ByPlayer::from_fn(|player| pair[player].longest_overlap(pair[player.other()]))
}

fn overlap(matchup: &Matchup, outcome: &Outcome) -> Option<Point> {
    let overlaps = overlaps(matchup.patterns);
    let Some(cutter) = overlaps.leader() else {
        return Some(Point::EqualOverlaps(overlaps.yvonne));
    };

    let cards = overlaps[cutter];
    let rest = matchup.patterns[cutter.other()].colours().skip(cards);
    let joined = matchup.patterns[cutter].colours().chain(rest);
    let can_come_up = matchup
        .deck()
        .is_none_or(|deck| !ways_to_spell(joined, deck).is_zero());

    can_come_up.then(|| Point::Overlap {
        cutter,
        cards,
        is_ahead: favourite(&outcome.chance) == Some(cutter),
    })
}

/// The ways to draw these colours in turn from `deck`, with every card told apart.
fn ways_to_spell(colours: impl Iterator<Item = Colour>, deck: Deck) -> BigInt {
    let mut reds = deck.red();
    let mut blacks = deck.black();
    let mut ways = BigInt::from(1);

    for colour in colours {
        let left = if colour == Colour::Red {
            &mut reds
        } else {
            &mut blacks
        };
        ways *= *left;
        *left = left.saturating_sub(1);
    }
    ways
}

fn mix(matchup: &Matchup) -> Option<Point> {
    let deck = matchup.deck()?;
    let ways = spellings(matchup)?;
    let Some(suits) = ways.leader() else {
        return matchup
            .game
            .removes_patterns()
            .then_some(Point::EvenMix(deck));
    };

    let fewer = &ways[suits.other()];
    let times = (!fewer.is_zero()).then(|| BigRational::new(ways[suits].clone(), fewer.clone()));
    Some(Point::Mix { deck, suits, times })
}

fn bias(matchup: &Matchup) -> Option<Point> {
    let coin = matchup.game.bent_coin()?;
    let ways = matchup.patterns.map(|pattern| ways_to_toss(pattern, coin));
    let suits = ways.leader()?;

    let times = BigRational::new(ways[suits].clone(), ways[suits.other()].clone());
    Some(Point::Bias { coin, suits, times })
}

/// In proportion to the chance that a run of tosses spells `pattern`.
fn ways_to_toss(pattern: Pattern, coin: Coin) -> BigInt {
    coin.ways_to_toss(pattern.k(), pattern.reds())
}

/// The ways for a run of the cards dealt to spell each player's pattern.
fn spellings(matchup: &Matchup) -> Option<ByPlayer<BigInt>> {
    let deck = matchup.deck()?;
    Some(
        matchup
            .patterns
            .map(|pattern| ways_to_spell(pattern.colours(), deck)),
    )
}

fn choice_of_reply(
    matchup: &Matchup,
    outcome: &Outcome,
    best: &Reply,
    solver: &Solver,
) -> Result<Option<Point>, Error> {
    if best.chance < outcome.chance {
        return Ok(Some(Point::BetterReply(best.clone())));
    }
    // A textbook reply wins any tie for best.
    if best.is_textbook() {
        return Ok(None);
    }

    let yvonne = best.yvonne;
    let pairs: Vec<_> = yvonne
        .textbook_replies()
        .map(|zara| Pair { yvonne, zara })
        .collect();
    let legal = pairs
        .iter()
        .zip(solver.chances(&pairs)?)
        .filter_map(|(&pair, chance)| Some((pair, chance?)));
    let Some((pair, leaves)) = legal.min_by(|a, b| a.1.cmp(&b.1)) else {
        return Ok(None);
    };

    Ok(Some(Point::TextbookFails {
        textbook: pair.zara,
        leaves,
        flaw: textbook_flaw(&Matchup::new(matchup.game, pair)?, matchup),
    }))
}

fn textbook_flaw(textbook: &Matchup, best: &Matchup) -> Option<TextbookFlaw> {
    let overlaps_less = overlaps(best.patterns).zara < overlaps(textbook.patterns).zara;
    if let Some(coin) = best.game.coin() {
        let is_likelier =
            ways_to_toss(best.patterns.zara, coin) > ways_to_toss(textbook.patterns.zara, coin);
        return (is_likelier && overlaps_less).then_some(TextbookFlaw::RarerTosses);
    }

    let textbook_ways = spellings(textbook)?;
    if textbook_ways.zara.is_zero() {
        return textbook.deck().map(TextbookFlaw::CannotComeUp);
    }

    let best_ways = spellings(best)?;
    let has_better_mix =
        best_ways.zara * textbook_ways.yvonne > textbook_ways.zara * best_ways.yvonne;
    (has_better_mix && overlaps_less).then_some(TextbookFlaw::WorseMix)
}

fn rule_of_thumb(best: &Reply, solver: &Solver) -> Result<Option<Point>, Error> {
    let yvonne = best.yvonne;
    let [first, middle, _] = yvonne.colours().collect::<Vec<_>>()[..] else {
        return Ok(None);
    };
    let flipped = Colour::red_if(middle == Colour::Black);
    let zara = Pattern::from_colours([flipped, first, middle])?;

    let chance = solver.chances(&[Pair { yvonne, zara }])?.pop().flatten();
    Ok(chance.map(|chance| Point::RuleOfThumb {
        reply: zara,
        is_best: chance == best.chance,
    }))
}

fn conway(matchup: &Matchup) -> Option<Point> {
    let pair = matchup.patterns;
    if let Some(coin) = matchup.game.bent_coin() {
        return Some(Point::WeightedConway {
            own: pair.map(|pattern| conway_number(coin, pattern, pattern)),
            against: ByPlayer::from_fn(|player| {
                conway_number(coin, pair[player], pair[player.other()])
            }),
        });
    }

    matchup.game.has_conway_numbers().then(|| Point::Conway {
        own: pair.map(|pattern| leading_number(pattern, pattern)),
        against: ByPlayer::from_fn(|player| leading_number(pair[player], pair[player.other()])),
    })
}
