//! A formula of "and" and "or", over checks or any other kind of leaf.

/// There is no "not", which is taken into the leaves. So making a leaf true never makes the
/// formula false, and a formula that fails with every doubtful leaf true is sure to fail.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula<T> {
    Is(T),
    List(Connective, Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Connective {
    And,
    Or,
}

impl Connective {
    pub fn opposite(self) -> Self {
        match self {
            Self::And => Self::Or,
            Self::Or => Self::And,
        }
    }
}

impl<T> Formula<T> {
    /// An empty "and" is true, and an empty "or" is false.
    pub fn constant(truth: bool) -> Self {
        Self::List(
            if truth {
                Connective::And
            } else {
                Connective::Or
            },
            Vec::new(),
        )
    }

    /// The `parts` joined, with no needless brackets or constants.
    pub fn list(joint: Connective, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Self::List(inner, parts) if inner == joint => kept.extend(parts),
                Self::List(_, ref parts) if parts.is_empty() => return part,
                part => kept.push(part),
            }
        }

        if kept.len() == 1 {
            kept.swap_remove(0)
        } else {
            Self::List(joint, kept)
        }
    }

    pub fn is_false(&self) -> bool {
        matches!(self, Self::List(Connective::Or, parts) if parts.is_empty())
    }

    pub fn holds(&self, leaf_holds: &impl Fn(&T) -> bool) -> bool {
        match self {
            Self::Is(leaf) => leaf_holds(leaf),
            Self::List(Connective::And, parts) => parts.iter().all(|part| part.holds(leaf_holds)),
            Self::List(Connective::Or, parts) => parts.iter().any(|part| part.holds(leaf_holds)),
        }
    }

    /// The formula with another in place of each leaf.
    pub fn replace<U>(&self, new: &mut impl FnMut(&T) -> Formula<U>) -> Formula<U> {
        match self {
            Self::Is(leaf) => new(leaf),
            Self::List(joint, parts) => {
                Formula::list(*joint, parts.iter().map(|part| part.replace(new)))
            }
        }
    }

    pub fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Is(leaf) => vec![leaf],
            Self::List(_, parts) => parts.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// How many leaves there are.
    pub fn size(&self) -> usize {
        match self {
            Self::Is(_) => 1,
            Self::List(_, parts) => parts.iter().map(Self::size).sum(),
        }
    }

    /// Tries many things at once, a bit each: clears the bits of those that fail.
    pub fn sift<'a>(&self, bits: &mut [u64], bits_of: &impl Fn(&T) -> &'a [u64]) {
        match self {
            Self::Is(leaf) => {
                for (word, passing) in bits.iter_mut().zip(bits_of(leaf)) {
                    *word &= passing;
                }
            }
            Self::List(Connective::And, parts) => {
                for part in parts {
                    part.sift(bits, bits_of);
                }
            }
            Self::List(Connective::Or, parts) => {
                let candidates = bits.to_vec();
                let mut passing = candidates.clone();
                bits.fill(0);

                for part in parts {
                    passing.copy_from_slice(&candidates);
                    part.sift(&mut passing, bits_of);
                    for (word, passing) in bits.iter_mut().zip(&passing) {
                        *word |= passing;
                    }
                }
            }
        }
    }
}
