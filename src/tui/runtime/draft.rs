//! A file that gets its name only once it is complete.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// A temporary file would be for its owner alone, and this one is to be like any other.
pub fn draft(name: &str, folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(&format!(".{name}."))
        .suffix(".part")
        .make_in(folder, |path| File::create_new(path))
}
