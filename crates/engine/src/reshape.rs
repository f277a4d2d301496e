//! A puzzle in another shape, with the same solution or an isomorphic one.

use crate::generate::{ClueRemoval, Random};
use crate::grid::Grid;
use crate::logic::{Level, Marks};
use crate::solve::{Puzzle, inquire};
use crate::variant;

#[doc(hidden)]
pub fn after_singles(grid: &Grid) -> Grid {
    let mut marks = Marks::new(grid);
    Level::Medium.exhaust(&mut marks);
    *marks.grid()
}

impl Puzzle {
    /// With all the digits that naked and hidden singles give.
    ///
    /// ```
    /// let puzzle = "class-4b:medium:1".parse::<ninefold::PuzzleId>()?.puzzle()?;
    /// assert_eq!(puzzle.expanded().givens(), puzzle.solution());
    /// assert!(puzzle.expanded().minimised().givens().clues() < 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expanded(&self) -> Puzzle {
        Puzzle::proven(after_singles(self.givens()), *self.solution())
    }

    /// Without the clues that it can spare, which are tried in reading order.
    pub fn minimised(&self) -> Puzzle {
        let mut removal = [ClueRemoval::minimising(self)];
        inquire(&mut removal);
        removal[0].puzzle()
    }
}

/// Random isomorphs, which are the same for a seed in every release.
///
/// ```
/// use ninefold::{Grid, Shuffler, canonical};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let grid: Grid = grid.parse()?;
/// let other = Shuffler::new("exam").shuffle(&grid);
/// assert!(other != grid && canonical(&other) == canonical(&grid));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffler(Random);

impl Shuffler {
    /// The seed is any text.
    pub fn new(seed: &str) -> Shuffler {
        Shuffler(Random::new(seed, "shuffle"))
    }

    /// Each call takes the next draws, so one grid gives another isomorph each time.
    pub fn shuffle(&mut self, grid: &Grid) -> Grid {
        self.0.isomorph(grid)
    }

    /// A random isomorph at any size, without transposing. Nothing if the grid has extra rules, which would
    /// not survive.
    #[doc(hidden)]
    pub fn shuffle_variant(&mut self, grid: &variant::Grid) -> Option<variant::Grid> {
        grid.kind().variant().is_none().then_some(())?;
        let (size, (height, width)) = (grid.size(), grid.kind().box_shape());
        let (rows, columns) = (self.line_order(size, height), self.line_order(size, width));
        let mut names: Vec<u8> = (0..=size as u8).collect();
        self.0.shuffle(&mut names[1..]);
        let cells =
            rows.iter().flat_map(|row| columns.iter().map(move |column| row * size + column));
        Some(grid.holding(
            &cells.map(|cell| names[usize::from(grid.values()[cell])]).collect::<Vec<u8>>(),
        ))
    }

    /// The lines of a box stay together.
    fn line_order(&mut self, size: usize, together: usize) -> Vec<usize> {
        let mut groups: Vec<Vec<usize>> =
            (0..size).step_by(together).map(|first| (first..first + together).collect()).collect();
        self.0.shuffle(&mut groups);
        groups.iter_mut().for_each(|lines| self.0.shuffle(lines));
        groups.concat()
    }
}
