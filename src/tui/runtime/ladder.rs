//! The file that remembers the games beaten. `docs/say-n.md` gives its format.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tempfile::NamedTempFile;

use super::draft::draft;
use super::events::Event;
use crate::tui::say_n::Ladder;
use crate::tui::shell::Notice;

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;
/// How long to wait for the lock. Whoever holds it longer may be suspended, and quitting waits too.
const PATIENCE: Duration = Duration::from_millis(500);

/// Fills `ladder` from its file. One that cannot be read is reported once there is a change to keep
/// in it.
pub fn load_ladder(ladder: &Ladder) {
    if let Ok(record) = path().and_then(|path| read(&path)) {
        ladder.follow(0, record.beaten);
    }
}

pub struct LadderFile {
    ladder: Ladder,
    events: Sender<Event>,
    /// The latest. Each waits for the one before it, so that changes are saved once and in order.
    writer: Option<JoinHandle<()>>,
}

impl LadderFile {
    pub fn new(ladder: Ladder, events: Sender<Event>) -> Self {
        Self {
            ladder,
            events,
            writer: None,
        }
    }

    /// Saves the ladder in the background, if it has changed.
    pub fn save_news(&mut self) {
        if !self.ladder.take_news() {
            return;
        }

        let (ladder, events) = (self.ladder.clone(), self.events.clone());
        let earlier = self.writer.take();
        self.writer = Some(thread::spawn(move || {
            drop(earlier.map(JoinHandle::join));
            let cause = match path().map(|path| (merge(&ladder, &path, PATIENCE), path)) {
                Ok((Ok(()), _)) => return,
                Ok((Err(fault), path)) => format!("{}: {fault}", path.display()),
                Err(fault) => fault.to_string(),
            };
            let notice = format!("The ladder keeps this change only until you quit. {cause}.");
            drop(events.send(Event::LadderNotSaved(Notice::error(notice))));
        }));
    }

    /// Waits until every change is written.
    pub fn finish(mut self) {
        self.save_news();
        drop(self.writer.map(JoinHandle::join));
    }
}

#[derive(Debug, thiserror::Error)]
enum LadderFault {
    #[error("There is no home folder to keep it in")]
    NoHome(#[from] etcetera::HomeDirError),
    #[error("the file is damaged; delete it to start afresh")]
    Damaged,
    #[error("the file is from a newer Oddsmith")]
    Newer,
    #[error("the file is read-only")]
    ReadOnly,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
struct LadderRecord {
    version: u64,
    beaten: BTreeSet<String>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

fn path() -> Result<PathBuf, LadderFault> {
    let data = etcetera::choose_base_strategy()?.data_dir();
    Ok(data.join("oddsmith").join("ladder.json"))
}

/// A missing file is an empty ladder.
fn read(path: &Path) -> Result<LadderRecord, LadderFault> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
            return Ok(LadderRecord {
                version: VERSION,
                beaten: BTreeSet::new(),
                unknown: Map::new(),
            });
        }
        metadata => metadata?,
    };
    if !metadata.is_file() || metadata.len() > MOST_BYTES {
        return Err(LadderFault::Damaged);
    }

    // An editor may have saved it with a byte order mark, or as UTF-16.
    let bytes = fs::read(path)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let json: Value = serde_json::from_str(&text).map_err(|_| LadderFault::Damaged)?;
    match json["version"].as_u64() {
        Some(VERSION) if !is_malformed => {
            serde_json::from_str(&text).map_err(|_| LadderFault::Damaged)
        }
        Some(version) if version > VERSION => Err(LadderFault::Newer),
        _ => Err(LadderFault::Damaged),
    }
}

/// Makes the unsaved changes of `ladder` in the file, and gives it what other copies have done.
fn merge(ladder: &Ladder, path: &Path, patience: Duration) -> Result<(), LadderFault> {
    let changes = ladder.count_unsaved();
    if changes == 0 {
        return Ok(());
    }

    // A link stays one: the file that it leads to is replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;

    // A win is worth more than a turn, so it is written even without one.
    let _turn = take_turn(&path.with_extension("lock"), patience);

    loop {
        let mut record = read(path)?;
        let stored = record.beaten.clone();
        record.beaten = ladder.after(changes, record.beaten);

        if stored != record.beaten {
            let replacement = replacement(&record, folder, path)?;
            // Writing is slow, and a copy with no turn may have saved meanwhile.
            if read(path)?.beaten != stored {
                continue;
            }
            replacement.persist(path).map_err(io::Error::from)?;
        }
        ladder.follow(changes, record.beaten);
        return Ok(());
    }
}

/// Keeps other copies of the app from writing, for as long as the result is kept.
fn take_turn(lock: &Path, patience: Duration) -> io::Result<File> {
    const RETRY: Duration = Duration::from_millis(5);

    let turn = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(lock)?;
    let start = Instant::now();
    loop {
        match turn.try_lock() {
            Ok(()) => return Ok(turn),
            Err(TryLockError::WouldBlock) if start.elapsed() < patience => thread::sleep(RETRY),
            Err(error) => return Err(error.into()),
        }
    }
}

/// `record` on disk, with the permissions of the file at `path`.
fn replacement(
    record: &LadderRecord,
    folder: &Path,
    path: &Path,
) -> Result<NamedTempFile, LadderFault> {
    let mut draft = draft("ladder", folder)?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(LadderFault::ReadOnly);
        }
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }

    serde_json::to_writer_pretty(&mut draft, record).map_err(io::Error::from)?;
    writeln!(draft)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::say_n::{Change, FreshStart};

    const VERSION_1: &str = include_str!("../../../tests/data/ladder-v1.json");

    fn win(id: &'static str, path: &Path) -> Result<(), LadderFault> {
        let ladder = Ladder::default();
        ladder.change(Change::Tick(id));
        merge(&ladder, path, Duration::MAX)
    }

    #[test]
    fn version_1_is_written_and_is_read_however_it_was_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("new").join("ladder.json");
        win("got-it", path).unwrap();
        win("21", path).unwrap();
        assert!(
            fs::read_to_string(path)
                .unwrap()
                .lines()
                .eq(VERSION_1.lines())
        );

        let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [VERSION_1.into(), marked.into_bytes(), utf_16] {
            fs::write(path, bytes).unwrap();
            assert!(read(path).unwrap().beaten.iter().eq(["21", "got-it"]));
        }
    }

    #[test]
    fn unknown_names_and_the_wins_of_other_copies_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("ladder.json");
        fs::write(path, r#"{"version": 1, "beaten": ["nim"], "note": 7}"#).unwrap();

        thread::scope(|scope| {
            for copy in "0 1 2 3 4 5 6 7".split(' ') {
                scope.spawn(move || win(copy, path).unwrap());
            }
        });
        let record = read(path).unwrap();
        assert!(record.beaten.iter().eq("0 1 2 3 4 5 6 7 nim".split(' ')));
        assert_eq!(record.unknown["note"], 7);
    }

    #[test]
    fn a_fresh_start_outlasts_another_copy_and_is_undone_on_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("ladder.json");
        fs::write(path, r#"{"version": 1, "beaten": ["21", "got-it", "nim"]}"#).unwrap();
        let [ours, theirs] = [(); 2].map(|()| {
            let ladder = Ladder::default();
            ladder.follow(0, read(path).unwrap().beaten);
            ladder
        });
        let stored_after = |ladder: &Ladder, change| {
            ladder.change(change);
            merge(ladder, path, Duration::MAX).unwrap();
            Vec::from_iter(read(path).unwrap().beaten).join(" ")
        };

        let start = FreshStart(1);
        assert_eq!(
            stored_after(&theirs, Change::Tick("31")),
            "21 31 got-it nim"
        );
        assert_eq!(stored_after(&ours, Change::Clear(start)), "nim");
        assert_eq!(stored_after(&theirs, Change::Tick("1-3-4")), "1-3-4 nim");
        assert_eq!(theirs.next().unwrap().id, "21");
        assert_eq!(
            stored_after(&ours, Change::BringBack(start)),
            "1-3-4 21 31 got-it nim"
        );
        assert_eq!(ours.next().unwrap().id, "race-to-100");
    }

    #[test]
    fn a_file_that_is_damaged_newer_or_read_only_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("ladder.json");
        let is_left = |bytes: &[u8], cause| {
            let fault = win("31", path).unwrap_err().to_string();
            assert!(fault.contains(cause), "{fault}");
            assert_eq!(fs::read(path).unwrap(), bytes);
        };

        for (bytes, cause) in [
            (&b""[..], "damaged"),
            (&VERSION_1.as_bytes()[..30], "damaged"),
            (br#"["21"]"#, "damaged"),
            (br#"{"version": 1, "beaten": [21]}"#, "damaged"),
            (b"{\"version\": 1, \"beaten\": [\"\xff\"]}", "damaged"),
            (br#"{"version": 2, "beaten": {"21": 3}}"#, "newer"),
        ] {
            fs::write(path, bytes).unwrap();
            is_left(bytes, cause);
        }

        fs::write(path, VERSION_1).unwrap();
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        is_left(VERSION_1.as_bytes(), "read-only");
    }
}
