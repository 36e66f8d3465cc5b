//! Saving an export as a new file.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use rayon::ThreadPoolBuildError;
use tempfile::NamedTempFile;

use super::draft::draft;
use super::events::Event;
use super::jobs::pool;
use crate::Progress;
use crate::tui::shell::{Export, Lane, Notice};

pub struct Exports {
    events: Sender<Event>,
    /// The app starts one export only once the one before has ended.
    latest: Option<(Progress, JoinHandle<()>)>,
}

impl Exports {
    pub fn new(events: Sender<Event>) -> Self {
        let latest = None;
        Self { events, latest }
    }

    pub fn start(&mut self, export: Export) -> Result<(), ThreadPoolBuildError> {
        // Threads like a sweep's, but its own, so that it does not wait for the view's sweep.
        let pool = pool(Lane::Sweep)?;
        let events = self.events.clone();
        let progress = export.progress.clone();

        let writer = thread::spawn(move || {
            let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
            let outcome = pool.install(|| save(export, &folder));
            drop(events.send(Event::Exported(outcome)));
        });
        self.latest = Some((progress, writer));
        Ok(())
    }

    /// Stops an export that is running, and waits until it has removed what it wrote.
    pub fn cancel(self) {
        if let Some((progress, writer)) = self.latest {
            progress.cancel();
            drop(writer.join());
        }
    }
}

fn save(export: Export, folder: &Path) -> Notice {
    let what = export.what.clone();
    let progress = export.progress.clone();

    match write_new_file(export, folder) {
        Ok(path) => Notice::news(format!("Saved {what} to {}", path.display())),
        Err(_) if progress.check().is_err() => Notice::stopped(),
        Err(error) => Notice::error(format!("Cannot save in {}: {error}", folder.display())),
    }
}

/// Half a table would pass for a whole one, so the file gets its name only once it is complete.
fn write_new_file(export: Export, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let Export {
        name,
        extension,
        write,
        ..
    } = export;

    let mut draft = draft(&name, folder)?;
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.flush()?;
    drop(out);

    Ok(persist(draft, folder, &name, extension)?)
}

/// Names the file `name.csv`, or if that is taken `name-2.csv`, and so on.
fn persist(
    mut draft: NamedTempFile,
    folder: &Path,
    name: &str,
    extension: &str,
) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{name}.{extension}"));
    let mut number = 1;
    loop {
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
        path = folder.join(format!("{name}-{number}.{extension}"));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn export(text: &'static str) -> Export {
        Export::new("view".into(), "it", move |out| Ok(write!(out, "{text}")?))
    }

    #[test]
    fn an_export_never_replaces_a_file_or_leaves_half_of_one() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();

        assert!(save(export("first"), folder).text.ends_with("view.csv"));
        assert!(save(export("second"), folder).text.ends_with("view-2.csv"));
        assert_eq!(
            fs::read_to_string(folder.join("view.csv")).unwrap(),
            "first"
        );

        let failing = Export::new("view".into(), "it", |_| Err("no room".into()));
        assert!(save(failing, folder).text.ends_with("no room"));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
        assert!(save(export("lost"), &folder.join("missing")).is_error);
    }

    #[test]
    fn an_export_has_the_permissions_of_any_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let permissions = |name| {
            fs::metadata(folder.path().join(name))
                .unwrap()
                .permissions()
        };

        save(export("rows"), folder.path());
        fs::write(folder.path().join("other.csv"), "rows").unwrap();
        assert_eq!(permissions("view.csv"), permissions("other.csv"));
    }
}
