//! The three tabs, by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TabName {
    Penney,
    SayN,
    Bridge,
}

impl TabName {
    pub(super) const ALL: [Self; 3] = [Self::Penney, Self::SayN, Self::Bridge];

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Penney => "Penney",
            Self::SayN => "Don't Say N",
            Self::Bridge => "Bridge",
        }
    }
}
