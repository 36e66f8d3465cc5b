//! Tricks on plain words.

/// A word with its lowest `count` bits set: `0b111` for 3.
pub(super) const fn low_bits(count: usize) -> u32 {
    (1 << count) - 1
}

/// Adding 1 to the complement carries as far as the lowest one: `0b10100` gives `0b00100`.
const fn lowest_one(word: u32) -> u32 {
    word & word.wrapping_neg()
}

/// Subtracting 1 borrows from the lowest one: `0b10100` gives `0b10000`.
pub(super) const fn without_lowest_one(word: u32) -> u32 {
    word & (word - 1)
}

/// The next larger word with as many ones (Gosper's hack), or `None` for a word with none.
///
/// The top one of the lowest run moves up a place, and the rest of that run drops to the bottom:
///
/// ```text
/// word      0101100
/// carried   0110000
/// changed   0011100    the run, and the place that it carried into
/// dropped   0000001    two ones fewer than `changed`
/// next      0110001
/// ```
pub(super) fn next_with_as_many_ones(word: u32) -> Option<u32> {
    if word == 0 {
        return None;
    }

    let carried = word + lowest_one(word);
    let changed = word ^ carried;
    let dropped = changed >> 2 >> word.trailing_zeros();
    Some(carried | dropped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_word_agrees_with_counting_up() {
        for word in 1..512u32 {
            let counted = (word + 1..).find(|next| next.count_ones() == word.count_ones());
            assert_eq!(next_with_as_many_ones(word), counted);
        }
        assert_eq!(next_with_as_many_ones(0), None);
    }
}
