//! Running sums of the majors' ways by points.

use super::cases::Cases;
use super::grid::{AXES, Position, Window};
use super::regions::Region;
use super::spread::Ways;

pub(super) struct Sums<'a> {
    cases: &'a Cases,
    window: &'a Window,
    /// By slot, and then one that is always 0.
    sums: Vec<u64>,
    /// For each axis, the slots to move on for a corner's points less the minors', from
    /// `-LEAD` up. Where the majors can have nothing, they lead past the last slot.
    moves: [Vec<u32>; AXES],
}

/// No half has more points than this.
const LEAD: usize = 2 * crate::bridge::Scale::MOST_IN_A_SUIT as usize;

impl<'a> Sums<'a> {
    pub(super) fn new(cases: &'a Cases, window: &'a Window) -> Self {
        let grid = &cases.grid;

        let moves = std::array::from_fn(|axis| {
            let highest = window.highest_in_majors[axis];
            let slots_for = |shifted: usize| match shifted.checked_sub(LEAD) {
                Some(points) if points <= highest || cases.outline.is_summed[axis] => {
                    points.min(highest) * grid.strides[axis]
                }
                _ => grid.slots,
            };
            (0..LEAD + cases.map.sides[axis])
                .map(|shifted| slots_for(shifted) as u32)
                .collect()
        });

        Self {
            cases,
            window,
            sums: vec![0; grid.slots + 1],
            moves,
        }
    }

    /// Starts again with the ways of these teams of majors.
    pub(super) fn fill<'w>(&mut self, majors: impl Iterator<Item = &'w [Ways]>) {
        let grid = &self.cases.grid;
        let [width, height, depth] = self.window.highest_in_majors.map(|points| points + 1);
        let [_, row_stride, layer_stride] = grid.strides;
        let rows = || {
            let start = move |y, z| z * layer_stride + y * row_stride;
            (0..depth).flat_map(move |z| (0..height).map(move |y| (start(y, z), y, z)))
        };

        for (start, ..) in rows() {
            self.sums[start..][..width].fill(0);
        }
        for ways in majors.flatten() {
            self.sums[ways.cell.slot as usize] += ways.count;
        }

        let [along_rows, down_rows, through_layers] = self.cases.outline.is_summed;
        for (start, y, _) in rows() {
            if along_rows {
                let mut so_far = 0;
                for sum in &mut self.sums[start..][..width] {
                    so_far += *sum;
                    *sum = so_far;
                }
            }
            if down_rows && y > 0 {
                add_row(&mut self.sums, start - row_stride, start, width);
            }
        }
        for (start, ..) in rows().filter(|&(.., z)| through_layers && z > 0) {
            add_row(&mut self.sums, start - layer_stride, start, width);
        }
    }

    /// The ways of the majors that bring minors with these points into `region`.
    pub(super) fn completing(&self, minors: Position, region: &Region) -> u64 {
        let [xs, ys, zs] =
            std::array::from_fn(|axis| &self.moves[axis][LEAD - usize::from(minors[axis])..]);
        let nowhere = self.sums.len() - 1;

        // The total fits, so it does not matter if a part of it wraps.
        region.corners.iter().fold(0, |total: u64, corner| {
            let [x, y, z] = corner.at.map(usize::from);
            let slot = ((xs[x] + ys[y] + zs[z]) as usize).min(nowhere);
            total.wrapping_add(self.sums[slot].wrapping_mul(corner.times as u64))
        })
    }
}

fn add_row(sums: &mut [u64], from: usize, to: usize, width: usize) {
    let (earlier, later) = sums.split_at_mut(to);
    for (sum, more) in later[..width].iter_mut().zip(&earlier[from..]) {
        *sum += more;
    }
}
