//! Why a job has no answer.

use std::fmt::Display;

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Failure {
    message: String,
    /// The part of the request that is at fault, like `book.cover.colour`.
    field: Option<String>,
}

impl Failure {
    pub fn at(self, field: Option<String>) -> Failure {
        Failure { field, ..self }
    }

    pub fn of_field(error: serde_path_to_error::Error<serde_json::Error>) -> Failure {
        Failure { message: error.inner().to_string(), field: Some(error.path().to_string()) }
    }
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure { message: error.to_string(), field: None }
    }
}
