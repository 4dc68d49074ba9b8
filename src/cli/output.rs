//! An output file that is never half written: it holds either what it held before, or all of the result.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;

pub struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    /// Tries the place at once, so that a mistake in it costs no work.
    pub fn new(path: &Path) -> Result<Self, Failure> {
        // Replacing a link would leave the file that it names as it was.
        let is_link = path.is_symlink();
        let output = Self { path: fs::canonicalize(path).ok().filter(|_| is_link).unwrap_or_else(|| path.into()) };
        output.try_place().map_err(|why| output.refusal(&why))?;
        Ok(output)
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        let bytes = contents.as_ref();
        let done = if self.is_stream() { fs::write(&self.path, bytes) } else { self.replace(bytes) };
        done.map_err(|why| self.refusal(&why))
    }

    fn try_place(&self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        if self.path.exists() {
            OpenOptions::new().append(true).open(&self.path)?;
        } else if self.path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        File::create_new(self.draft())?;
        fs::remove_file(self.draft())
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let draft = File::create_new(self.draft())?;
        self.fill(draft, bytes).and_then(|()| fs::rename(self.draft(), &self.path)).inspect_err(|_| {
            let _ = fs::remove_file(self.draft());
        })
    }

    fn fill(&self, mut draft: File, bytes: &[u8]) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.path) {
            draft.set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.sync_all()
    }

    /// A device or a pipe must be written to, not replaced.
    fn is_stream(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    /// In the same folder, since only there is a rename sure to be all or nothing.
    fn draft(&self) -> PathBuf {
        self.path.with_file_name(format!(".mazetrace-{}.tmp", std::process::id()))
    }

    fn refusal(&self, why: &io::Error) -> Failure {
        Failure::Refused(format!("cannot write {}: {why}", self.path.display()))
    }
}
