//! Where each best reply lies in the square of all pairs, gathered into pixels.

use crate::penney::{Alphabet, ByPlayer, Pair, Pattern, PatternSet, Reply};

/// A pair's place among all patterns of its length, playable or not, in alphabetical order.
#[derive(Clone, Copy)]
pub struct Square {
    all: PatternSet,
}

impl Square {
    pub fn new(k: usize, alphabet: Alphabet) -> Self {
        let all = PatternSet::matching(k, alphabet, |_| true);
        Self { all }
    }

    /// Which of `bins` equal stretches `pattern` lies in.
    pub fn bin(self, pattern: Pattern, bins: usize) -> usize {
        self.all.position(pattern) * bins / self.all.len()
    }

    pub fn bins(self, pair: Pair, bins: ByPlayer<usize>) -> ByPlayer<usize> {
        ByPlayer::from_fn(|player| self.bin(pair[player], bins[player]))
    }

    pub fn first_in(self, bin: usize, bins: usize) -> Option<Pattern> {
        self.all.get((bin * self.all.len()).div_ceil(bins))
    }

    pub fn dot(self, reply: &Reply) -> Dot {
        Dot {
            place: reply
                .pair()
                .map(|pattern| self.all.position(pattern) as u32),
            is_textbook: reply.is_textbook(),
        }
    }
}

/// One best reply.
#[derive(Clone, Copy)]
pub struct Dot {
    place: ByPlayer<u32>,
    is_textbook: bool,
}

/// How many best replies of each kind fall in one pixel.
#[derive(Clone, Copy, Default)]
pub struct Bin {
    pub textbook: u32,
    pub other: u32,
}

#[derive(Default)]
pub struct ReplyMap {
    dots: Vec<Dot>,
    size: ByPlayer<usize>,
    /// Row by row.
    bins: Vec<Bin>,
    /// How many of the dots the bins hold.
    gathered: usize,
    /// The rows of the map before this one, each shown until its successor has a dot.
    former: Vec<Bin>,
}

impl ReplyMap {
    pub fn add(&mut self, dots: Vec<Dot>) {
        self.dots.extend(dots);
    }

    /// Brings the bins up to date, for patterns of length `k`.
    pub fn gather(&mut self, k: usize, size: ByPlayer<usize>) {
        if size != self.size {
            self.size = size;
            self.bins = vec![Bin::default(); size.yvonne * size.zara];
            self.gathered = 0;
            self.former.clear();
        }

        for dot in &self.dots[self.gathered..] {
            let at = ByPlayer::from_fn(|player| (dot.place[player] as usize * size[player]) >> k);
            let bin = &mut self.bins[at.yvonne * size.zara + at.zara];
            if dot.is_textbook {
                bin.textbook += 1;
            } else {
                bin.other += 1;
            }
        }
        self.gathered = self.dots.len();
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Bin]> {
        let width = self.size.zara.max(1);
        let mut former_rows = self.former.chunks(width);
        let is_blank = |row: &[Bin]| row.iter().all(|bin| bin.textbook + bin.other == 0);

        self.bins
            .chunks(width)
            .map(move |row| former_rows.next().filter(|_| is_blank(row)).unwrap_or(row))
    }

    /// A map with no dots yet, which looks like this one until they come.
    pub fn successor(&self) -> Self {
        Self {
            size: self.size,
            bins: vec![Bin::default(); self.bins.len()],
            former: self.rows().flatten().copied().collect(),
            ..Self::default()
        }
    }
}
