//! How long one pattern takes to come up.

use std::fmt;
use std::sync::OnceLock;

use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::{Serialize, Serializer};

use crate::penney::{Coin, Pattern, expected_wait};
use crate::probability::rounded;
use crate::report::column::{AsField, Field};

/// The mean tosses until a pattern comes up by itself. It is worked out only if it is written.
pub(super) struct Wait {
    coin: Coin,
    pattern: Pattern,
    written: OnceLock<String>,
}

impl Wait {
    pub(super) fn new(coin: Coin, pattern: Pattern) -> Self {
        Self {
            coin,
            pattern,
            written: OnceLock::new(),
        }
    }

    fn exact(&self) -> BigRational {
        expected_wait(self.coin, self.pattern)
    }

    fn whole(&self) -> Option<u64> {
        let exact = self.exact();
        exact.to_u64().filter(|_| exact.is_integer())
    }
}

impl AsField for Wait {
    fn as_field(&self) -> Field<'_> {
        // A bent coin's waits line up, as decimals.
        let is_fair = self.coin == Coin::FAIR;
        match is_fair.then(|| self.whole()).flatten() {
            Some(whole) => Field::Whole(whole),
            None => Field::Text(self.written.get_or_init(|| self.to_string())),
        }
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACES: usize = 2;

        match self.coin {
            Coin::FAIR => self.exact().fmt(f),
            _ => f.pad(&rounded(&self.exact(), PLACES)),
        }
    }
}

impl Serialize for Wait {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => whole.serialize(serializer),
            None => self.exact().to_f64().serialize(serializer),
        }
    }
}
