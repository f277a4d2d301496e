//! What is to be said, in no language yet.

use std::borrow::Cow;

/// A sentence or a name. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Phrase)>,
}

/// An argument of a message. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// A text that no language changes.
    Text(String),
    /// A number, by which a language may choose a plural.
    Number(i64),
    /// Another message.
    Message(Message),
    /// Items with this text between them. The message of this id joins the last to the others.
    List(Vec<Phrase>, &'static str, Option<&'static str>),
}

impl Message {
    /// With no argument yet.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), arguments: Vec::new() }
    }

    /// Adds an argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Phrase>) -> Message {
        self.arguments.push((name, value.into()));
        self
    }
}

/// `message!("id", cell, digit = 5)` has the arguments `$cell` and `$digit`.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

fn phrases(items: impl IntoIterator<Item: Into<Phrase>>) -> Vec<Phrase> {
    items.into_iter().map(Into::into).collect()
}

/// "a, b and c".
pub fn all(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
    Phrase::List(phrases(items), ", ", Some("list-and"))
}

/// "a, b or c".
pub fn any(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
    Phrase::List(phrases(items), ", ", Some("list-or"))
}

/// The items with the same sign between all of them.
pub fn joined(items: impl IntoIterator<Item: Into<Phrase>>, sign: &'static str) -> Phrase {
    Phrase::List(phrases(items), sign, None)
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Phrase {
        Phrase::Message(message)
    }
}

/// Makes phrases of types that display the same in every language.
macro_rules! said_as_displayed {
    ($($name:ty),*) => {$(
        impl From<$name> for $crate::words::Phrase {
            fn from(value: $name) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

macro_rules! said_as_numbers {
    ($($name:ty),*) => {$(
        impl From<$name> for Phrase {
            fn from(number: $name) -> Phrase {
                Phrase::Number(number as i64)
            }
        }
    )*};
}

said_as_displayed!(String, &String, &str);
said_as_numbers!(u16, i32, usize);

pub(crate) use said_as_displayed;
