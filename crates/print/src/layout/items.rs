//! A puzzle with all that its labels say.

use engine::daily::Date;
use engine::{Cancelled, Kind, Monitor, Pace, Puzzle, Rater, Se, Weights};
use formats::write::Player;

use super::grade::Grade;
use crate::{Book, Entry, Extra, PrintError, Symbols};

#[derive(Clone)]
pub(crate) struct Item {
    pub puzzle: Puzzle,
    /// Its place among the entries, from 0.
    pub entry: usize,
    /// From 1, once it has its place.
    pub number: usize,
    pub grade: Grade,
    pub name: Option<String>,
    pub id: Option<String>,
    /// For a QR code.
    pub link: Option<String>,
    pub date: Option<Date>,
    /// Its number in a daily series.
    pub running: Option<u64>,
    pub yesterday: Option<Box<Puzzle>>,
    pub replaces: Option<Box<Puzzle>>,
    /// The room for tiles to cut out.
    pub rows_of_tiles: usize,
    pub section: usize,
    pub pupil: usize,
    pub symbols: Symbols,
    pub pencil_marks: bool,
    pub score: Option<f64>,
    pub se: Option<Se>,
    pub minutes: Option<f64>,
    /// What a ramp rises by.
    pub effort: f64,
}

impl Item {
    /// With no measure taken yet.
    pub fn unrated(book: &Book, entry: Entry, grade: Grade) -> Result<Item, PrintError> {
        let (section, kind) = (book.sections.get(entry.section), entry.puzzle.givens().kind());
        let symbols = section.and_then(|section| section.symbols.as_ref()).unwrap_or(&book.symbols);
        symbols.check(kind)?;
        let link =
            |player: &Player| player.link(entry.puzzle.givens()).ok_or(PrintError::NoLink(kind));
        let link = book.qr.as_ref().map(link).transpose()?;
        let (shows_ids, name) = (book.shows_the_id_of(&entry), book.name_of(&entry));
        Ok(Item {
            rows_of_tiles: if book.cut_and_stick { super::tiles::rows(&entry.puzzle) } else { 0 },
            puzzle: entry.puzzle,
            entry: 0,
            number: 0,
            grade,
            name,
            id: if shows_ids { entry.id.map(|id| id.to_string()) } else { None },
            link,
            date: entry.date,
            running: entry.number,
            yesterday: entry.yesterday,
            replaces: entry.replaces,
            section: entry.section,
            pupil: entry.pupil,
            symbols: symbols.clone(),
            pencil_marks: section
                .and_then(|section| section.pencil_marks)
                .unwrap_or(book.pencil_marks),
            score: None,
            se: None,
            minutes: None,
            effort: 0.0,
        })
    }

    /// Takes the measures that the book shows or sorts by.
    pub fn rate(&mut self, book: &Book, monitor: Monitor<'_>) -> Result<(), Cancelled> {
        monitor.check()?;
        let (puzzle, monitor) = (&self.puzzle, monitor.without_progress());
        let shows = |extra: Extra| book.show.contains(&extra);
        let needs_minutes = book.ramp || shows(Extra::Minutes);
        let minutes = needs_minutes
            .then(|| self.pace(book).minutes(puzzle))
            .filter(|minutes| !minutes.is_nan());
        let needs_score = shows(Extra::Score) || book.ramp && minutes.is_none();
        let score = needs_score.then(|| puzzle.score_within(Weights::default(), monitor)).flatten();
        let score = score.map(|score| score.value);
        if shows(Extra::Se) {
            let rating = Rater::new().rate(puzzle, monitor).exact().ok_or(Cancelled)?;
            self.se = Some(rating.se).filter(|&se| se != Se::UNRATED);
        }
        monitor.check()?;
        let search = book.ramp_as_in_version_1.then(|| engine::search_time(puzzle)).flatten();
        // A score is missing only when it takes too many guesses.
        self.effort = search.map(f64::from).or(minutes).or(score).unwrap_or(f64::INFINITY);
        if shows(Extra::Minutes) {
            self.minutes = minutes.map(|minutes| minutes.max(1.0));
        }
        if shows(Extra::Score) {
            self.score = score;
        }
        if let Some(puzzle) = self.replaces.take() {
            let mut old = Item { puzzle: *puzzle, ..self.clone() };
            old.rate(book, monitor)?;
            self.effort = old.effort;
        }
        Ok(())
    }

    pub fn pace(&self, book: &Book) -> Pace {
        book.sections.get(self.section).and_then(|own| own.pace).unwrap_or(book.pace)
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.givens().kind()
    }

    /// The puzzle of the day before, with the label of its solution.
    pub fn yesterdays(&self, book: &Book) -> Option<(Item, String)> {
        let follows_a_day_off =
            self.date.and_then(Date::yesterday).is_some_and(|day| !book.has_a_puzzle_on(day));
        let label = match self.running {
            Some(number) => {
                engine::message!("print-solution-to", number = number.saturating_sub(1).to_string())
            }
            None if follows_a_day_off => {
                engine::message!("print-last-solution")
            }
            None => engine::message!("print-yesterday"),
        };
        let puzzle = (**self.yesterday.as_ref()?).clone();
        let fits = self.symbols.check(puzzle.givens().kind()).is_ok();
        let symbols = if fits { self.symbols.clone() } else { Symbols::Digits };
        Some((Item { puzzle, symbols, ..self.clone() }, book.language.say(label)))
    }

    /// Like "No. 41".
    pub fn running_number(&self, book: &Book) -> Option<String> {
        Some(book.language.say(super::words::running(self.running?)))
    }

    /// "Puzzle 7".
    pub fn numbered(&self, book: &Book) -> String {
        format!("{} {}", book.language.word("print-puzzle"), self.number)
    }
}
