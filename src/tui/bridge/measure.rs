//! What the chart counts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartMeasure {
    Points,
    Length,
    Shapes,
    Controls,
    Losers,
}

impl ChartMeasure {
    pub const ALL: [Self; 5] = [
        Self::Points,
        Self::Length,
        Self::Shapes,
        Self::Controls,
        Self::Losers,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Length => "length",
            Self::Shapes => "shapes",
            Self::Controls => "controls",
            Self::Losers => "losers",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Points => "Chart high-card points, 4-3-2-1",
            Self::Length => "Chart the length of one suit",
            Self::Shapes => "Chart a hand's shapes, likeliest first",
            Self::Controls => "Chart controls: an ace is 2 and a king 1",
            Self::Losers => "Chart losers, by the losing trick count",
        }
    }

    /// Names the values along the chart, in the prompt for one.
    pub fn cursor_label(self) -> &'static str {
        match self {
            Self::Points => "Points",
            Self::Length => "Cards",
            Self::Shapes => "Rank of the shape",
            Self::Controls => "Controls",
            Self::Losers => "Losers",
        }
    }
}
