//! The names in a class list. Its other columns are private, so where in doubt it asks.

use std::collections::HashSet;

use formats::read::{heading_words, separator_of};

use super::{Pupil, Pupils};
use crate::NameColumnError;

// The words of headings, in the five languages of the pages and some near them.
const NAME: &str = "name names nombre meno nom naam nome jméno";
const GIVEN_NAME: &str =
    "firstname forename forenames givenname vorname prénom prenom krstné voornaam imię";
const FAMILY_NAME: &str = "lastname surname familyname nachname familienname apellido apellidos priezvisko achternaam nazwisko cognome sobrenome příjmení";
const PUPIL: &str = "pupil pupils student students child children learner alumno alumna alumnos žiak žiaci schüler schülerin kind élève élèves";
const FILLER: &str = "s of the and de del l des famille in y";
const OTHER_DATA: &str = "id no nr number grade class form year group set date birth dob birthday age gender sex email \
    phone address parent guardian mother father teacher school user username login notes list level klasse \
    geburtsdatum datum geschlecht classe naissance âge sexe clase curso fecha nacimiento edad trieda dátum narodenia vek stars ability";
const GROUP: &str =
    "group level stars ability set gruppe niveau stufe grupo nivel groupe skupina úroveň";

/// A header may stand under so many rows of titles.
const MOST_TITLE_ROWS: usize = 8;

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
        let pupils = Pupils::in_rows(rows, separator, columns, None)?;
        Ok(Pupils::Names(pupils.into_iter().map(|pupil| pupil.name).collect()))
    }

    /// As [`listed`](Self::listed), with each pupil's group from a column that is chosen in the same way. Without one, that is
    /// the column headed like `Group` or `Level`, and if the list has no such column with several groups, it gives names alone.
    ///
    /// # Errors
    ///
    /// As `listed`, and if the chosen column is not there.
    pub fn grouped(
        text: &str,
        columns: &[String],
        group: Option<&str>,
    ) -> Result<Pupils, NameColumnError> {
        let (rows, separator) = table_of(text);
        let is_of_groups = |field: &String| {
            let is_own = |word: &String| GROUP.split(' ').any(|known| known == word);
            // A year group is an age.
            matches!(&heading_words(field)[..], [first @ .., last] if is_own(last) && !first.contains(&"year".into()))
        };
        let headed = |is_meant: &dyn Fn(&String) -> bool| {
            let places =
                |row: &Row| Vec::from_iter((0..row.len()).filter(|&at| is_meant(&row[at])));
            let found = rows.iter().take(MOST_TITLE_ROWS).filter(|row| filled(row) > 1).map(places);
            found
                .into_iter()
                .find(|places| !places.is_empty())
                .filter(|it| it.len() == 1)
                .map(|it| it[0])
        };
        let column = match group.map(|name| (name, name.parse::<usize>())) {
            None => headed(&is_of_groups),
            Some((_, Ok(number))) => {
                number.checked_sub(1).filter(|&at| rows.iter().any(|row| at < row.len()))
            }
            Some((name, _)) => headed(&|field| field.to_lowercase() == name.to_lowercase()),
        };
        if group.is_some() && column.is_none() {
            let first_row = rows.iter().find(|row| filled(row) > 1).or(rows.first()).cloned();
            return Err(NameColumnError {
                first_row: first_row.unwrap_or_default(),
                is_of_groups: true,
            });
        }
        let pupils = Pupils::in_rows(rows, separator, columns, column)?;
        match group.is_some() || pupils.iter().any(|pupil| pupil.group != pupils[0].group) {
            true => Ok(Pupils::Grouped(pupils)),
            false => Pupils::listed(text, columns),
        }
    }

    fn in_rows(
        rows: Vec<Row>,
        separator: u8,
        columns: &[String],
        group: Option<usize>,
    ) -> Result<Vec<Pupil>, NameColumnError> {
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
        let headings = header.map(|header| &rows[header]);
        let below = rows[header.map_or(0, |header| header + 1)..].iter();
        let body: &[Row] =
            &below.filter(|row| !is_no_pupil(row, headings)).cloned().collect::<Vec<Row>>();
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
            ([], _) => by_contents(body, group),
        };
        let widest = || rows.iter().rev().max_by_key(|row| filled(row));
        let found = found.ok_or_else(|| NameColumnError {
            first_row: headings
                .filter(|row| filled(row) > 1)
                .or_else(widest)
                .cloned()
                .unwrap_or_default(),
            is_of_groups: false,
        })?;
        // Without a header, a comma is more likely that of "Byron, Ada".
        let between =
            if separator == b',' && headings.is_none() && columns.is_empty() { ", " } else { " " };
        let name = |row: &Row| {
            let parts =
                found.iter().filter_map(|&column| row.get(column)).filter(|part| !part.is_empty());
            let name = parts.map(String::as_str).collect::<Vec<&str>>().join(between);
            if columns.is_empty() { name_alone(&name) } else { name }
        };
        let pupil = |row: &Row| Pupil {
            name: name(row),
            group: group.and_then(|column| row.get(column)).cloned().unwrap_or_default(),
        };
        Ok(body
            .iter()
            .map(pupil)
            .filter(|pupil| pupil.name.contains(char::is_alphanumeric))
            .collect())
    }
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|field| !field.is_empty()).count()
}

/// The rows that are not empty, with their separator. A text that is no table is split at tabs alone.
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
    Some(split(separator_of(text) as u8)).filter(is_a_table).unwrap_or_else(|| split(b'\t'))
}

/// The first row that heads the others. Only titles stand above it, so no pupil is lost there.
fn header_among(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(MOST_TITLE_ROWS)];
    let names_a_name = |row: &Row| {
        // A word like "Student" that fills its column is data.
        let is_alone = |column: usize| {
            rows.iter().all(|other| other == row || other.get(column) != row.get(column))
        };
        (0..row.len()).any(|column| {
            Heading::of(&row[column]).is_some_and(|heading| heading != Heading::OtherData)
                && is_alone(column)
        })
    };
    let is_of_a_table = |row: &Row| filled(row) > 1;
    let first_pupil = top
        .iter()
        .position(|row| is_of_a_table(row) && row.iter().all(|field| Heading::of(field).is_none()));
    let above = &top[..first_pupil.filter(|&first| first > 0).map_or(top.len(), |first| first + 1)];
    let heads_names = |row: &Row| {
        is_of_a_table(row) && names_a_name(row) && (is_all_headings(row) || above.contains(row))
    };
    top.iter()
        .position(heads_names)
        .or_else(|| above.iter().position(|row| is_of_a_table(row) && is_all_headings(row)))
        .or_else(|| top.iter().take(3).position(|row| !is_of_a_table(row) && names_a_name(row)))
        .or_else(|| top.iter().take(1).position(is_all_headings))
}

fn is_all_headings(row: &Row) -> bool {
    row.iter().all(|field| field.is_empty() || Heading::of(field).is_some())
}

/// A header that is repeated, a heading like "Class 4B", or a sum.
fn is_no_pupil(row: &Row, header: Option<&Row>) -> bool {
    let first = row
        .iter()
        .find(|field| !field.is_empty())
        .map(|field| field.to_lowercase())
        .unwrap_or_default();
    let is_a_sum = first.split([':', ' ']).next() == Some("total") || first == "points possible";
    Some(row) == header
        || is_a_sum
        || filled(row) == 1 && Heading::of(&first) == Some(Heading::OtherData)
}

/// Without an address or a date that shares its field.
fn name_alone(field: &str) -> String {
    let is_private = |word: &str| {
        word.contains('@')
            || word.split(['.', '/', '-']).filter(|part| has_digits(part)).count() >= 3
    };
    field.split(' ').filter(|word| !is_private(word)).collect::<Vec<&str>>().join(" ")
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
fn by_contents(rows: &[Row], group: Option<usize>) -> Option<Vec<usize>> {
    let column =
        |n: usize| rows.iter().filter_map(move |row| row.get(n)).filter(|field| !field.is_empty());
    let used: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .filter(|&n| Some(n) != group && column(n).next().is_some())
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
    // A note like "asthma" beside a name starts with a small letter.
    let has_capitals = |&n: &usize| column(n).any(|field| !field.starts_with(char::is_lowercase));
    let are_alike = words.iter().all(has_capitals) || !words.iter().any(has_capitals);
    (!has_a_header && are_alike && (1..=2).contains(&words.len()) && words.iter().all(is_varied))
        .then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str, columns: &[&str]) -> Result<String, String> {
        let columns: Vec<String> = columns.iter().map(|&column| column.into()).collect();
        Pupils::listed(text, &columns)
            .map(|pupils| Vec::from_iter(pupils.names()).join(" | "))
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
            "Name,Class\nAda Byron,4A\nName,Class\nAlan Turing,4B",
            "Class 4A\nAda Byron\nClass 4B\nAlan Turing",
            "Name,Role\nAda Byron,Student\nAlan Turing,Student",
            "Name;Rolle\nAda Byron;Schüler\nAlan Turing;Lehrer",
            "Name,Emergency contact\nAda Byron,Mother\nAlan Turing,Father",
            "Oak Primary,Spring\nName,Class\nAda Byron,4A\nAlan Turing,4A\nTotal: 2,",
            "Name        DOB\nAda Byron   10.12.2017\nAlan Turing 23.6.2018",
            "Name | DOB\nAda Byron | 10.12.2017\nAlan Turing | 23.6.2018",
            "Ada Byron <ada@example.org>\nAlan Turing <alan@example.org>",
            "Voornaam,Achternaam\nAda,Byron\nAlan,Turing",
            "101;Ada;Byron\n102;Alan;Turing",
            "Ada Byron;1 High St, Ash, Kent\nAlan Turing;2 Low St, Elm, Essex",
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
            "Etunimi,Syntymäaika\nAda,2017-12-10",
            "Legal name,Preferred name\nAugusta,Ada",
            "Ada,girl\nEve,girl\nAmy,girl\nAlan,boy",
            "Ada,Byron,Somerville",
            "Ada Byron,asthma\nAlan Turing,nut allergy",
        ] {
            assert!(names(text, &[]).is_err(), "{text}");
        }
        assert!(names("Name,Class\nAda,4B", &["Pupil"]).is_err());
    }
}
