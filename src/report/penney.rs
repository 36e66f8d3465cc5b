//! The Penney reports.

use std::io::{self, Write};

use super::Kind::{Chance, Left, Odds, Percent, Right};
use super::{Column, Format, Sheet, Table, Value};
use crate::Probability;
use crate::penney::{
    Deal, Error, Game, Pattern, Player, Reply, Rules, Solution, Solver, Tier, Timeline,
    expected_wait, favourite,
};

const YVONNE: Column = Column::new("yvonne", "Yvonne", Left);
const ZARA: Column = Column::new("zara", "Zara", Left);
const CHANCE: Column = Column::new("chance", "her chance", Chance);
const TEXTBOOK: Column = Column::new("textbook", "textbook", Left);

pub(crate) const PAIRS: &[Column] = &[YVONNE, ZARA, CHANCE];

pub(crate) fn pair(game: Game, yvonne: Pattern, zara: Pattern, chance: Probability) -> [Value; 3] {
    [
        Value::Text(game.spell(yvonne)),
        Value::Text(game.spell(zara)),
        Value::Chance(chance),
    ]
}

/// Streams every legal pair.
pub(crate) fn write_matrix<E: From<Error> + From<io::Error>>(
    solver: &Solver,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), E> {
    let cells = solver.matrix()?;
    let mut sheet = Sheet::new(format, PAIRS, out)?;
    for cell in cells {
        let (yvonne, zara, chance) = cell?;
        sheet.row(&pair(solver.game(), yvonne, zara, chance))?;
    }
    Ok(sheet.finish()?)
}

pub(crate) fn reply_columns(game: Game) -> &'static [Column] {
    const ALL: &[Column] = &[
        YVONNE,
        ZARA,
        CHANCE,
        TEXTBOOK,
        Column::new("", "Yvonne waits", Right),
        Column::new("", "Zara waits", Right),
    ];
    if game.rules() == Rules::Coin {
        ALL
    } else {
        &ALL[..4]
    }
}

pub(crate) fn reply(game: Game, reply: Reply) -> [Value; 6] {
    let textbook = Value::Flag(reply.is_textbook());
    let wait = |pattern| {
        if game.rules() == Rules::Coin {
            Value::Whole(expected_wait(pattern))
        } else {
            Value::Missing
        }
    };
    let [yvonne, zara, chance] = pair(game, reply.yvonne, reply.zara, reply.chance);
    [
        yvonne,
        zara,
        chance,
        textbook,
        wait(reply.yvonne),
        wait(reply.zara),
    ]
}

pub(crate) fn favourite_name(chance: &Probability) -> &'static str {
    favourite(chance).map_or("tie", Player::name)
}

pub(crate) const SOLUTIONS: &[Column] = &[
    Column::new("k", "k", Right),
    CHANCE,
    Column::new("favourite", "favourite", Left),
    Column::new("optimal_count", "optimal", Right),
    YVONNE,
    ZARA,
];

/// One optimal pair of a solved length.
pub(crate) fn solution(
    game: Game,
    k: usize,
    solution: &Solution,
    optimal: Option<[Pattern; 2]>,
) -> [Value; 6] {
    let spelled = |player: usize| {
        optimal.map_or(Value::Missing, |pair| Value::Text(game.spell(pair[player])))
    };
    [
        Value::count(k),
        solution.chance().into(),
        Value::text(favourite_name(solution.chance())),
        Value::count(solution.optimal_count()),
        spelled(0),
        spelled(1),
    ]
}

/// The listed replies of each tier with their rank. Tied replies share one, and the next rank skips past them.
pub(crate) fn ranked(tiers: &[Tier]) -> impl Iterator<Item = (usize, &Tier, Pattern)> {
    let ranks = tiers.iter().scan(1, |next, tier| {
        Some((std::mem::replace(next, *next + tier.count), tier))
    });
    ranks.flat_map(|(rank, tier)| tier.replies.iter().map(move |&zara| (rank, tier, zara)))
}

pub(crate) fn ranking(game: Game, yvonne: Pattern, tiers: &[Tier]) -> Table {
    const COLUMNS: &[Column] = &[
        Column::new("rank", "rank", Right),
        YVONNE,
        ZARA,
        CHANCE,
        TEXTBOOK,
        Column::new("tied", "at this rank", Right),
    ];
    let rows = ranked(tiers).map(|(rank, tier, zara)| {
        let textbook = Value::Flag(zara.is_textbook_reply_to(yvonne));
        let [yvonne, zara, chance] = pair(game, yvonne, zara, tier.chance.clone());
        [
            Value::count(rank),
            yvonne,
            zara,
            chance,
            textbook,
            Value::count(tier.count),
        ]
    });
    Table::new(COLUMNS, rows)
}

pub(crate) fn timeline(timeline: &Timeline) -> Table {
    const COLUMNS: &[Column] = &[
        Column::new("card", "card", Right),
        Column::new("win", "Yvonne matches", Percent),
        Column::new("loss", "Zara matches", Percent),
    ];
    Table::new(
        COLUMNS,
        (1..)
            .zip(&timeline.ends)
            .map(|(card, [win, loss])| [Value::Whole(card), win.into(), loss.into()]),
    )
}

/// The first `shown` cards of a deal.
pub(crate) fn deal(game: Game, deal: &Deal, shown: usize) -> Table {
    const NUMBER: Column = Column::new("card", "card", Right);
    const COLOUR: Column = Column::new("colour", "dealt", Left);
    const YVONNE_HAS: Column = Column::new("yvonne_matched", "Yvonne has", Right);
    const ZARA_HAS: Column = Column::new("zara_matched", "Zara has", Right);
    const TO_FIRST_MATCH: &[Column] = &[NUMBER, COLOUR, YVONNE_HAS, ZARA_HAS, CHANCE];
    const WITH_SCORE: &[Column] = &[
        NUMBER,
        COLOUR,
        YVONNE_HAS,
        ZARA_HAS,
        Column::new("yvonne_score", "Yvonne's score", Right),
        Column::new("zara_score", "Zara's score", Right),
    ];
    let rows = (deal.skipped + 1..)
        .zip(&deal.steps)
        .take(shown)
        .map(|(number, step)| {
            let mut row = vec![
                Value::count(number),
                Value::text(game.alphabet().letter(step.card)),
            ];
            row.extend(step.matched.map(Value::count));
            match &step.chance {
                Some(chance) => row.push(chance.into()),
                None => row.extend(step.score.map(Value::count)),
            }
            row
        });
    Table::new(
        if game.rules().keeps_score() {
            WITH_SCORE
        } else {
            TO_FIRST_MATCH
        },
        rows,
    )
}

/// Named chances, one a line.
pub(crate) const NAMED_CHANCES: &[Column] = &[
    Column::new("", " ", Left),
    Column::new("chance", "chance", Odds),
];

/// What a draw is called under these rules.
pub(crate) fn draw_name(game: Game) -> &'static str {
    if matches!(game.rules(), Rules::Ipsc | Rules::FullDeck) {
        "coin flip"
    } else {
        "draw"
    }
}
