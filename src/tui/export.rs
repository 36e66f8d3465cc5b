//! Writing a view to a new CSV file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::effects::Notice;
use super::jobs::Outcome;
use crate::report::{Format, Table};

type Writer = Box<dyn FnOnce(&mut dyn Write) -> Outcome + Send>;

pub(super) struct Export {
    /// The file name, without a number or an extension.
    pub(super) name: String,
    /// What the file holds, for the notice.
    pub(super) what: &'static str,
    pub(super) write: Writer,
}

impl Export {
    pub(super) fn table(name: String, what: &'static str, table: Table) -> Self {
        Self {
            name,
            what,
            write: Box::new(move |out| Ok(table.write(Format::Csv, out)?)),
        }
    }

    pub(super) fn save_in(self, folder: &Path) -> Notice {
        let saved = create_new(folder, &self.name)
            .map_err(Into::into)
            .and_then(|(path, file)| {
                let mut out = BufWriter::new(file);
                let written = (self.write)(&mut out).and_then(|()| Ok(out.flush()?));
                // Half a table would pass for a whole one.
                written
                    .inspect_err(|_| drop(fs::remove_file(&path)))
                    .map(|()| path)
            });
        match saved {
            Ok(path) => Notice {
                text: format!("Saved {} to {}", self.what, path.display()),
                is_error: false,
            },
            Err(error) => Notice {
                text: format!("Cannot save in {}: {error}", folder.display()),
                is_error: true,
            },
        }
    }
}

fn create_new(folder: &Path, name: &str) -> io::Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let path = folder.join(if number == 1 {
            format!("{name}.csv")
        } else {
            format!("{name}-{number}.csv")
        });
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return Ok((path, created?)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn export(text: &'static str) -> Export {
        let write: Writer = Box::new(move |out| {
            if text.is_empty() {
                Err("no room".into())
            } else {
                Ok(write!(out, "{text}")?)
            }
        });
        Export {
            name: "view".into(),
            what: "it",
            write,
        }
    }

    #[test]
    fn an_export_never_replaces_a_file_or_leaves_half_of_one() {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            export("first")
                .save_in(folder.path())
                .text
                .ends_with("view.csv")
        );
        assert!(
            export("second")
                .save_in(folder.path())
                .text
                .ends_with("view-2.csv")
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("view.csv")).unwrap(),
            "first"
        );
        assert!(export("").save_in(folder.path()).text.ends_with("no room"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        assert!(
            export("lost")
                .save_in(&folder.path().join("missing"))
                .is_error
        );
    }
}
