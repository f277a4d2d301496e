//! The names in a class list. Its other columns are private, so where in doubt it asks.

use std::collections::HashSet;

use engine::listing;
use formats::read::heading_words;

use super::Pupils;

// The words of headings, in the five languages.
const NAME: &str = "name names nombre meno nom";
const GIVEN_NAME: &str = "firstname forename forenames givenname vorname prénom prenom krstné";
const FAMILY_NAME: &str =
    "lastname surname familyname nachname familienname apellido apellidos priezvisko";
const PUPIL: &str = "pupil pupils student students child children learner alumno alumna alumnos žiak žiaci schüler schülerin kind élève élèves";
const FILLER: &str = "s of the and de del l des famille in y";
const OTHER_DATA: &str = "id no nr number grade class form year group set date birth dob birthday age gender sex email \
    phone address parent guardian mother father teacher school user username login notes list level klasse \
    geburtsdatum datum geschlecht classe naissance âge sexe clase curso fecha nacimiento edad trieda dátum narodenia vek";

/// A header may stand under so many rows of titles.
const MOST_TITLE_ROWS: usize = 8;

/// It is unclear which columns of a class list have the names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is unclear which column has the pupils' names, of {}", numbered(.first_row))]
#[non_exhaustive]
pub struct NameColumnError {
    /// The headings, or else the first pupil's fields.
    pub first_row: Vec<String>,
}

fn numbered(fields: &[String]) -> String {
    const MOST_SHOWN: usize = 12;
    let shown =
        |(n, field): (usize, &String)| format!("{n} {:?}", &field[..field.floor_char_boundary(30)]);
    listing::all((1..).zip(fields).take(MOST_SHOWN).map(shown))
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    FullName,
    /// The whole name, or the part that another column lacks.
    Name,
    GivenName,
    FamilyName,
    /// Some kind of name that is not known, such as a preferred one.
    SomeName,
    OtherData,
}

impl Heading {
    fn of(field: &str) -> Option<Heading> {
        let words = heading_words(field);
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        let is_named = has("name names") || has(GIVEN_NAME) || has(FAMILY_NAME);
        let lists = [
            NAME,
            GIVEN_NAME,
            FAMILY_NAME,
            PUPIL,
            FILLER,
            OTHER_DATA,
            "first given last family full completo",
        ];
        let is_known =
            words.iter().all(|word| lists.iter().any(|list| is_in(list, word)) || has_digits(word));
        Some(match () {
            _ if has(OTHER_DATA) && (is_known || is_named) => Heading::OtherData,
            _ if !is_known || has_digits(field) => return is_named.then_some(Heading::SomeName),
            _ if has("full completo") || has("and y") => Heading::FullName,
            _ if has(GIVEN_NAME) || has("first given") => Heading::GivenName,
            _ if has(FAMILY_NAME) || has("last family famille") => Heading::FamilyName,
            _ if has(NAME) || has(PUPIL) => Heading::Name,
            _ => return None,
        })
    }
}

/// Numbers, dates and addresses are no names.
fn has_digits(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit() || c == '@')
}

type Row = Vec<String>;

impl Pupils {
    /// From a text with a name on each line, or from a table. `columns` chooses those of the names, each
    /// by its heading or its number from 1. Without them, the header tells.
    ///
    /// ```
    /// use ninefold::print::Pupils;
    ///
    /// let names = Ok(Pupils::Names(vec!["Ada Byron".into(), "Novák, Ján".into()]));
    /// assert_eq!(Pupils::listed("Ada Byron\n\nNovák, Ján\n", &[]), names);
    /// assert_eq!(Pupils::listed("Child name,Date of birth\rAda Byron,2017-12-10\r\"Novák, Ján\",2018-01-02", &[]), names);
    ///
    /// let unclear = "Meno žiaka;Učiteľ\nAda Byron;Somerville\nNovák, Ján;Somerville";
    /// assert_eq!(Pupils::listed(unclear, &["meno žiaka".into()]), names);
    /// ```
    ///
    /// # Errors
    ///
    /// If no column is chosen and several could have the names, or if one that is chosen is not there.
    pub fn listed(text: &str, columns: &[String]) -> Result<Pupils, NameColumnError> {
        let (rows, separator) = table_of(text);
        let is_chosen = |field: &str| {
            columns.iter().any(|chosen| {
                chosen.to_lowercase() == field.to_lowercase() && chosen.parse::<usize>().is_err()
            })
        };
        let header = rows
            .iter()
            .take(MOST_TITLE_ROWS)
            .position(|row| row.iter().any(|field| is_chosen(field)));
        let header = header.or_else(|| header_among(&rows));
        let (headings, body) =
            (header.map(|header| &rows[header]), &rows[header.map_or(0, |header| header + 1)..]);
        let chosen = |name: &String| match name.parse::<usize>() {
            Ok(number) => {
                number.checked_sub(1).filter(|&column| body.iter().any(|row| column < row.len()))
            }
            Err(_) => {
                headings?.iter().position(|heading| heading.to_lowercase() == name.to_lowercase())
            }
        };
        let found = match (columns, headings) {
            ([_, ..], _) => columns.iter().map(chosen).collect(),
            ([], Some(headings))
                if filled(headings) > 1 || body.iter().all(|row| filled(row) == 1) =>
            {
                by_headings(headings)
            }
            ([], _) => by_contents(body),
        };
        let widest = || rows.iter().rev().max_by_key(|row| filled(row));
        let found = found.ok_or_else(|| NameColumnError {
            first_row: headings
                .filter(|row| filled(row) > 1)
                .or_else(widest)
                .cloned()
                .unwrap_or_default(),
        })?;
        // Without a header, a comma is more likely that of "Byron, Ada".
        let between =
            if separator == b',' && headings.is_none() && columns.is_empty() { ", " } else { " " };
        let name = |row: &Row| {
            let parts =
                found.iter().filter_map(|&column| row.get(column)).filter(|part| !part.is_empty());
            parts.map(String::as_str).collect::<Vec<&str>>().join(between)
        };
        Ok(Pupils::Names(
            body.iter().map(name).filter(|name| name.contains(char::is_alphanumeric)).collect(),
        ))
    }
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|field| !field.is_empty()).count()
}

/// The rows that are not empty, split by the separator that a header or most of them have.
fn table_of(text: &str) -> (Vec<Row>, u8) {
    let split = |separator: u8| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let tidy = |field: &str| field.split_whitespace().collect::<Vec<&str>>().join(" ");
        let rows = reader.into_records().flatten().map(|row| row.iter().map(tidy).collect::<Row>());
        (rows.filter(|row| filled(row) > 0).collect::<Vec<Row>>(), separator)
    };
    let is_a_table =
        |(rows, separator): &(Vec<Row>, u8)| match header_among(rows).map(|header| &rows[header]) {
            // Under one heading, a comma is part of a name.
            Some(headings)
                if *separator == b','
                    && headings.len() == 1
                    && Heading::of(&headings[0]) != Some(Heading::OtherData) =>
            {
                false
            }
            Some(headings) if headings.len() > 1 => true,
            _ => {
                let has_data = |row: &Row| {
                    filled(row) > 2 || row.len() > 1 && row.iter().any(|field| has_digits(field))
                };
                2 * rows.iter().filter(|row| row.len() > 1).count() > rows.len()
                    || rows.iter().any(has_data)
            }
        };
    let tables = [b',', b';', b'\t'].into_iter().map(split).filter(is_a_table);
    let parted = |(rows, _): &(Vec<Row>, u8)| rows.iter().filter(|row| row.len() > 1).count();
    tables.max_by_key(parted).unwrap_or_else(|| split(b'\t'))
}

/// The row with the most headings, of which a title like "Class 4B" has one. Of equals, the last.
fn header_among(rows: &[Row]) -> Option<usize> {
    let headings =
        |row: &Row| row.iter().filter_map(|field| Heading::of(field)).collect::<Vec<Heading>>();
    let is_header = |row: &Row| {
        let found = headings(row);
        let has_a_name = found.iter().any(|&heading| heading != Heading::OtherData);
        has_a_name
            || !found.is_empty() && (filled(row) == 1 || !row.iter().any(|field| has_digits(field)))
    };
    let candidates =
        rows.iter().enumerate().take(MOST_TITLE_ROWS).filter(|(_, row)| is_header(row));
    candidates.max_by_key(|(_, row)| headings(row).len()).map(|(header, _)| header)
}

fn by_headings(headings: &Row) -> Option<Vec<usize>> {
    use Heading::*;
    let headed = |kinds: &[Heading]| -> Vec<usize> {
        (0..headings.len())
            .filter(|&column| {
                Heading::of(&headings[column]).is_some_and(|own| kinds.contains(&own))
            })
            .collect()
    };
    match [FullName, Name, GivenName, FamilyName, SomeName].map(|kind| headed(&[kind]).len()) {
        _ if filled(headings) == 1 => {
            Some(vec![headings.iter().position(|heading| !heading.is_empty())?])
        }
        [1, ..] => Some(headed(&[FullName])),
        [0, _, 1, 1, _] => Some(headed(&[GivenName, FamilyName])),
        [0, 1, 1, 0, _] | [0, 1, 0, 1, _] => Some(headed(&[Name, GivenName, FamilyName])),
        [0, 1, 0, 0, _] => Some(headed(&[Name])),
        [0, 0, 1, 0, 0] | [0, 0, 0, 1, 0] | [0, 0, 0, 0, 1] => {
            Some(headed(&[GivenName, FamilyName, SomeName]))
        }
        _ => None,
    }
}

/// The one column of words, or two that look like the halves of names.
fn by_contents(rows: &[Row]) -> Option<Vec<usize>> {
    let column =
        |n: usize| rows.iter().filter_map(move |row| row.get(n)).filter(|field| !field.is_empty());
    let used: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .filter(|&n| column(n).next().is_some())
        .collect();
    if used.len() <= 1 {
        return Some(used);
    }
    let (data, words): (Vec<usize>, Vec<usize>) =
        used.iter().partition(|&&n| column(n).any(|field| has_digits(field)));
    // A first row without digits above such data is a header that is not understood.
    let has_a_header = data
        .iter()
        .any(|&n| rows[0].get(n).is_some_and(|field| !field.is_empty() && !has_digits(field)));
    let is_varied = |&n: &usize| 2 * column(n).collect::<HashSet<_>>().len() > column(n).count();
    (!has_a_header && (1..=2).contains(&words.len()) && words.iter().all(is_varied))
        .then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str, columns: &[&str]) -> Result<String, String> {
        let columns: Vec<String> = columns.iter().map(|&column| column.into()).collect();
        Pupils::listed(text, &columns)
            .map(|pupils| pupils.names().join(" | "))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn neither_a_header_nor_private_data_is_printed_as_a_name() {
        for text in [
            "Ada Byron\nAlan Turing",
            "Class 4B\nPupils\nAda Byron\nAlan Turing",
            "Child name,Date of birth\nAda Byron,2017-12-10\nAlan Turing,2018-06-23",
            "FirstName,LastName\nAda,Byron\nAlan,Turing",
            "4B;;\nNo;first_name;Surname\n1;Ada;Byron\n2;Alan;Turing",
            "Student ID\tStudent Name\tParent name\n7\tAda Byron\tAnne\n8\tAlan Turing\tSara",
            "Full name,First name,Last name\nAda Byron,Ada,Byron\nAlan Turing,Alan,Turing",
            "Ada Byron,10/12/2017\nAlan Turing,23/06/2018",
            "First name,Surname,Notes\nAda,Byron,left; 2 rows back\nAlan,Turing,",
            "101;Ada;Byron\n102;Alan;Turing",
        ] {
            assert_eq!(names(text, &[]).as_deref(), Ok("Ada Byron | Alan Turing"), "{text}");
        }
        assert_eq!(names("Surname,Name\nByron,Ada", &[]).as_deref(), Ok("Byron Ada"));
        assert_eq!(
            names("Name\nByron, Ada\nJack Last", &[]).as_deref(),
            Ok("Byron, Ada | Jack Last")
        );
    }

    #[test]
    fn a_column_in_doubt_is_asked_for() {
        let doubt = names("Student ID,Grade\n1001,4\n1002,4", &[]).unwrap_err();
        assert!(doubt.ends_with("of 1 \"Student ID\" and 2 \"Grade\""), "{doubt}");
        assert_eq!(
            names("Student ID,Grade\n1001,4\n1002,4", &["student id"]).as_deref(),
            Ok("1001 | 1002")
        );
        assert_eq!(
            names("Surname,Name,Class\nByron,Ada,4B", &["2", "1"]).as_deref(),
            Ok("Ada Byron")
        );
        for text in [
            "Imię,Data urodzenia\nAda,2017-12-10",
            "Legal name,Preferred name\nAugusta,Ada",
            "Ada,girl\nEve,girl\nAmy,girl\nAlan,boy",
            "Ada,Byron,Somerville",
        ] {
            assert!(names(text, &[]).is_err(), "{text}");
        }
        assert!(names("Name,Class\nAda,4B", &["Pupil"]).is_err());
    }
}
