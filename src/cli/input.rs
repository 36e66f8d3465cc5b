//! Reading a file that an option names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_BYTES: u64 = 64_000_000;

/// The text of the file, or of standard input for `-`.
pub fn text_of(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };

    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        let megabytes = MOST_BYTES / 1_000_000;
        return Err(io::Error::other(format!(
            "it is over the limit of {megabytes} MB"
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
