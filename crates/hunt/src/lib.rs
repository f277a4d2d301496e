//! The search for the hardest puzzles.
//!
//! In each round, every island works on its own from its own random stream, for a fixed amount of
//! work rather than of time. A round counts whole or not at all. So the state after n rounds does
//! not depend on threads or interruptions.

mod digest;
mod error;
#[cfg(feature = "files")]
mod folder;
mod guides;
mod hunt;
mod inputs;
mod kept;
mod known;
mod leaderboard;
mod measures;
mod moves;
mod objectives;
mod record;
#[cfg(feature = "files")]
mod report;
mod request;
#[cfg(feature = "files")]
mod saved;
mod search;
mod settings;
#[cfg(test)]
mod tests;

pub use error::HuntError;
#[cfg(feature = "files")]
pub use error::Warning;
pub use hunt::Hunt;
pub use inputs::Origin;
pub use known::Known;
pub use leaderboard::Find;
pub use record::Tally;
pub use request::Request;
#[cfg(feature = "files")]
pub use saved::{SavedHunt, Until};
pub use settings::{Method, Objective, Setting};
