//! The value of each compared game at each length, worked out in the background.

use rustc_hash::FxHashMap;

use crate::Progress;
use crate::penney::{Error, Game, Outcome, Pair};
use crate::report::penney::ComparedRow;
use crate::report::{Format, Table};
use crate::tui::penney::export::game_name;
use crate::tui::penney::work::{GameAndLength, lanes, solved};
use crate::tui::shell::{AnyTask, Effects, Export, Lane, Task};

/// The first optimal pair of one length, and how it ends.
#[derive(Clone)]
pub struct ValuePoint {
    pub pair: Pair,
    pub outcome: Outcome,
}

impl ValuePoint {
    fn of(subject: GameAndLength, progress: &Progress) -> Result<Option<Self>, Error> {
        Ok(solved(&subject.solver(progress)?)?.map(|solved| Self {
            pair: solved.first.pair(),
            outcome: solved.outcome,
        }))
    }
}

pub struct Values {
    /// Each from k = 1 up, as far as it has come.
    known: FxHashMap<Game, Vec<ValuePoint>>,
    pub task: Task<Vec<Game>, (Game, ValuePoint)>,
}

impl Default for Values {
    fn default() -> Self {
        Self {
            known: FxHashMap::default(),
            task: Task::new(Lane::Sweep),
        }
    }
}

impl Values {
    /// Files what has come, and asks for what these `games` still lack.
    pub fn request(&mut self, games: Vec<Game>, effects: &mut Effects) {
        for (game, point) in self.task.items.drain(..) {
            self.known.entry(game).or_default().push(point);
        }
        if self.task.is_for(&games) {
            return;
        }

        self.task.stop();
        self.known.retain(|game, _| games.contains(game));
        let Some(&heaviest) = games.iter().max_by_key(|game| game.takes_much_memory()) else {
            return self.task.clear();
        };
        let [_, sweep] = lanes(heaviest);
        self.task = Task::new(sweep);

        // The short patterns of every game come first, so that the lines grow together.
        let mut missing = Vec::from_iter(games.iter().flat_map(|&game| self.missing(game)));
        missing.sort_by_key(|subject| subject.k);
        self.task.want(Some(games), effects, |_, progress, send| {
            for subject in missing {
                if let Some(point) = ValuePoint::of(subject, progress)? {
                    send((subject.game, point));
                }
            }
            Ok(())
        });
    }

    fn missing(&self, game: Game) -> impl Iterator<Item = GameAndLength> + use<> {
        (self.of(game).len() + 1..=game.longest_solvable()).map(move |k| GameAndLength { game, k })
    }

    pub fn of(&self, game: Game) -> &[ValuePoint] {
        self.known.get(&game).map_or(&[], Vec::as_slice)
    }

    pub fn at(&self, game: Game, k: usize) -> Option<&ValuePoint> {
        self.of(game).get(k - 1)
    }

    /// It solves the lengths that the screen is still waiting for.
    pub fn export(&self, games: Vec<Game>) -> Export {
        let name = file_name(&games);
        let so_far = |game| (game, self.of(game).to_vec(), self.missing(game));
        let games = Vec::from_iter(games.into_iter().map(so_far));
        let what = "each game's value and an optimal pair, for every length";

        Export::computed(name, what, move |progress, out| {
            let mut rows = Vec::new();
            for (game, mut points, missing) in games {
                for subject in missing {
                    points.extend(ValuePoint::of(subject, progress)?);
                }
                let row = |point: ValuePoint| ComparedRow::new(game, point.pair, point.outcome);
                rows.extend(points.into_iter().map(row));
            }
            Ok(Table::new(ComparedRow::columns(), rows).write(Format::Csv, out)?)
        })
    }
}

pub fn file_name(games: &[Game]) -> String {
    let names = Vec::from_iter(games.iter().map(|&game| game_name(game)));
    format!("penney-{}-values", names.join("-vs-"))
}
