//! Solutions and hints for people.

mod entries;
mod hint;

pub use entries::{Entries, Mistake};
pub use hint::{Advice, Hint};

use crate::deduction::{Deduction, Goal, Reach, Request};
use crate::grid::Grid;
use crate::monitor::{Cancelled, Monitor};
use crate::scales::Technique;
use crate::solve::{Position, Puzzle, to_the_end};
use crate::words::Language;
use crate::{classic, general};

/// Finds a solution that a person can follow.
///
/// Unless a puzzle is classic, its steps beyond level expert are trials and then guesses.
///
/// ```
/// use ninefold::{Explainer, Puzzle};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// for step in Explainer::new().explain(&Puzzle::new(grid.parse()?)?) {
///     println!("{}: {}", step.technique, step.text);
/// }
/// assert_eq!(Explainer::new().explain(&".1....2..3....3.".parse()?).len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    techniques: Option<Vec<Technique>>,
    shortest: bool,
    language: Language,
    reach: Reach,
}

/// Finds a player's mistakes, or else the gentlest next step. [`Explainer::hint`] has more choices.
///
/// ```
/// use ninefold::{Advice, Grid, Monitor, hint};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let (puzzle, wrong) = (puzzle.parse::<ninefold::Puzzle>()?, format!("{:.<81}", "...2").parse()?);
///
/// let Advice::Mistakes(mistakes) = hint(&puzzle, &wrong, Monitor::NONE)? else { panic!() };
/// assert_eq!(mistakes[0].text, "r1c4 is not 2: it sees the 2 in r1c1.");
///
/// let Advice::Hint(hint) = hint(&puzzle, &Grid::EMPTY, Monitor::NONE)? else { panic!() };
/// assert!(hint.where_to_look().starts_with("Look at box"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the monitor cancels it.
pub fn hint(
    position: impl Into<Position>,
    entries: &Grid,
    monitor: Monitor<'_>,
) -> Result<Advice, Cancelled> {
    Explainer::new().hint(position, &entries.into(), monitor)
}

impl Explainer {
    /// Takes the gentlest techniques that work, and leaves out the steps that are not needed.
    pub fn new() -> Explainer {
        Explainer::default()
    }

    /// Looks for few steps beyond singles rather than for gentle ones, if the puzzle is classic.
    pub fn shortest(self, shortest: bool) -> Explainer {
        Explainer { shortest, ..self }
    }

    /// Uses only singles and these. Where they run out, a step is a [`Technique::Guess`].
    pub fn techniques(self, techniques: impl IntoIterator<Item = Technique>) -> Explainer {
        Explainer { techniques: Some(techniques.into_iter().collect()), ..self }
    }

    /// The language of all its words. The default is English.
    pub fn language(self, language: Language) -> Explainer {
        Explainer { language, ..self }
    }

    /// How much its [hints](Self::hint) tell.
    pub fn reach(self, reach: Reach) -> Explainer {
        Explainer { reach, ..self }
    }

    /// The steps from the givens to the solution. They may change between releases.
    pub fn explain(&self, puzzle: &Puzzle) -> Vec<Deduction> {
        to_the_end(|monitor| self.explain_with(puzzle, monitor))
    }

    /// The steps from a position to its solution. It takes a monitor, since the hardest puzzles take seconds.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn explain_with(
        &self,
        position: impl Into<Position>,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        self.steps(&position.into(), Goal::Solution, monitor)
    }

    /// The technique of each step of [`explain_with`](Self::explain_with), which is quicker without
    /// words and pictures.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn techniques_used(
        &self,
        position: impl Into<Position>,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Technique>, Cancelled> {
        let position = position.into();
        match position.classic() {
            Some(own) => classic::techniques_used(&own, self.request(Goal::Solution, monitor)),
            None => Ok(self.explain_with(position, monitor)?.iter().map(|s| s.technique).collect()),
        }
    }

    /// The position that a player has reached, to explain from there.
    ///
    /// # Errors
    ///
    /// If the player has made mistakes. There is at least one.
    pub fn resume(
        &self,
        position: impl Into<Position>,
        entries: &Entries,
    ) -> Result<Position, Vec<Mistake>> {
        entries.applied_to(&position.into(), self.language)
    }

    /// Finds a player's mistakes, or else what to do next.
    ///
    /// ```
    /// use ninefold::{Advice, Entries, Explainer, Language, Monitor, Puzzle, Reach};
    ///
    /// let puzzle: Puzzle = ".1....2..3....3.".parse()?;
    /// let teacher = Explainer::new().language(Language::German).reach(Reach::All);
    /// let advice = teacher.hint(&puzzle, &Entries::from(puzzle.givens()), Monitor::NONE)?;
    /// assert!(matches!(advice, Advice::Hint(hint) if hint.steps().len() > 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn hint(
        &self,
        position: impl Into<Position>,
        entries: &Entries,
        monitor: Monitor<'_>,
    ) -> Result<Advice, Cancelled> {
        let position = match self.resume(position, entries) {
            Ok(position) => position,
            Err(mistakes) => return Ok(Advice::Mistakes(mistakes)),
        };
        if position.givens() == position.solution() {
            return Ok(Advice::Solved);
        }
        let steps = self.steps(&position, Goal::Hint(self.reach), monitor)?;
        if self.techniques.is_some()
            && steps.first().is_none_or(|step| step.technique == Technique::Guess)
        {
            let next = Explainer::new().steps(&position, Goal::Hint(Reach::Step), monitor)?;
            return Ok(Advice::Hint(Hint::beyond(next[0].technique, self.language)));
        }
        Ok(Advice::Hint(Hint::new(
            steps,
            &position.givens().constraints(),
            self.reach,
            self.language,
        )))
    }

    fn request<'a>(&'a self, goal: Goal, monitor: Monitor<'a>) -> Request<'a> {
        let only = self.techniques.as_deref();
        Request { goal, only, shortest: self.shortest, language: self.language, monitor }
    }

    fn steps(
        &self,
        position: &Position,
        goal: Goal,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let (request, solution) = (self.request(goal, monitor), position.solution());
        match position.classic() {
            Some(position) => classic::explain(&position, request),
            None => general::explain(
                &solution.constraints(),
                position.start(),
                solution.values(),
                request,
            ),
        }
    }
}
