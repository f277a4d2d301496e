//! A daily series as a small website.

use std::path::PathBuf;

use engine::daily::Date;
use formats::site::{Day, Site};

use crate::layout::grade::Grade;
use crate::layout::words;
use crate::{Book, Entry, PrintError};

impl Book {
    /// A page that plays the day's puzzle and has an archive, as `index.html`, and a file in `days/` for each
    /// entry with a date. None has a seed or an id. `published` is the first day that the site has already.
    ///
    /// ```
    /// use ninefold::print::{Book, Selection};
    ///
    /// let series = Book::from_toml("version = 2\nseed = 'hush'\ndaily = { from = 2027-01-04 }")?;
    /// let mut selection = Selection::default();
    /// selection.complete(&series, ninefold::Monitor::NONE)?;
    /// assert!(series.site(selection.entries(), None)?[1].0.ends_with("days/2027-01-04.js"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no entry has a date.
    pub fn site(
        &self,
        entries: &[Entry],
        published: Option<Date>,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, PrintError> {
        let language = self.language;
        let first = entries.iter().filter_map(|entry| entry.date).min();
        let first = first.ok_or(PrintError::Needs("a site", "a daily series"))?;
        let first_day = self.daily.as_ref().and_then(|daily| daily.first_day);
        let site = Site {
            title: self.heading.as_deref().or(self.title()).unwrap_or_default(),
            weeks: &self.weeks(first_day.into_iter().chain(published).fold(first, Date::min)),
            language,
        };
        let day = |entry: &Entry| {
            let (date, grade) = (entry.date?, Grade::of(entry, self));
            let number = entry.number.map(|number| language.say(words::running(number)));
            let day = Day {
                date,
                title: Vec::from_iter(
                    number.into_iter().chain([language.say(words::long_date(date))]),
                )
                .join(" · "),
                grade: language.say(grade.word("print-level-of-one")),
                stars: grade.is_stars().then(|| grade.marks()),
                rules: words::rules_of(entry.puzzle.givens(), language),
                puzzle: &entry.puzzle,
            };
            Some(day.file())
        };
        Ok([site.page()].into_iter().chain(entries.iter().filter_map(day)).collect())
    }

    /// As [`site`](Self::site), with the files' paths in this folder. Its archive keeps the days that are there already.
    ///
    /// # Errors
    ///
    /// If no entry has a date, or a day is there with another puzzle, or the folder holds the file of the series,
    /// whose seed would be published with it.
    #[cfg(feature = "files")]
    pub fn site_in(
        &self,
        folder: &std::path::Path,
        entries: &[Entry],
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, PrintError> {
        let listed = |folder: &std::path::Path| {
            std::fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path())
        };
        let mut unseen = vec![folder.to_path_buf()];
        let mut files = std::iter::from_fn(|| {
            let file = unseen.pop()?;
            if file == folder || !file.is_symlink() {
                unseen.extend(listed(&file));
            }
            Some(file)
        });
        let has_the_seed = |file: PathBuf| {
            file.extension().is_some_and(|end| end == "toml")
                && Book::from_file(&file).is_ok_and(|book| book.seed == self.seed)
        };
        if files.any(has_the_seed) {
            return Err(PrintError::Needs(
                "a site",
                "a folder without the series' file, which has the seed",
            ));
        }
        for entry in entries {
            let file = entry.date.map(|date| folder.join(Day::file_name(date)));
            let solution = entry.puzzle.solution().cells().to_string();
            let is_other = |file: &PathBuf| {
                std::fs::read_to_string(file).is_ok_and(|it| !it.contains(&solution))
            };
            if let Some(file) = file.filter(is_other) {
                return Err(PrintError::DayTaken(file.display().to_string()));
            }
        }
        let published = listed(&folder.join("days"))
            .filter_map(|file| file.file_stem()?.to_str()?.parse().ok())
            .min();
        Ok(self
            .site(entries, published)?
            .into_iter()
            .map(|(name, contents)| (folder.join(name), contents))
            .collect())
    }
}
