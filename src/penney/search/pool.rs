//! Things that threads borrow and hand on, of which only so many may be in use at once.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub struct LendingPool<T> {
    most_lent: usize,
    shelf: Mutex<Shelf<T>>,
    returned: Condvar,
}

struct Shelf<T> {
    idle: Vec<T>,
    lent: usize,
    /// How many threads wait for a turn. Waking costs a system call, even with no one to wake.
    waiting: usize,
}

impl<T> LendingPool<T> {
    pub fn new(most_lent: usize) -> Self {
        let shelf = Shelf {
            idle: Vec::new(),
            lent: 0,
            waiting: 0,
        };
        Self {
            most_lent,
            shelf: Mutex::new(shelf),
            returned: Condvar::new(),
        }
    }

    /// Waits for a turn, and runs `work` on an idle item or else on one from `make`.
    pub fn lend<R>(&self, make: impl FnOnce() -> T, work: impl FnOnce(&mut T) -> R) -> R {
        let mut loan = self.wait_for_loan();
        let mut item = loan.item.take().unwrap_or_else(make);

        let result = work(&mut item);

        loan.item = Some(item);
        result
    }

    fn wait_for_loan(&self) -> Loan<'_, T> {
        let mut shelf = lock(&self.shelf);
        while shelf.lent == self.most_lent {
            shelf.waiting += 1;
            shelf = self
                .returned
                .wait(shelf)
                .unwrap_or_else(PoisonError::into_inner);
            shelf.waiting -= 1;
        }

        shelf.lent += 1;
        Loan {
            pool: self,
            item: shelf.idle.pop(),
        }
    }
}

/// One turn. It ends when dropped, so that a panic cannot leave the other threads waiting.
struct Loan<'a, T> {
    pool: &'a LendingPool<T>,
    item: Option<T>,
}

impl<T> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        let mut shelf = lock(&self.pool.shelf);
        shelf.idle.extend(self.item.take());
        shelf.lent -= 1;

        if shelf.waiting > 0 {
            self.pool.returned.notify_one();
        }
    }
}

/// Every state behind these locks is valid at all times, so a panic elsewhere is no reason to stop.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;
    use std::{panic, thread};

    use super::*;

    #[test]
    fn many_threads_share_no_more_items_than_allowed() {
        let pool = LendingPool::new(2);
        let use_slowly = |uses: &mut usize| {
            thread::sleep(Duration::from_millis(5));
            *uses += 1;
        };

        thread::scope(|scope| {
            for _ in 0..12 {
                scope.spawn(|| pool.lend(|| 0, use_slowly));
            }
        });

        let items = &lock(&pool.shelf).idle;
        assert!(items.len() <= 2, "{items:?}");
        assert_eq!(items.iter().sum::<usize>(), 12);
    }

    #[test]
    fn a_panic_gives_its_turn_back() {
        let pool = LendingPool::new(1);
        let panicked = panic::catch_unwind(|| pool.lend(|| (), |()| panic!("on purpose")));

        assert!(panicked.is_err());
        assert_eq!(lock(&pool.shelf).lent, 0);
    }
}
