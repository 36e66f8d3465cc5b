//! The upright axis of a chart of chances, with round numbers evenly spaced along it.

/// The fewest rows from one label to the next.
const LEAST_SPACING: f64 = 2.0;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Axis {
    Linear { peak: f64 },
    Logarithmic { peak: f64, least: f64 },
}

/// A label, and the row whose top a bar of that chance just reaches, counted from 1 at the bottom.
#[derive(Debug, PartialEq)]
pub(super) struct Tick {
    pub(super) row: u16,
    pub(super) label: String,
}

/// An axis fitted to a number of rows.
pub(super) struct Ruler {
    kind: Kind,
    pub(super) ticks: Vec<Tick>,
}

enum Kind {
    Linear { rows_per_unit: f64 },
    Logarithmic { floor: f64, rows_per_decade: f64 },
}

impl Ruler {
    pub(super) fn new(axis: Axis, rows: u16) -> Self {
        match axis {
            Axis::Logarithmic { peak, least } if peak > 0.0 => Self::logarithmic(peak, least, rows),
            Axis::Linear { peak } if peak > 0.0 => Self::linear(peak, rows),
            _ => Self::linear(1.0, rows),
        }
    }

    /// How many rows a bar of `chance` fills.
    pub(super) fn rows_for(&self, chance: f64) -> f64 {
        match self.kind {
            _ if chance <= 0.0 => 0.0,
            Kind::Linear { rows_per_unit } => chance * rows_per_unit,
            Kind::Logarithmic {
                floor,
                rows_per_decade,
            } => (chance.log10() - floor).max(0.0) * rows_per_decade,
        }
    }

    pub(super) fn starts_at_zero(&self) -> bool {
        matches!(self.kind, Kind::Linear { .. })
    }

    /// Each step between labels is a whole number of rows, and the step is taken that lets the peak
    /// stand tallest with a handful of labels.
    fn linear(peak: f64, rows: u16) -> Self {
        let magnitude = peak.log10().floor() as i32;
        let steps = (magnitude - 1..=magnitude)
            .flat_map(|power| [1, 2, 4, 5].map(|digit| Round { digit, power }));

        let spacing = |step: Round| (f64::from(rows) * step.value() / peak + 1e-9).floor();
        let merit = |step: Round| {
            let labels = peak / step.value();
            let filled = labels * spacing(step) / f64::from(rows);
            // A chart of all chances up to 1 is best read against a half.
            let has_half = peak == 1.0 && step.digit == 5;
            let legibility = match labels {
                _ if spacing(step) < LEAST_SPACING => 0.1,
                _ if has_half => 1.2,
                ..2.0 => 0.75,
                ..3.0 => 0.95,
                ..7.0 => 1.0,
                _ => 0.9,
            };
            filled * legibility
        };
        let step = steps
            .filter(|&step| step.value() <= peak * (1.0 + 1e-9))
            .max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(Round {
                digit: 1,
                power: magnitude,
            });

        let spacing = (spacing(step) as u16).max(1);
        let tick = |times: u16| Tick {
            row: times * spacing,
            label: Round {
                digit: step.digit * u32::from(times),
                ..step
            }
            .percent(),
        };
        let is_a_chance = |&times: &u16| f64::from(times) * step.value() <= 1.0 + 1e-9;

        Self {
            kind: Kind::Linear {
                rows_per_unit: f64::from(spacing) / step.value(),
            },
            ticks: (1..=rows / spacing).filter(is_a_chance).map(tick).collect(),
        }
    }

    /// The top of the chart is the power of ten above the peak.
    fn logarithmic(peak: f64, least: f64, rows: u16) -> Self {
        let top = peak.log10().ceil();
        // Half a decade more, so that the least chance has a bar too.
        let decades = top - least.log10() + 0.5;

        let rows = f64::from(rows.max(1));
        let most_steps = (rows / LEAST_SPACING).floor().max(1.0);
        let decades_a_step = (decades / most_steps).ceil();
        let spacing = (rows / (decades / decades_a_step)).floor().max(1.0);
        let rows_per_decade = spacing / decades_a_step;

        let tick = |steps: u16| Tick {
            row: rows as u16 - steps * spacing as u16,
            label: Round {
                digit: 1,
                power: top as i32 - i32::from(steps) * decades_a_step as i32,
            }
            .percent(),
        };
        Self {
            kind: Kind::Logarithmic {
                floor: top - rows / rows_per_decade,
                rows_per_decade,
            },
            ticks: (0..(rows / spacing).ceil() as u16).map(tick).collect(),
        }
    }
}

/// A chance of `digit` times ten to the `power`.
#[derive(Clone, Copy)]
struct Round {
    digit: u32,
    power: i32,
}

impl Round {
    fn value(self) -> f64 {
        f64::from(self.digit) * 10f64.powi(self.power)
    }

    fn percent(self) -> String {
        match self.power + 2 {
            power @ -3.. => format!(
                "{:.*}%",
                power.min(0).unsigned_abs() as usize,
                self.value() * 100.0
            ),
            power => format!("{}e{power}%", self.digit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_of_a_labels_chance_ends_at_the_top_of_its_row() {
        for rows in 2..50 {
            for peak in [1.0, 0.5, 0.094, 0.0822, 0.0031, 7e-7] {
                for axis in [
                    Axis::Linear { peak },
                    Axis::Logarithmic {
                        peak,
                        least: peak * 3e-9,
                    },
                ] {
                    let ruler = Ruler::new(axis, rows);
                    assert!(!ruler.ticks.is_empty());
                    assert!(
                        ruler.rows_for(peak) <= f64::from(rows) + 1e-6,
                        "{peak} in {rows}"
                    );

                    for Tick { row, label } in &ruler.ticks {
                        let chance = label.trim_end_matches('%').parse::<f64>().unwrap() / 100.0;
                        assert!(
                            (ruler.rows_for(chance) - f64::from(*row)).abs() < 1e-6,
                            "{label}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn the_peak_fills_most_of_a_chart() {
        for rows in 8..50 {
            for peak in [1.0, 0.339, 0.094, 0.0822, 0.0031] {
                let filled = Ruler::new(Axis::Linear { peak }, rows).rows_for(peak);
                assert!(filled >= 0.65 * f64::from(rows), "{peak} in {rows}");
            }
        }
    }
}
