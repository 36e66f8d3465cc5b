//! Saving an export as a new file.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use super::events::Event;
use crate::tui::shell::{Export, Notice};

pub(super) struct Exports {
    events: Sender<Event>,
    writers: Vec<JoinHandle<()>>,
}

impl Exports {
    pub(super) fn new(events: Sender<Event>) -> Self {
        let writers = Vec::new();
        Self { events, writers }
    }

    pub(super) fn start(&mut self, export: Export) {
        let events = self.events.clone();
        self.writers.push(thread::spawn(move || {
            let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
            drop(events.send(Event::Exported(save(export, &folder))));
        }));
    }

    /// Waits for the files, so that none is left half written.
    pub(super) fn finish(self) {
        for writer in self.writers {
            drop(writer.join());
        }
    }
}

fn save(export: Export, folder: &Path) -> Notice {
    let what = export.what;
    match write_new_file(export, folder) {
        Ok(path) => Notice::news(format!("Saved {what} to {}", path.display())),
        Err(error) => Notice::error(format!("Cannot save in {}: {error}", folder.display())),
    }
}

fn write_new_file(export: Export, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let (path, file) = create_new(folder, &export.name)?;
    let mut out = BufWriter::new(file);
    let written = (export.write)(&mut out).and_then(|()| Ok(out.flush()?));
    drop(out);

    if written.is_err() {
        // Half a table would pass for a whole one.
        let _ = fs::remove_file(&path);
    }
    written.map(|()| path)
}

/// Creates `name.csv`, or else `name-2.csv`, and so on.
fn create_new(folder: &Path, name: &str) -> io::Result<(PathBuf, File)> {
    let mut path = folder.join(format!("{name}.csv"));
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return Ok((path, created?)),
        }
        number += 1;
        path = folder.join(format!("{name}-{number}.csv"));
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
