//! Why a call has no result, and the exception that says so.

use std::fmt::Display;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ninefold::print::PrintError;
use pyo3::exceptions::{PyRuntimeError, PyUserWarning, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(ninefold, Error, PyValueError, "Bad input. The message names the cause.");
create_exception!(ninefold, Note, PyUserWarning, "Something was left out, or could not be read.");

pub const OUT_OF_TIME: &str = "out of time; raise max_time to go on";

/// Goes on from "save the file as UTF-8".
pub const ENCODING: &str = ", or give its encoding, like encoding=\"windows-1250\"";

pub const WOULD_LOSE_MARKS: &str =
    "its pencil marks would be lost; Puzzle(str(puzzle)) is the grid without them";

/// It needs no GIL.
pub enum Failure {
    Input(String),
    System(io::Error),
    Panic(String),
}

impl Failure {
    /// It becomes the `OSError` of the cause's kind.
    pub fn of_system(message: impl Display, cause: &io::Error) -> Failure {
        Failure::System(io::Error::new(cause.kind(), message.to_string()))
    }

    pub fn of_printing(error: PrintError) -> Failure {
        match error {
            PrintError::File(_, kind, _) => Failure::of_system(&error, &kind.into()),
            PrintError::Outside(_, ref file) => {
                format!("{error}; if you trust the book file, give allow={file:?} to read_book")
                    .into()
            }
            PrintError::NameColumn(..) => {
                format!("{error}; choose it with name_column, by its heading or its number").into()
            }
            PrintError::Text(_, ref cause) if cause.ends_with("UTF-8") => {
                format!("{error}{ENCODING}").into()
            }
            _ => error.into(),
        }
    }

    /// Says which part of the input is at fault.
    pub fn about(self, part: impl Display) -> Failure {
        if let Failure::Input(why) = self { format!("{part}: {why}").into() } else { self }
    }
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Input(error.to_string())
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        match failure {
            Failure::Input(message) => Error::new_err(message),
            Failure::System(error) => error.into(),
            Failure::Panic(message) => {
                PyRuntimeError::new_err(format!("a bug in ninefold: {message}"))
            }
        }
    }
}

/// A panic would reach Python as an exception that `except Exception` does not catch.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<&str>().map(ToString::to_string);
        Err(Failure::Panic(message.or(panic.downcast_ref().cloned()).unwrap_or_default()))
    })
}
