//! From a rank in a division to a rank in each half.

use super::term_at;
use crate::bridge::counting::division::Division;
use crate::bridge::counting::grid::Slot;
use crate::bridge::counting::half::{ByHalf, Half};
use crate::bridge::counting::join::{Meeting, Team};
use crate::bridge::counting::spread::Ways;
use crate::bridge::counting::work::Stop;

/// One of the ways that a kind of half has in one cell.
#[derive(Clone, Copy)]
pub(super) struct HalfRank {
    pub(super) kind: usize,
    pub(super) slot: Slot,
    pub(super) rank: u64,
}

/// Goes through the join once, and meets each of the `ranks` on the way. They must be in order.
pub(super) fn find(
    division: &Division,
    ranks: impl Iterator<Item = u128>,
) -> Result<Vec<ByHalf<HalfRank>>, Stop> {
    let mut found = Vec::new();
    let mut ranks = ranks.peekable();
    let mut start = 0;

    division.each_meeting(|meeting| {
        for minors in &meeting.minors.ways {
            let completing = |region| meeting.sums.completing(minors.cell.at, region);
            let majors: u64 = meeting.regions.iter().map(completing).sum();
            let end = start + u128::from(minors.count) * u128::from(majors);

            while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                found.push(with_minors(division, &meeting, minors, rank - start));
            }
            start = end;
        }
    })?;
    Ok(found)
}

/// The halves at `rank`, among those of a meeting that have these `minors`.
fn with_minors(
    division: &Division,
    meeting: &Meeting,
    minors: &Ways,
    rank: u128,
) -> ByHalf<HalfRank> {
    let minor_rank = (rank % u128::from(minors.count)) as u64;
    let major_rank = (rank / u128::from(minors.count)) as u64;

    let map = &division.plan.setup.cases.map;
    let completes = |majors: &&Ways| {
        let label = map.label(majors.cell.at, minors.cell.at);
        label.is_some_and(|label| usize::from(label.case) == meeting.case)
    };
    let terms = meeting.majors.iter().flat_map(|&team| {
        let cells = team.ways.iter().filter(completes);
        cells.map(move |ways| ((team, ways.cell.slot), ways.count))
    });
    let ((majors, slot), major_rank) = term_at(terms, major_rank);

    ByHalf {
        majors: in_team(division, Half::Majors, majors, slot, major_rank),
        minors: in_team(
            division,
            Half::Minors,
            meeting.minors,
            minors.cell.slot,
            minor_rank,
        ),
    }
}

fn in_team(division: &Division, half: Half, team: &Team, slot: Slot, rank: u64) -> HalfRank {
    let terms = team.kinds.iter().filter_map(|&kind| {
        let ways = &division.ways[half][kind];
        let place = ways.binary_search_by_key(&slot, |ways| ways.cell.slot);
        Some((kind, ways[place.ok()?].count))
    });

    let (kind, rank) = term_at(terms, rank);
    HalfRank { kind, slot, rank }
}
