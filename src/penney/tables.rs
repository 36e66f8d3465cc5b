//! Whole tables, computed in parallel a batch at a time so that they stream.

use super::{Error, Pattern, Reply, Solver};
use crate::Probability;

/// On an even deck the second half of a table mirrors the first. Up to this many rows are kept to be mirrored;
/// longer tables search their second half instead, to bound memory.
const MOST_KEPT_ROWS: usize = 1 << 17;

/// The items of `batches`, ending with the first error.
fn flattened<T>(
    mut batches: impl Iterator<Item = Result<Vec<T>, Error>>,
) -> impl Iterator<Item = Result<T, Error>> {
    let (mut batch, mut failed) = (Vec::new().into_iter(), false);
    std::iter::from_fn(move || {
        while batch.len() == 0 && !failed {
            match batches.next()? {
                Ok(items) => batch = items.into_iter(),
                Err(error) => {
                    failed = true;
                    return Some(Err(error));
                }
            }
        }
        batch.next().map(Ok)
    })
}

impl Solver {
    /// Every playable pattern with a best reply, alphabetically (under [`Rules::Coin`](super::Rules::Coin), as
    /// spelled with H and T).
    ///
    /// # Errors
    /// As [`Self::solve`]. If the work is cancelled, the last item is the error.
    pub fn replies(&self) -> Result<impl Iterator<Item = Result<Reply, Error>> + '_, Error> {
        self.reply_batches().map(flattened)
    }

    pub(crate) fn reply_batches(
        &self,
    ) -> Result<impl Iterator<Item = Result<Vec<Reply>, Error>> + '_, Error> {
        let playable = self.playable()?;
        let mirrored = self.game().is_even() && playable.len() / 2 <= MOST_KEPT_ROWS;
        let searched = if mirrored {
            playable.len() / 2
        } else {
            playable.len()
        };
        self.progress().begin(searched as u64);
        let (mut patterns, mut kept) = (playable.iter().take(searched), Vec::new());
        Ok(std::iter::from_fn(move || {
            let batch: Vec<_> = patterns.by_ref().take(self.batch_size()).collect();
            if batch.is_empty() {
                let last = kept.drain(kept.len().saturating_sub(self.batch_size())..);
                return (last.len() > 0).then(|| Ok(last.rev().collect()));
            }
            Some(self.best_replies(&batch).inspect(|replies| {
                kept.extend(replies.iter().filter(|_| mirrored).map(Reply::swapped));
            }))
        }))
    }

    /// Every legal pair with Yvonne's chance, row by row.
    pub(crate) fn matrix(
        &self,
    ) -> Result<impl Iterator<Item = Result<(Pattern, Pattern, Probability), Error>> + '_, Error>
    {
        let playable = self.playable()?;
        self.progress().begin((playable.len() as u64).pow(2));
        let mut pairs = playable.iter().flat_map(move |yvonne| {
            let replies = self.in_the_deck_against(yvonne);
            self.progress()
                .advance(playable.len().saturating_sub(replies.len()) as u64);
            replies.iter().map(move |zara| (yvonne, zara))
        });
        Ok(flattened(std::iter::from_fn(move || {
            let batch: Vec<_> = pairs.by_ref().take(self.batch_size()).collect();
            let legal = |chances: Vec<Option<Probability>>| {
                batch
                    .iter()
                    .zip(chances)
                    .filter_map(|(&(yvonne, zara), chance)| Some((yvonne, zara, chance?)))
                    .collect()
            };
            (!batch.is_empty()).then(|| self.chances(&batch).map(legal))
        })))
    }
}
