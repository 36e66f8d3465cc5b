//! Reading the system that `--system` names.

use std::path::Path;

use crate::bridge::System;
use crate::cli::failure::Failure;
use crate::cli::input::text_of;
use crate::cli::underlined::Underlined;
use crate::text::{listed, quoted};

/// An embedded system, or else the one in a file.
pub fn read(path: &Path) -> Result<System, Failure> {
    let name = path.to_string_lossy();
    if let Some(system) = System::named(&name) {
        return Ok(system);
    }

    let text = text_of(path).map_err(|error| {
        let names = System::embedded().map(|(system, _)| system.name().to_owned());
        Failure::BadInput(format!(
            "cannot read {}: {error}. A system is a file, {}",
            quoted(&name),
            listed(names, "or")
        ))
    })?;

    System::read(&name, &text).map_err(|bad| {
        let underlined = Underlined::new("call", bad.text, bad.mistake);
        let file = quoted(&name);
        Failure::BadInput(format!("line {} of {file}: {underlined}", bad.number))
    })
}
