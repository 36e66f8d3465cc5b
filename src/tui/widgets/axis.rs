//! The upright axis of a chart of chances, with round numbers for its labels.

/// The fewest rows from one label to the next.
const SPACING: f64 = 2.0;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Axis {
    Linear { peak: f64 },
    Logarithmic { peak: f64, least: f64 },
}

impl Axis {
    /// Half a decade is added below the least chance, so that it has a bar too.
    fn decades(peak: f64, least: f64) -> f64 {
        (peak / least).log10() + 0.5
    }

    /// How much of the chart's height `chance` fills, from 0 to 1.
    pub(super) fn height(self, chance: f64) -> f64 {
        match self {
            _ if chance <= 0.0 => 0.0,
            Self::Linear { peak } => chance / peak,
            Self::Logarithmic { peak, least } => {
                1.0 + (chance / peak).log10() / Self::decades(peak, least)
            }
        }
        .clamp(0.0, 1.0)
    }

    /// Round chances, each as a whole number times a power of ten in percent.
    fn round_chances(self, rows: usize) -> Vec<(u32, i32)> {
        let (Self::Linear { peak } | Self::Logarithmic { peak, .. }) = self;
        if peak <= 0.0 {
            return Vec::new();
        }
        let (top, labels) = (
            peak * 100.0 * (1.0 + 1e-9),
            (rows as f64 / SPACING).max(1.0),
        );
        let magnitude = top.log10().floor() as i32;
        match self {
            Self::Linear { .. } => {
                let steps = (magnitude - 2..=magnitude)
                    .flat_map(|power| [1, 2, 5].map(|digit| (digit, power)));
                let count =
                    |(digit, power): (u32, i32)| top / (f64::from(digit) * 10f64.powi(power));
                let mut fitting = steps.filter(|&step| count(step) >= 1.0);
                let step = fitting
                    .clone()
                    .find(|&step| count(step) <= labels)
                    .or(fitting.next_back());
                let multiples =
                    |step: (u32, i32)| (1..=count(step) as u32).map(move |n| (n * step.0, step.1));
                step.into_iter().flat_map(multiples).collect()
            }
            Self::Logarithmic { least, .. } => {
                let decades = Self::decades(peak, least);
                let lowest = (top.log10() - decades).ceil() as i32;
                if lowest > magnitude {
                    return vec![((top / 10f64.powi(magnitude)) as u32, magnitude)];
                }
                let powers = (lowest..=magnitude)
                    .rev()
                    .step_by((decades / labels).ceil().max(1.0) as usize);
                powers.map(|power| (1, power)).collect()
            }
        }
    }

    /// The labels of a chart of `rows` rows, each with the row, counted from the top, in which such a bar ends.
    pub(super) fn labels(self, rows: usize) -> impl Iterator<Item = (usize, String)> {
        self.round_chances(rows)
            .into_iter()
            .map(move |(digits, power)| {
                let percent = f64::from(digits) * 10f64.powi(power);
                let filled = (self.height(percent / 100.0) * rows as f64 - 1e-6)
                    .ceil()
                    .max(1.0) as usize;
                let label = match power {
                    -3.. => format!("{percent:.0$}%", power.min(0).unsigned_abs() as usize),
                    _ => format!("{digits}e{power}%"),
                };
                (rows.saturating_sub(filled), label)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, rows: usize) -> String {
        axis.labels(rows)
            .map(|(row, label)| format!("{label}@{row} "))
            .collect()
    }

    #[test]
    fn labels_are_round_and_stand_where_such_a_bar_ends() {
        assert_eq!(
            labels(Axis::Linear { peak: 0.094 }, 12),
            "2%@9 4%@6 6%@4 8%@1 "
        );
        assert_eq!(labels(Axis::Linear { peak: 1.0 }, 6), "50%@3 100%@0 ");
        assert_eq!(labels(Axis::Linear { peak: 0.0031 }, 2), "0.2%@0 ");
        assert_eq!(labels(Axis::Linear { peak: 0.0 }, 9), "");
        let tail = Axis::Logarithmic {
            peak: 0.094,
            least: 6e-12,
        };
        assert_eq!(labels(tail, 12), "1%@1 0.01%@3 1e-4%@5 1e-6%@7 1e-8%@10 ");
        assert_eq!(
            labels(
                Axis::Logarithmic {
                    peak: 0.5,
                    least: 0.5
                },
                9
            ),
            "50%@0 "
        );
    }
}
