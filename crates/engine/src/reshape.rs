//! A puzzle in another shape, with the same solution or an isomorphic one.

use sha2::{Digest, Sha256};

use crate::classic;
use crate::grid::Grid;
use crate::random::Random;
use crate::solve::Puzzle;

/// The minlex form of a classic grid, with blanks before digits. Two have the same form exactly when one
/// is the other with its digits renamed, lines, bands or stacks swapped, or transposed. A grid of any
/// other kind stays as it is.
///
/// ```
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let form = ninefold::canonical(&grid.parse()?);
/// assert!(form.to_string().starts_with("........1"));
/// assert_eq!(ninefold::canonical(&form), form);
/// # Ok::<(), ninefold::GridError>(())
/// ```
pub fn canonical(grid: &Grid) -> Grid {
    grid.classic().map_or_else(|| grid.clone(), |grid| classic::canonical(grid).into())
}

/// A grid's [`canonical`] form in 41 bytes, for sets of millions.
///
/// ```
/// use ninefold::IsomorphKey;
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let turned: String = grid.chars().rev().collect();
/// assert_eq!(IsomorphKey::of(&grid.parse()?), IsomorphKey::of(&turned.parse()?));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IsomorphKey([u8; 41]);

impl IsomorphKey {
    /// Takes as long as [`canonical`].
    pub fn of(grid: &Grid) -> IsomorphKey {
        IsomorphKey::of_form(&canonical(grid))
    }

    /// For a grid that is in its canonical form already, at almost no cost.
    pub fn of_form(form: &Grid) -> IsomorphKey {
        let value = |cell: usize| form.values().get(cell).unwrap_or(&0);
        if form.classic().is_some() {
            return IsomorphKey(std::array::from_fn(|n| value(2 * n) << 4 | value(2 * n + 1)));
        }
        // No pair of digits makes the byte that follows the digest.
        let digest = Sha256::digest(form.to_string());
        IsomorphKey(std::array::from_fn(|n| digest.get(n).copied().unwrap_or(u8::MAX)))
    }

    /// Eight bytes of its SHA-256.
    #[doc(hidden)]
    pub fn digest(self) -> u64 {
        Sha256::digest(self.0).iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
    }
}

impl Puzzle {
    /// With all the digits that naked and hidden singles give, if it is classic.
    ///
    /// ```
    /// let puzzle = "class-4b:medium:1".parse::<ninefold::PuzzleId>()?.puzzle()?;
    /// let expanded = puzzle.expanded().unwrap();
    /// assert_eq!(expanded.givens(), puzzle.solution());
    /// assert!(expanded.minimised().unwrap().givens().clues() < 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expanded(&self) -> Option<Puzzle> {
        Some(self.classic()?.expanded().into())
    }

    /// Without the clues that it can spare, which are tried in reading order, if it is classic.
    pub fn minimised(&self) -> Option<Puzzle> {
        Some(self.classic()?.minimised().into())
    }

    /// Whether it can spare no clue, if it is classic.
    pub fn is_minimal(&self) -> Option<bool> {
        self.classic().map(|puzzle| puzzle.is_minimal())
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
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffler(Random);

impl Shuffler {
    /// The seed is any text.
    pub fn new(seed: &str) -> Shuffler {
        Shuffler(Random::new(seed, "shuffle"))
    }

    /// Each call takes the next draws, so one grid gives another isomorph each time. Only a 9x9 may be
    /// transposed. A grid with extra rules stays as it is, since those would not survive.
    pub fn shuffle(&mut self, grid: &Grid) -> Grid {
        if let Some(grid) = grid.classic() {
            return self.0.isomorph(grid).into();
        } else if grid.kind().has_rules() || !grid.shape().is_square() {
            return grid.clone();
        }
        let (size, (height, width)) = (grid.size(), grid.shape().box_shape());
        let (rows, columns) = (self.line_order(size, height), self.line_order(size, width));
        let mut names: Vec<u8> = (0..=size as u8).collect();
        self.0.shuffle(&mut names[1..]);
        let cells =
            rows.iter().flat_map(|row| columns.iter().map(move |column| row * size + column));
        grid.holding(
            &cells.map(|cell| names[usize::from(grid.values()[cell])]).collect::<Vec<u8>>(),
        )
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
