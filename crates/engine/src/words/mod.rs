//! Every sentence is a [`Message`]: an id with named arguments. The Fluent files beside this one give
//! its words, one file a language.

mod language;
mod message;

pub use language::Language;
pub(crate) use message::said_as_displayed;
pub use message::{Message, Phrase, all, any, joined};
