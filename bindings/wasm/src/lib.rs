//! The library as jobs for the browser app. A job takes JSON and gives JSON, and reaches files and
//! the progress bar through its [`host`]. It is cancelled by ending its worker.

#[cfg(feature = "typescript")]
pub mod declarations;
mod failure;
mod host;
mod make;
#[cfg(feature = "full")]
mod play;
#[cfg(feature = "full")]
mod rate;
#[cfg(feature = "full")]
mod subject;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use failure::Failure;

/// A request, and the way to its answer.
trait Job: DeserializeOwned {
    type Answer: Serialize;

    fn run(self) -> Result<Self::Answer, Failure>;
}

/// Lists the jobs once, for running them and for declaring them.
macro_rules! jobs {
    ($($(#[$only:meta])? $name:literal => $job:ty,)*) => {
        fn dispatch(name: &str, request: &str) -> Result<String, Failure> {
            match name {
                $($(#[$only])? $name => answer::<$job>(request),)*
                _ => Err(format!("there is no job {name:?}").into()),
            }
        }

        #[cfg(feature = "typescript")]
        fn declare_jobs(all: &mut declarations::Declarations) {
            $(all.add_job::<$job>($name);)*
        }
    };
}

jobs! {
    "preview" => make::PreviewPage,
    #[cfg(feature = "full")] "print" => make::files::Print,
    #[cfg(feature = "full")] "draw" => make::files::Draw,
    #[cfg(feature = "full")] "openBook" => make::files::OpenBook,
    #[cfg(feature = "full")] "saveBook" => make::files::SaveBook,
    #[cfg(feature = "full")] "readNames" => make::files::ReadNames,
    #[cfg(feature = "full")] "read" => rate::Read,
    #[cfg(feature = "full")] "outline" => rate::Outline,
    #[cfg(feature = "full")] "examine" => rate::Examine,
    #[cfg(feature = "full")] "rate" => rate::Rate,
    #[cfg(feature = "full")] "summarise" => rate::Summarise,
    #[cfg(feature = "full")] "name" => play::Name,
    #[cfg(feature = "full")] "find" => play::Find,
    #[cfg(feature = "full")] "explain" => play::Explain,
    #[cfg(feature = "full")] "open" => play::Open,
    #[cfg(feature = "full")] "move" => play::MakeMove,
    #[cfg(feature = "full")] "advise" => play::Advise,
}

fn answer<J: Job>(request: &str) -> Result<String, Failure> {
    // By way of a value, errors name no place in a text that the user never saw.
    let request: serde_json::Value = serde_json::from_str(request)?;
    let job: J = serde_path_to_error::deserialize(request).map_err(Failure::of_field)?;
    Ok(serde_json::to_string(&job.run()?)?)
}

/// Returns `{"answer": ...}` or `{"failure": ...}`.
#[wasm_bindgen]
pub fn run(name: &str, request: &str) -> String {
    match dispatch(name, request) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(failure) => serde_json::json!({ "failure": failure }).to_string(),
    }
}
