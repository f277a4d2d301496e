//! Who gets a sheet of a class set.

use serde::{Deserialize, Serialize};

/// The words of a header over a column of names, in the five languages.
const HEADER_WORDS: &str = "name names first last full given family surname pupil pupils student \
    students nombre apellido apellidos alumno meno priezvisko žiak vorname nachname schüler nom \
    prénom élève";

/// The pupils of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "this has to be a number of pupils, or a list of names in quotes")]
#[non_exhaustive]
pub enum Pupils {
    /// So many, who write their own names.
    Count(usize),
    /// Each is printed on a sheet.
    Names(Vec<String>),
}

impl Pupils {
    /// From a text with a name on each line, typed or saved from a spreadsheet.
    ///
    /// ```
    /// use ninefold::print::Pupils;
    ///
    /// let names = vec!["Ada".to_string(), "Novák, Ján".to_string()];
    /// assert_eq!(Pupils::listed("Name\nAda;\n\n\"Novák, Ján\"\n"), Pupils::Names(names));
    /// ```
    pub fn listed(text: &str) -> Pupils {
        let name = |line: &str| {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            let line =
                quoted.map_or(line.into(), |line| line.replace("\",\"", " ").replace("\"\"", "\""));
            line.split_whitespace().collect::<Vec<&str>>().join(" ")
        };
        let is_header = |line: &String| {
            let is_known =
                |word: &str| word.is_empty() || HEADER_WORDS.split(' ').any(|known| known == word);
            line.to_lowercase().split(|c: char| !c.is_alphanumeric()).all(is_known)
        };
        let mut names = text.lines().map(name).filter(|name| !name.is_empty()).peekable();
        names.next_if(is_header);
        Pupils::Names(names.collect())
    }

    pub(in crate::print) fn count(&self) -> usize {
        match self {
            Pupils::Count(count) => *count,
            Pupils::Names(names) => names.len(),
        }
    }

    pub(in crate::print) fn names(&self) -> &[String] {
        if let Pupils::Names(names) = self { names } else { &[] }
    }
}
