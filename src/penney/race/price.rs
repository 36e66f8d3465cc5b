//! What a race costs to count, so that each ends in reasonable time and memory.

use super::course::Course;
use crate::penney::error::Error;
use crate::text::grouped;

/// Work is measured in additions of one 64-bit limb.
const MOST_WORK: f64 = 1e10;

/// For the counts that are held at once.
const MOST_BYTES: f64 = 180e6;

/// A step of less work than this is quicker on one thread.
pub const LEAST_SHARED_WORK: u64 = 200_000;

/// The most that drawing one symbol can take.
pub struct Cost {
    pub work: f64,
    pub bytes: f64,
}

impl Cost {
    pub const PROHIBITIVE: Self = Self {
        work: f64::INFINITY,
        bytes: f64::INFINITY,
    };
}

/// The work of drawing each of `length` symbols.
///
/// It refuses a race that is past the limits, and says what length would fit. For that to be true,
/// the cost of the nth symbol must not depend on `length`.
pub fn work_by_symbol(
    course: &Course,
    length: usize,
    cost_of_nth: impl Fn(usize) -> Cost,
) -> Result<Vec<u64>, Error> {
    let mut steps = Vec::new();
    let mut work_so_far = 0.0;
    for Cost { work, bytes } in (1..=length).map(cost_of_nth) {
        work_so_far += work;
        if bytes > MOST_BYTES || work_so_far > MOST_WORK {
            return Err(too_long(course, length, steps.len()));
        }
        steps.push(work as u64);
    }
    Ok(steps)
}

fn too_long(course: &Course, length: usize, fitting: usize) -> Error {
    Error::OutOfReach(format!(
        "{} {} are past the limit of work for these patterns: up to {} would fit",
        grouped(length),
        course.source.plural_noun(),
        grouped(fitting)
    ))
}

/// The limbs that hold any count of games of `drawn` symbols.
pub fn limbs_after(drawn: usize, bits_a_symbol: f64) -> f64 {
    (bits_a_symbol * drawn as f64 / 64.0).floor() + 1.0
}
