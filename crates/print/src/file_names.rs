//! A name for each puzzle's file, from a pattern like `out/{n}.png`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use engine::Level;
use engine::daily::Date;
use formats::write::printable;
use regex_lite::{Captures, Regex};

use crate::{Book, Entry, PrintError, limits};

const PLACES: [&str; 5] = ["n", "id", "name", "level", "date"];
/// With the rest of the pattern, a name has to stay under the 255 bytes that file systems take.
const LONGEST_VALUE: usize = 100;

/// What a puzzle's file may be named after. The puzzle's number stands in for what it lacks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Label {
    /// For `{id}`.
    pub id: Option<String>,
    /// For `{name}`.
    pub name: Option<String>,
    /// For `{level}`.
    pub level: Option<Level>,
    /// For `{date}`.
    pub date: Option<Date>,
}

impl Book {
    /// What the entry's own file may be named after.
    pub fn label_of(&self, entry: &Entry) -> Label {
        let label = Label { name: self.name_of(entry), ..entry.into() };
        Label { id: label.id.filter(|_| self.ids != Some(false)), ..label }
    }
}

/// Names files by a path with places for `{n}`, `{id}`, `{name}`, `{level}` or `{date}`. What fills
/// them stays inside one part of the path, whatever a puzzle is called.
///
/// ```
/// use ninefold::print::{FileNames, Label};
///
/// let (mut names, mut label) = (FileNames::of("out/{name}.csv".as_ref())?.unwrap(), Label::default());
/// label.name = Some("a/b".into());
/// assert_eq!([names.next(&label)?, names.next(&label)?], ["out/a_b.csv", "out/a_b-2.csv"].map(std::path::PathBuf::from));
/// # Ok::<(), ninefold::print::PrintError>(())
/// ```
#[derive(Clone, Debug)]
pub struct FileNames {
    pattern: String,
    places: Regex,
    taken: HashSet<String>,
    count: u64,
}

impl FileNames {
    /// The limit for one run.
    pub const MOST: u64 = limits::MOST_FILES;

    /// Nothing if the path has no place, and so names one file.
    ///
    /// # Errors
    ///
    /// If its file name has another word in braces, which would be a slip.
    pub fn of(path: &Path) -> Result<Option<FileNames>, PrintError> {
        let compiled = |pattern: &str| Regex::new(pattern).expect("it is a constant");
        let Some(pattern) = path.to_str().filter(|pattern| pattern.contains('{')) else {
            return Ok(None);
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(unknown) = compiled(r"\{([A-Za-z_]+)\}")
            .captures_iter(&name)
            .find(|word| !PLACES.contains(&&word[1]))
        {
            return Err(PrintError::UnknownPlace(unknown[0].into()));
        }
        let places = compiled(&format!(r"\{{({})\}}", PLACES.join("|")));
        Ok(places.is_match(pattern).then(|| FileNames {
            pattern: pattern.into(),
            places,
            taken: HashSet::new(),
            count: 0,
        }))
    }

    /// The next puzzle's file. All differ, also in another letter case and from each other with
    /// `-solutions` added.
    ///
    /// # Errors
    ///
    /// After the [most](Self::MOST).
    pub fn next(&mut self, label: &Label) -> Result<PathBuf, PrintError> {
        self.count += 1;
        if self.count > FileNames::MOST {
            return Err(PrintError::TooManyFiles);
        }
        let fill = |place: &Captures<'_>| value(&place[1], label).unwrap_or(self.count.to_string());
        let first = self.places.replace_all(&self.pattern, fill).into_owned();
        let others = (self.count..).map(|count| with_suffix(&first, &count.to_string()));
        let both =
            |name: &str| [name.to_lowercase(), with_suffix(name, "solutions").to_lowercase()];
        let is_free = |name: &String| both(name).iter().all(|name| !self.taken.contains(name));
        let name = [first.clone()].into_iter().chain(others).find(is_free).unwrap_or_default();
        self.taken.extend(both(&name));
        Ok(name.into())
    }
}

fn with_suffix(name: &str, suffix: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    format!("{stem}-{suffix}{extension}")
}

fn value(place: &str, label: &Label) -> Option<String> {
    let text = match place {
        "id" => label.id.clone()?,
        "name" => label.name.clone()?,
        "level" => label.level?.to_string(),
        "date" => label.date?.to_string(),
        _ => return None,
    };
    // A dot at the start would hide the file, and a hyphen would make it an option.
    let text = printable(text.trim_start_matches(['.', '-', ' ']));
    let options = sanitize_filename::Options { windows: true, truncate: false, replacement: "_" };
    let safe = sanitize_filename::sanitize_with_options(
        &text[..text.floor_char_boundary(LONGEST_VALUE)],
        options,
    );
    (!safe.is_empty()).then_some(safe)
}
