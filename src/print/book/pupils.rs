//! Who gets a sheet of a class set.

use serde::{Deserialize, Serialize};

use super::file::{LineError, decoded};

/// The words of a header over a column of names, in the five languages.
const HEADER_WORDS: &str = "name names first last full given family surname forename pupil pupils student \
    students nombre apellido apellidos alumno meno priezvisko žiak vorname nachname schüler nom \
    prénom élève";

/// A header may stand under so many rows of titles.
const MOST_TITLE_ROWS: usize = 8;

/// The pupils of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "this has to be a number of pupils, or a list of names in quotes")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pupils {
    /// So many, who write their own names.
    Count(usize),
    /// Each is printed on a sheet.
    Names(Vec<String>),
}

impl Pupils {
    /// From a text with a name on each line, or from a table whose header tells the columns of names.
    ///
    /// ```
    /// use ninefold::print::Pupils;
    ///
    /// let names = Ok(Pupils::Names(vec!["Ada Byron".into(), "Novák, Ján".into()]));
    /// assert_eq!(Pupils::listed("Ada Byron\n\nNovák, Ján\n"), names);
    /// assert_eq!(Pupils::listed("Name,Class\rAda Byron,4B\r\"Novák, Ján\",4B"), names);
    /// assert_eq!(Pupils::listed("4B;;\nNo;First name;Surname\n1;Ada;Byron\n2;Novák,;Ján"), names);
    /// assert!(Pupils::listed("101,Ada,Byron").is_err() && Pupils::listed(b"Kov\xe1\xe8").is_err());
    /// ```
    pub fn listed(file: impl AsRef<[u8]>) -> Result<Pupils, LineError> {
        let text = &*decoded(file.as_ref())?;
        let [by_lines, others @ ..] = [b'\t', b';', b','].map(|separator| rows_of(text, separator));
        let headed = others.iter().chain([&by_lines]).filter_map(|rows| {
            let header = rows
                .iter()
                .take(MOST_TITLE_ROWS)
                .position(|row| row.iter().any(|field| is_header(field)))?;
            Some((&rows[header], &rows[header + 1..]))
        });
        // Of equals the last is taken, which leaves the commas of a single column alone.
        let table = headed.max_by_key(|(header, _)| header.len());
        let has_columns = |line: &str| {
            line.split(['\t', ';', ',']).filter(|field| !field.trim().is_empty()).count() > 2
        };
        if let (None, Some(index)) = (table, text.lines().position(has_columns)) {
            let cause =
                "there are several columns; head those with names Name, or First name and Surname"
                    .into();
            return Err(LineError { line: index + 1, cause });
        }
        let name = |row: &Vec<String>| {
            let is_name = |column: usize| {
                table.is_none_or(|(header, _)| {
                    header.get(column).is_some_and(|field| is_header(field))
                })
            };
            let parts = row.iter().enumerate().filter(|&(column, _)| is_name(column));
            let words: Vec<&str> = parts.flat_map(|(_, field)| field.split_whitespace()).collect();
            let name = words.join(" ").replace(';', " ").replace(", ", ",").replace(',', ", ");
            name.trim_matches([',', ' ']).to_string()
        };
        let names = table.map_or(&by_lines[..], |(_, rows)| rows).iter().map(name);
        Ok(Pupils::Names(names.filter(|name| name.contains(char::is_alphanumeric)).collect()))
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

fn rows_of(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|row| row.iter().map(String::from).collect()).collect()
}

fn is_header(field: &str) -> bool {
    let field = field.to_lowercase();
    let mut words =
        field.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| HEADER_WORDS.split(' ').any(|known| known == word))
}
