//! How hard a puzzle is. The score, the level and the stars are defined for every kind, and the other measures for
//! the classic game alone.

use std::fmt;

use crate::classic::{self, Effort, Rating};
use crate::monitor::{Measured, Monitor};
use crate::scales::{Level, Pace, Score, Se, Stars, Weights};
use crate::solve::{Position, Puzzle};

/// A score with a monitor gives up after so many guesses.
const MOST_GUESSES: u64 = 20_000;

/// Scores a puzzle. That may take very long for a large killer, where [`Puzzle::score_within`] gives up.
///
/// ```
/// use ninefold::{Puzzle, Weights, score};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let score = score(&Puzzle::new(grid.parse()?)?, Weights::ForcedFirst);
/// assert_eq!(format!("{:.2}", score.value), "456.19");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn score(puzzle: &Puzzle, weights: Weights) -> Score {
    score_up_to(puzzle, weights, u64::MAX, Monitor::NONE).expect("it has no limit")
}

fn score_up_to(
    puzzle: &Puzzle,
    weights: Weights,
    guesses: u64,
    monitor: Monitor<'_>,
) -> Option<Score> {
    match puzzle.classic() {
        Some(puzzle) => Some(classic::score(&puzzle, weights)),
        None => puzzle.givens().setting().engine().score(
            puzzle.givens().values(),
            weights,
            guesses,
            monitor,
        ),
    }
}

impl Puzzle {
    /// Its [`score`], unless the monitor cancels it or it takes over 20,000 guesses. A classic puzzle
    /// always has one.
    pub fn score_within(&self, weights: Weights, monitor: Monitor<'_>) -> Option<Score> {
        score_up_to(self, weights, MOST_GUESSES, monitor)
    }
}

/// Finds a puzzle's level: the first set of techniques that solves it.
///
/// ```
/// use ninefold::{Level, Puzzle, level};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// assert_eq!(level(&Puzzle::new(grid.parse()?)?), Level::Extreme);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn level(puzzle: &Puzzle) -> Level {
    Position::from(puzzle).level()
}

impl Position {
    /// The first set of techniques that solves it from its pencil marks.
    pub fn level(&self) -> Level {
        match self.classic() {
            Some(position) => classic::level(&position),
            None => self.givens().setting().engine().level(self.start()),
        }
    }
}

/// Rates a classic puzzle as Sudoku Explainer does. That takes microseconds for most puzzles, and seconds
/// for those rated 11 or more. Any other kind is [`Se::UNRATED`].
///
/// ```
/// use ninefold::{Puzzle, rate};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// assert_eq!(rate(&Puzzle::new(grid.parse()?)?).se.to_string(), "7.2");
/// assert_eq!(rate(&".1....2..3....3.".parse()?).se.to_string(), "unrated");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Rating {
    Rater::new().rate(puzzle, Monitor::NONE).at_least()
}

/// Rates puzzles under a limit. One that is kept for many puzzles reuses its memory.
///
/// ```
/// use ninefold::{Measured, Monitor, Rater};
///
/// let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let rating = Rater::new().ceiling("8.0".parse()?).rate(&puzzle.parse::<ninefold::Puzzle>()?, Monitor::NONE);
/// assert_eq!(rating.map(|rating| rating.se), Measured::AtLeast("8.5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Rater(classic::Rater);

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").finish_non_exhaustive()
    }
}

impl Rater {
    /// A rater without a ceiling.
    pub fn new() -> Rater {
        Rater::default()
    }

    /// Stops as soon as a rating is known to be above this, which saves the slowest steps.
    pub fn ceiling(self, ceiling: Se) -> Rater {
        Rater(self.0.ceiling(ceiling))
    }

    /// At the ceiling or when cancelled, `se` is a lower bound, and what is not known yet is 0. A puzzle
    /// that is not classic is [`Se::UNRATED`].
    pub fn rate(
        &mut self,
        position: impl Into<Position>,
        monitor: Monitor<'_>,
    ) -> Measured<Rating> {
        let [se, ep, ed] = [Se::UNRATED; 3];
        match position.into().classic() {
            Some(position) => self.0.rate(&position, monitor),
            None => Measured::Exact(Rating { se, ep, ed, hardest: None }),
        }
    }
}

/// The minutes that a practised player needs for a classic puzzle, and NaN for any other kind. From
/// [`Pace::HOURS`] on they only order puzzles. A [`Judge`](crate::judge::Judge) is quicker for many.
///
/// ```
/// use ninefold::{Pace, Puzzle, minutes};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let puzzle: Puzzle = grid.parse()?;
/// assert!((10.0..30.0).contains(&minutes(&puzzle)));
/// assert!(Pace::Casual.minutes(&puzzle) > minutes(&puzzle));
/// # Ok::<(), ninefold::ParsePuzzleError>(())
/// ```
pub fn minutes(position: impl Into<Position>) -> f64 {
    Pace::Practised.minutes(position)
}

impl Pace {
    /// The [`minutes`] that such a player needs.
    pub fn minutes(self, position: impl Into<Position>) -> f64 {
        efforts([&position.into()].into_iter())[0].map_or(f64::NAN, |effort| effort.minutes(self))
    }
}

/// A puzzle's grade. There is none if it needs forcing chains or trials.
///
/// ```
/// use ninefold::{Generator, Recipe, Stars};
///
/// let four: Stars = "4".parse()?;
/// let puzzle = Generator::new(Recipe::new("class-4b").stars(four))?.puzzle(1)?;
/// assert_eq!(ninefold::stars(&puzzle), Some(four));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn stars(position: impl Into<Position>) -> Option<Stars> {
    let position = position.into();
    match efforts([&position].into_iter())[0] {
        Some(effort) => effort.stars(),
        None => position.givens().setting().engine().stars(position.start()),
    }
}

/// What each asks of a person, if it is classic.
pub fn efforts<'a>(positions: impl Iterator<Item = &'a Position> + Clone) -> Vec<Option<Effort>> {
    let classic = Vec::from_iter(positions.clone().filter_map(Position::classic));
    let mut efforts = classic::efforts(&classic).into_iter();
    positions.map(|position| position.givens().classic().and_then(|_| efforts.next())).collect()
}

/// The first term of a classic puzzle's solving time, in hundredths of a second.
pub fn search_time(puzzle: &Puzzle) -> Option<u32> {
    Some(classic::search_times(&[(&puzzle.classic()?).into()])[0])
}

/// The trial-and-error depth of a classic puzzle: 0 if singles solve it, and n if trials with depth n - 1 do.
/// Of any other kind it says only "at least 0".
///
/// ```
/// use ninefold::{Measured, Monitor, Puzzle, bxb, depth};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let puzzle: Puzzle = grid.parse()?;
/// assert_eq!(depth(&puzzle, Monitor::NONE), Measured::Exact(2));
/// assert!(bxb(&puzzle, Monitor::NONE).unwrap().at_least() > 1);
/// # Ok::<(), ninefold::ParsePuzzleError>(())
/// ```
pub fn depth(position: impl Into<Position>, monitor: Monitor<'_>) -> Measured<u8> {
    position
        .into()
        .classic()
        .map_or(Measured::AtLeast(0), |position| classic::depth(&position, monitor))
}

/// The length of the braids that one level of trials needs: 0 up to depth 1. There is none from depth 3,
/// where no length is enough, or for a puzzle that is not classic.
pub fn bxb(position: impl Into<Position>, monitor: Monitor<'_>) -> Option<Measured<u8>> {
    classic::bxb(&position.into().classic()?, monitor)
}
