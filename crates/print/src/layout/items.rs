//! A puzzle with all that its labels say.

use engine::daily::Date;
use engine::variant::{Kind, Puzzle};
use engine::{Cancelled, Level, Monitor, Rater, Se, Weights};
use formats::write::Player;

use super::words::Word;
use crate::{Book, Entry, Extra, PrintError, Symbols};

#[derive(Clone)]
pub(crate) struct Item {
    pub puzzle: Puzzle,
    /// Its place among the entries, from 0.
    pub entry: usize,
    /// From 1, once it has its place.
    pub number: usize,
    pub level: Level,
    pub name: Option<String>,
    pub id: Option<String>,
    /// For a QR code.
    pub link: Option<String>,
    pub date: Option<Date>,
    pub yesterday: Option<Box<Puzzle>>,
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
    pub fn unrated(book: &Book, entry: Entry, level: Level) -> Result<Item, PrintError> {
        let (section, kind) = (book.sections.get(entry.section), entry.puzzle.givens().kind());
        let symbols = section.and_then(|section| section.symbols.as_ref()).unwrap_or(&book.symbols);
        symbols.check(kind)?;
        let link = |player: &Player| {
            player.link(&entry.puzzle.givens().clone().into()).ok_or(PrintError::NoLink(kind))
        };
        let link = book.qr.as_ref().map(link).transpose()?;
        let (shows_ids, name) = (book.shows_the_id_of(&entry), book.name_of(&entry));
        Ok(Item {
            puzzle: entry.puzzle,
            entry: 0,
            number: 0,
            level,
            name,
            id: if shows_ids { entry.id.map(|id| id.to_string()) } else { None },
            link,
            date: entry.date,
            yesterday: entry.yesterday,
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
        let (classic, monitor) = (self.puzzle.classic(), monitor.without_progress());
        let shows = |extra: Extra| book.show.contains(&extra);
        let needs_minutes = book.ramp || shows(Extra::Minutes);
        let minutes = if needs_minutes { classic.as_ref().map(engine::minutes) } else { None };
        let score = match shows(Extra::Score) || book.ramp && classic.is_none() {
            true => self.puzzle.score(Weights::default(), monitor)?.map(|score| score.value),
            false => None,
        };
        if shows(Extra::Se)
            && let Some(classic) = classic
        {
            self.se = Some(Rater::new().rate(&classic, monitor).exact().ok_or(Cancelled)?.se);
        }
        // A score is missing only when it takes too many guesses.
        self.effort = minutes.or(score).unwrap_or(f64::INFINITY);
        if shows(Extra::Minutes) {
            self.minutes = minutes.map(|minutes| minutes.max(1.0));
        }
        if shows(Extra::Score) {
            self.score = score;
        }
        Ok(())
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.givens().kind()
    }

    /// "Puzzle 7".
    pub fn numbered(&self, book: &Book) -> String {
        format!("{} {}", book.language.word(Word::Puzzle), self.number)
    }
}
