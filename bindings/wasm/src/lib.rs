//! The library as jobs for the browser app. A job takes JSON and gives JSON, and reaches files and
//! the progress bar through its [`host`]. It is cancelled by ending its worker.

mod choices;
#[cfg(feature = "typescript")]
pub mod declarations;
mod explain;
mod failure;
mod host;
mod make;
mod picture;
mod play;
mod rate;
mod subject;
mod translations;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use choices::choices;
use failure::Failure;

/// A request, and the way to its answer.
trait Job: DeserializeOwned {
    type Answer: Serialize;

    fn run(self) -> Result<Self::Answer, Failure>;
}

/// Lists the jobs once, for running them and for declaring them.
macro_rules! jobs {
    ($($name:literal => $job:ty,)*) => {
        fn dispatch(name: &str, request: &str) -> Result<String, Failure> {
            match name {
                $($name => answer(request, <$job>::run),)*
                _ => Err(format!("there is no job {name:?}").into()),
            }
        }

        #[cfg(feature = "typescript")]
        fn declare_jobs(all: &mut declarations::Declarations) {
            $(all.add_job::<$job>($name);)*
            all.add_job::<picture::ReadPhoto>("readPhoto");
        }
    };
}

jobs! {
    "preview" => make::PreviewPage,
    "print" => make::files::Print,
    "draw" => make::files::Draw,
    "openBook" => make::files::OpenBook,
    "saveBook" => make::files::SaveBook,
    "report" => make::files::Report,
    "list" => make::files::List,
    "site" => make::files::Site,
    "readNames" => make::class::ReadNames,
    "divide" => make::class::Divide,
    "read" => rate::Read,
    "outline" => rate::Outline,
    "examine" => rate::Examine,
    "rate" => rate::Rate,
    "summarise" => rate::Summarise,
    "name" => play::Name,
    "find" => play::Find,
    "explain" => explain::Explain,
    "open" => play::Open,
    "move" => play::MakeMove,
    "advise" => explain::Advise,
}

fn answer<J: Job>(
    request: &str,
    run: fn(J) -> Result<J::Answer, Failure>,
) -> Result<String, Failure> {
    std::panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
    // By way of a value, errors name no place in a text that the user never saw.
    let request: serde_json::Value = serde_json::from_str(request)?;
    let job: J = serde_path_to_error::deserialize(request).map_err(Failure::of_field)?;
    Ok(serde_json::to_string(&run(job)?)?)
}

fn as_json(outcome: Result<String, Failure>) -> String {
    match outcome {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(failure) => serde_json::json!({ "failure": failure }).to_string(),
    }
}

/// Runs any job but `readPhoto`. Returns `{"answer": ...}` or `{"failure": ...}`.
pub fn run(name: &str, request: &str) -> String {
    as_json(dispatch(name, request))
}

/// Runs the job `preview` for a plain worksheet: one with no file of puzzles, text, cover or picture.
pub fn first_preview(request: &str) -> String {
    as_json(answer(request, make::PreviewPage::plain))
}

/// Runs the job `readPhoto`.
pub fn read_photo(request: &str) -> String {
    as_json(answer(request, picture::ReadPhoto::run))
}
