//! The languages, and how a message gets its words.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::message::{Message, Phrase};
use crate::names::{Named, named};

macro_rules! languages {
    ($($(#[$attribute:meta])* $language:ident $code:literal,)*) => {
        named! {
            /// A language of the printed words. It displays as its ISO 639 code.
            #[derive(Default)]
            #[non_exhaustive]
            pub enum Language {
                $($(#[$attribute])* #[doc = $code] #[strum(to_string = $code)] $language,)*
            }
        }

        const FILES: &[&str] = &[$(include_str!(concat!($code, ".ftl"))),*];
    };
}

languages! {
    #[default]
    English "en",
    Spanish "es",
    Slovak "sk",
    German "de",
    French "fr",
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.name().parse().into_iter().collect());
            let messages = FluentResource::try_new(FILES[self as usize].into());
            bundle.add_resource_overriding(messages.expect("the tests parse every file"));
            // Fonts and terminals would show the marks that isolate each argument.
            bundle.set_use_isolating(false);
            bundle
        })
    }

    /// The words of a message or a phrase. What a language lacks is said in English.
    #[doc(hidden)]
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        self.phrase(&phrase.into())
    }

    /// The words of a message that has no arguments.
    #[doc(hidden)]
    pub fn word(self, id: &'static str) -> String {
        self.say(Message::new(id))
    }

    fn phrase(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Text(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Message(message) => self.message(message),
            Phrase::List(items, sign, ending) => {
                let items: Vec<String> = items.iter().map(|item| self.phrase(item)).collect();
                match (&items[..], ending) {
                    ([others @ .., last], Some(id)) if !others.is_empty() => {
                        self.say(crate::message!(*id, others = others.join(sign), last))
                    }
                    _ => items.join(sign),
                }
            }
        }
    }

    fn message(self, message: &Message) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(&message.id).and_then(|found| found.value()) else {
            assert!(self != Language::English, "there is no message {}", message.id);
            return Language::English.message(message);
        };
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (name, value) in &message.arguments {
            match value {
                Phrase::Text(text) => arguments.set(*name, text.as_str()),
                Phrase::Number(number) => arguments.set(*name, *number),
                _ => arguments.set(*name, self.phrase(value)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.message(self))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.phrase(self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::message;
    use crate::words::{all, any};

    /// For each id, the names of the arguments that its words use.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in FILES[language as usize].lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is there twice");
            }
            for rest in line.split('$').skip(1) {
                messages.get_mut(id).unwrap().insert(rest.split([' ', '}']).next().unwrap());
            }
        }
        messages
    }

    #[test]
    fn every_file_parses_and_has_only_the_messages_of_english() {
        let english = messages(Language::English);
        for &language in Language::ALL {
            for (id, arguments) in messages(language) {
                assert!(language.bundle().has_message(id), "{language}: {id}");
                assert!(arguments.is_subset(&english[id]), "{language}: {id}");
            }
        }
    }

    #[test]
    fn every_language_has_the_printed_words() {
        let is_printed = |id: &&str| id.starts_with("print-");
        let printed = |language| messages(language).into_keys().filter(is_printed).collect();
        let english: Vec<&str> = printed(Language::English);
        assert!(english.len() > 30);
        Language::ALL.iter().for_each(|&language| assert_eq!(printed(language), english));
    }

    #[test]
    fn lists_and_plurals_follow_the_language() {
        assert_eq!(all(["a", "b", "c"]).to_string(), "a, b and c");
        assert_eq!(any(["a"]).to_string(), "a");
        let counted = |count: usize| Language::Slovak.say(message!("print-so-many-puzzles", count));
        assert_eq!([1, 3, 12].map(counted), ["1 úloha", "3 úlohy", "12 úloh"]);
    }
}
