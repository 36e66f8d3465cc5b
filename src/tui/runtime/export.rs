//! Saving an export as a new file.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use super::events::Event;
use crate::Progress;
use crate::tui::shell::{Export, Notice};

pub(super) struct Exports {
    events: Sender<Event>,
    /// The app starts one export only once the one before has ended.
    latest: Option<(Progress, JoinHandle<()>)>,
}

impl Exports {
    pub(super) fn new(events: Sender<Event>) -> Self {
        let latest = None;
        Self { events, latest }
    }

    pub(super) fn start(&mut self, export: Export) {
        let events = self.events.clone();
        let progress = export.progress.clone();

        let writer = thread::spawn(move || {
            let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
            drop(events.send(Event::Exported(save(export, &folder))));
        });
        self.latest = Some((progress, writer));
    }

    /// Stops an export that is running, and waits until it has removed what it wrote.
    pub(super) fn cancel(self) {
        if let Some((progress, writer)) = self.latest {
            progress.cancel();
            drop(writer.join());
        }
    }
}

fn save(export: Export, folder: &Path) -> Notice {
    let what = export.what;
    let progress = export.progress.clone();

    match write_new_file(export, folder) {
        Ok(path) => Notice::news(format!("Saved {what} to {}", path.display())),
        Err(_) if progress.check().is_err() => Notice::news("Stopped. Nothing was saved."),
        Err(error) => Notice::error(format!("Cannot save in {}: {error}", folder.display())),
    }
}

/// Half a table would pass for a whole one, so the file gets its name only once it is complete.
fn write_new_file(export: Export, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let name = export.name.clone();
    let extension = export.extension;
    let draft = folder.join(format!(".{name}.{}.part", std::process::id()));

    let saved = write_draft(export, &draft).and_then(|()| {
        let path = create_new(folder, &name, extension)?;
        fs::rename(&draft, &path)?;
        Ok(path)
    });
    saved.inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn write_draft(export: Export, draft: &Path) -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(File::create(draft)?);
    (export.write)(&mut out)?;
    Ok(out.flush()?)
}

/// Creates a file such as `name.csv`, or else `name-2.csv`, and so on.
fn create_new(folder: &Path, name: &str, extension: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{name}.{extension}"));
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path),
        }
        number += 1;
        path = folder.join(format!("{name}-{number}.{extension}"));
    }
}

#[cfg(test)]
mod tests {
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
}
