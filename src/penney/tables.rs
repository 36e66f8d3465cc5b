//! Whole tables, computed in parallel a batch at a time so that they stream.

use std::iter;

use super::{Cell, Error, Pair, Pattern, PatternSet, Reply, Solver};

/// On an even deck the second half of a table mirrors the first. Up to this many rows are kept to
/// be mirrored; longer tables search their second half instead, to bound memory.
const MOST_KEPT_ROWS: usize = 1 << 17;

impl Solver {
    /// Every playable pattern with a best reply, alphabetically (under
    /// [`Rules::Coin`](super::Rules::Coin), as spelled with H and T).
    ///
    /// # Errors
    /// As [`Self::solve`]. If the work is cancelled, the last item is the error.
    pub fn replies(&self) -> Result<impl Iterator<Item = Result<Reply, Error>> + '_, Error> {
        self.reply_batches().map(flattened)
    }

    /// As [`Self::replies`], in the batches in which they are found.
    pub(crate) fn reply_batches(
        &self,
    ) -> Result<impl Iterator<Item = Result<Vec<Reply>, Error>> + '_, Error> {
        let playable = self.playable()?;
        let half = playable.len() / 2;
        let is_mirrored = self.game().is_even() && half <= MOST_KEPT_ROWS;
        let searched = if is_mirrored { half } else { playable.len() };

        self.progress().begin(searched as u64);
        Ok(ReplyBatches {
            solver: self,
            unsearched: playable.iter().take(searched),
            is_mirrored,
            mirror_images: Vec::new(),
        })
    }

    /// Every legal pair with Yvonne's chance: by her pattern and then by Zara's, each in the order
    /// of [`Self::replies`].
    ///
    /// # Errors
    /// As [`Self::replies`].
    pub fn matrix(&self) -> Result<impl Iterator<Item = Result<Cell, Error>> + '_, Error> {
        let batches = self.pair_batches()?;
        Ok(flattened(batches.map(|pairs| self.legal_cells(&pairs))))
    }

    /// The pairs of [`Self::matrix`], and those of a pattern with itself, a batch at a time.
    pub(crate) fn pair_batches(&self) -> Result<impl Iterator<Item = Vec<Pair>> + '_, Error> {
        let playable = self.playable()?;
        self.progress().begin((playable.len() as u64).pow(2));

        let mut pairs = playable
            .iter()
            .flat_map(move |yvonne| self.matrix_row(yvonne, playable));
        Ok(iter::from_fn(move || self.next_batch(&mut pairs)))
    }

    /// The pairs in a row that there are cards for. The other `columns` count as done at once.
    fn matrix_row(
        &self,
        yvonne: Pattern,
        columns: PatternSet,
    ) -> impl Iterator<Item = Pair> + use<> {
        let available = self.game().available_against(yvonne);
        let skipped = columns.len().saturating_sub(available.len());
        self.progress().advance(skipped as u64);

        available.iter().map(move |zara| Pair { yvonne, zara })
    }

    fn legal_cells(&self, pairs: &[Pair]) -> Result<Vec<Cell>, Error> {
        let chances = self.chances(pairs)?;
        let cells = pairs
            .iter()
            .zip(chances)
            .filter_map(|(&Pair { yvonne, zara }, chance)| {
                Some(Cell {
                    yvonne,
                    zara,
                    chance: chance?,
                })
            });
        Ok(cells.collect())
    }

    fn next_batch<T>(&self, items: &mut impl Iterator<Item = T>) -> Option<Vec<T>> {
        let batch: Vec<_> = items.take(self.batch_size()).collect();
        (!batch.is_empty()).then_some(batch)
    }
}

/// Searches some patterns, and then hands out the mirror images of their replies.
struct ReplyBatches<'a, I> {
    solver: &'a Solver,
    unsearched: I,
    is_mirrored: bool,
    /// Swapping the colours reverses alphabetical order, so these are taken from the end.
    mirror_images: Vec<Reply>,
}

impl<I> ReplyBatches<'_, I> {
    fn search(&mut self, patterns: &[Pattern]) -> Result<Vec<Reply>, Error> {
        let replies = self.solver.best_replies(patterns)?;
        if self.is_mirrored {
            self.mirror_images
                .extend(replies.iter().map(Reply::swapped));
        }
        Ok(replies)
    }

    fn next_mirrored(&mut self) -> Option<Vec<Reply>> {
        if self.mirror_images.is_empty() {
            return None;
        }
        let start = self
            .mirror_images
            .len()
            .saturating_sub(self.solver.batch_size());
        Some(self.mirror_images.drain(start..).rev().collect())
    }
}

impl<I: Iterator<Item = Pattern>> Iterator for ReplyBatches<'_, I> {
    type Item = Result<Vec<Reply>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.solver.next_batch(&mut self.unsearched) {
            Some(patterns) => Some(self.search(&patterns)),
            None => self.next_mirrored().map(Ok),
        }
    }
}

/// The items of `batches`, ending with the first error.
fn flattened<T>(
    mut batches: impl Iterator<Item = Result<Vec<T>, Error>>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut batch = Vec::new().into_iter();
    let mut has_failed = false;

    iter::from_fn(move || {
        while batch.len() == 0 && !has_failed {
            match batches.next()? {
                Ok(items) => batch = items.into_iter(),
                Err(error) => {
                    has_failed = true;
                    return Some(Err(error));
                }
            }
        }
        batch.next().map(Ok)
    })
}
