//! Things joined by "and", "or" and "not".

/// A formula over some kind of statement.
///
/// Build one through its methods, which keep it tidy: a list has at least two parts, sorted and
/// without repeats, and none of them is a list of the same kind. So formulas that differ only in
/// order and brackets are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Logic<T> {
    Is(T),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<T: Ord> Logic<T> {
    pub fn and(self, other: Self) -> Self {
        Self::all([self, other])
    }

    pub fn or(self, other: Self) -> Self {
        Self::any([self, other])
    }

    /// All of `parts`, of which there must be at least one.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = parts.into_iter().flat_map(|part| match part {
            Self::All(parts) => parts,
            part => vec![part],
        });
        Self::list(parts.collect(), Self::All)
    }

    /// Any of `parts`, of which there must be at least one.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = parts.into_iter().flat_map(|part| match part {
            Self::Any(parts) => parts,
            part => vec![part],
        });
        Self::list(parts.collect(), Self::Any)
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }

    fn list(mut parts: Vec<Self>, joined: fn(Vec<Self>) -> Self) -> Self {
        parts.sort();
        parts.dedup();

        if parts.len() == 1 {
            parts.swap_remove(0)
        } else {
            joined(parts)
        }
    }
}

impl<T> Logic<T> {
    /// The tidy formula in which each statement gives way to its `meaning`.
    pub fn tidied<U: Ord>(&self, meaning: &impl Fn(&T) -> Logic<U>) -> Logic<U> {
        match self {
            Self::Is(leaf) => meaning(leaf),
            Self::Not(inner) => inner.tidied(meaning).negated(),
            Self::All(parts) => Logic::all(parts.iter().map(|part| part.tidied(meaning))),
            Self::Any(parts) => Logic::any(parts.iter().map(|part| part.tidied(meaning))),
        }
    }

    pub fn holds(&self, leaf_holds: &impl Fn(&T) -> bool) -> bool {
        match self {
            Self::Is(leaf) => leaf_holds(leaf),
            Self::Not(inner) => !inner.holds(leaf_holds),
            Self::All(parts) => parts.iter().all(|part| part.holds(leaf_holds)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(leaf_holds)),
        }
    }

    /// The parts that must each hold.
    pub fn conjuncts(&self) -> &[Self] {
        match self {
            Self::All(parts) => parts,
            whole => std::slice::from_ref(whole),
        }
    }

    /// How many levels of "and", "or" and "not" lie above the deepest statement.
    pub fn depth(&self) -> usize {
        match self {
            Self::Is(_) => 0,
            Self::Not(inner) => 1 + inner.depth(),
            Self::All(parts) | Self::Any(parts) => {
                1 + parts.iter().map(Self::depth).max().unwrap_or(0)
            }
        }
    }

    /// Every statement in the formula, however it is joined.
    pub fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Is(leaf) => vec![leaf],
            Self::Not(inner) => inner.leaves(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
        }
    }
}
