//! A plot's bins as the bars that a chart of some width has room for.

use super::plot::{Bin, Heights, Plot};
use crate::report::bridge::Query;
use crate::tui::widgets::Histogram;

/// Room for a shape's name.
const SHAPE_PITCH: usize = 5;

pub struct BarColumns<'a> {
    /// The bins of each bar.
    pub bars: Vec<&'a [Bin]>,
    /// The index of the first bin that shows.
    first: usize,
    /// How many values share a bar.
    pub each: u32,
}

impl<'a> BarColumns<'a> {
    /// Numbers all show, and share bars if they must. Shapes need their names, so they scroll.
    pub fn of(plot: &'a Plot, cursor: usize, width: u16) -> Self {
        let room = usize::from(width.saturating_sub(Histogram::MARGIN));
        let bins = &plot.bins;

        if matches!(plot.query, Query::Shapes(_)) {
            let shown = (room / SHAPE_PITCH).max(1).min(bins.len());
            let first = cursor.saturating_sub(shown / 2).min(bins.len() - shown);
            return Self {
                bars: bins[first..first + shown].chunks(1).collect(),
                first,
                each: 1,
            };
        }

        let shared_by = |each: u32| Self {
            bars: Vec::from_iter(bins.chunk_by(|a, b| a.value / each == b.value / each)),
            first: 0,
            each,
        };
        let round_numbers = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10u32.pow(power)));
        round_numbers
            .map(shared_by)
            .find(|columns| columns.bars.len() <= room)
            .unwrap_or_else(|| shared_by(u32::MAX))
    }

    /// The index of the first bin of a bar.
    pub fn bin_of(&self, bar: usize) -> usize {
        let before = self.bars.iter().take(bar).map(|bins| bins.len());
        self.first + before.sum::<usize>()
    }

    pub fn bar_of(&self, bin: usize) -> Option<usize> {
        (0..self.bars.len()).rfind(|&bar| self.bin_of(bar) <= bin)
    }
}

/// The height of the bar that `bins` share.
pub fn height(bins: &[Bin], heights: fn(&Bin) -> Heights, is_cumulative: bool) -> f64 {
    if is_cumulative {
        bins.first().map_or(0.0, |bin| heights(bin).cumulative)
    } else {
        bins.iter().map(|bin| heights(bin).exactly).sum()
    }
}
