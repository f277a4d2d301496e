//! What is printed in place of digits.

use std::fmt;
use std::str::FromStr;

use engine::board::symbol;
use engine::{Kind, ParseNameError};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Attachment;
use crate::PrintError;
use crate::limits::MOST_SHAPES;

/// What stands for the digits. It parses from `digits`, `numbers`, `letters`, `shapes`, any other word, or
/// the names of pictures with commas between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string | string[]"))]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then A to P. Rules about values, such as a killer's, have numbers throughout.
    #[default]
    Digits,
    /// 1 to 9, then 10 and on.
    Numbers,
    /// From A on.
    Letters,
    /// Up to nine simple ones.
    Shapes,
    /// Capitals that all differ, as many as a row has cells.
    Word(String),
    /// JPEG or PNG files, at least as many as a row has cells.
    Pictures(Vec<Attachment>),
}

impl Symbols {
    pub(crate) fn check(&self, kind: Kind) -> Result<(), PrintError> {
        match self {
            Symbols::Digits | Symbols::Numbers => Ok(()),
            _ if kind.needs_numbers() => Err(PrintError::SymbolsInKiller),
            Symbols::Shapes if kind.size() > MOST_SHAPES => {
                Err(PrintError::SymbolCount(MOST_SHAPES, kind.size()))
            }
            Symbols::Word(word) if word.chars().count() != kind.size() => {
                Err(PrintError::SymbolCount(word.chars().count(), kind.size()))
            }
            Symbols::Pictures(files) if files.len() < kind.size() => {
                Err(PrintError::SymbolCount(files.len(), kind.size()))
            }
            Symbols::Pictures(files) => (1..files.len()).try_for_each(|n| {
                let is_same = |it: &&Attachment| {
                    it.name == files[n].name || !it.data.is_empty() && it.data == files[n].data
                };
                let twin = files[..n].iter().find(is_same);
                twin.map_or(Ok(()), |twin| {
                    Err(PrintError::SamePicture(files[n].name.clone(), twin.name.clone()))
                })
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn pictures_mut(&mut self) -> &mut [Attachment] {
        if let Symbols::Pictures(files) = self { files } else { &mut [] }
    }

    /// Whether a sentence about a digit is true of what is printed.
    pub(crate) fn are_usual(&self, kind: Kind) -> bool {
        self.texts(kind)
            .into_iter()
            .eq((1..=kind.size() as u8).map(|digit| symbol(digit).to_string()))
    }

    /// For each digit in turn. Shapes and pictures have none.
    pub(crate) fn texts(&self, kind: Kind) -> Vec<String> {
        let digits = 1..=kind.size() as u8;
        match self {
            Symbols::Digits if !kind.needs_numbers() => {
                digits.map(|digit| symbol(digit).into()).collect()
            }
            Symbols::Digits | Symbols::Numbers => digits.map(|digit| digit.to_string()).collect(),
            Symbols::Letters => digits.map(|digit| char::from(b'A' + digit - 1).into()).collect(),
            Symbols::Shapes | Symbols::Pictures(_) => Vec::new(),
            Symbols::Word(word) => word.chars().map(String::from).collect(),
        }
    }

    /// Like "1–6", for the sentence with the rule.
    pub(crate) fn range(&self, kind: Kind) -> Option<String> {
        let texts = self.texts(kind);
        let (first, last) = (texts.first()?, texts.last()?);
        Some(match self {
            Symbols::Word(_) => texts.join(" "),
            Symbols::Digits if last == "A" => "1–9, A".into(),
            Symbols::Digits if kind.size() > 9 && !kind.needs_numbers() => {
                format!("1–9, A–{last}")
            }
            _ => format!("{first}–{last}"),
        })
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Symbols::Digits => "digits",
            Symbols::Numbers => "numbers",
            Symbols::Letters => "letters",
            Symbols::Shapes => "shapes",
            Symbols::Word(word) => word,
            Symbols::Pictures(files) => return f.write_str(&names(files).join(",")),
        })
    }
}

impl FromStr for Symbols {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Symbols, ParseNameError> {
        if [".png", ".jpg", ".jpeg"].iter().any(|end| text.trim().to_lowercase().ends_with(end)) {
            return Ok(Symbols::Pictures(
                text.split(',').map(str::trim).map(Attachment::named).collect(),
            ));
        }
        // The capital of ß is two letters.
        let capital = |c: char| {
            if c.to_uppercase().len() == 1 { c.to_uppercase().next().unwrap_or(c) } else { c }
        };
        let letters: Vec<char> = text.trim().chars().map(capital).collect();
        let differ = letters.iter().enumerate().all(|(n, letter)| !letters[..n].contains(letter));
        match String::from_iter(&letters).as_str() {
            "DIGITS" => Ok(Symbols::Digits),
            "NUMBERS" => Ok(Symbols::Numbers),
            "LETTERS" => Ok(Symbols::Letters),
            "SHAPES" => Ok(Symbols::Shapes),
            word if differ && letters.iter().all(|c| c.is_alphanumeric()) && !word.is_empty() => {
                Ok(Symbols::Word(word.into()))
            }
            _ => Err(ParseNameError::new(
                text,
                "digits, numbers, letters, shapes, a word whose letters all differ, or pictures like a.png,b.png",
            )),
        }
    }
}

fn names(files: &[Attachment]) -> Vec<&str> {
    files.iter().map(|file| file.name.as_str()).collect()
}

/// A list keeps a comma in a picture's name.
#[derive(Deserialize)]
#[serde(untagged, expecting = "this has to be a word in quotes, or a list of pictures")]
enum Stored {
    Word(String),
    Pictures(Vec<Attachment>),
}

impl Serialize for Symbols {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Symbols::Pictures(files) => files.serialize(to),
            _ => to.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Symbols {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Symbols, D::Error> {
        match Stored::deserialize(from)? {
            Stored::Word(word) => word.parse().map_err(de::Error::custom),
            Stored::Pictures(files) => Ok(Symbols::Pictures(files)),
        }
    }
}
