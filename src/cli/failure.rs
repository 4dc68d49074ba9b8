//! Why a command did not finish, and the exit status for it.

use std::io;
use std::process::ExitCode;

pub enum Failure {
    /// Bad input or usage, with its cause.
    Refused(String),
    /// `check` has marked an answer wrong, or `identify` has found no match, and said why.
    WrongAnswer,
    /// Whoever was reading the output has stopped, as `head` does.
    PipeClosed,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Refused(cause) => {
                crate::tell(format_args!("error: {cause}"));
                ExitCode::from(2)
            }
            Self::WrongAnswer => ExitCode::FAILURE,
            Self::PipeClosed => ExitCode::SUCCESS,
        }
    }
}

impl From<mazetrace::Error> for Failure {
    fn from(error: mazetrace::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Refused(format!("cannot write the output: {error}")),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}
