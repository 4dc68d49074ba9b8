//! The `FILE` that a command works on.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use mazetrace::Reading;

use crate::failure::Failure;

#[derive(Args)]
pub struct Input {
    /// A maze, a graph, a saved document or a share link; - is standard input
    file: PathBuf,
}

impl Input {
    /// Reads the board, and passes the reader's notes on to the user.
    pub fn read(&self) -> Result<Reading, Failure> {
        let (name, reading) = if self.file == Path::new("-") {
            ("standard input".into(), mazetrace::read_from(io::stdin().lock()))
        } else if let Some(link) =
            self.file.to_str().filter(|name| name.contains('#') && name.contains('=') && !self.file.exists())
        {
            ("the link".into(), mazetrace::read(link))
        } else {
            let name = self.file.display().to_string();
            let file = File::open(&self.file).map_err(|why| Failure::Refused(format!("cannot open {name}: {why}")))?;
            (name, mazetrace::read_from(file))
        };
        let reading = reading.map_err(|why| Failure::Refused(format!("{name}: {why}")))?;
        for note in &reading.notes {
            crate::tell(format_args!("note: {note}"));
        }
        Ok(reading)
    }
}
