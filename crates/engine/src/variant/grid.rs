//! A grid with its rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cell::{symbol, value_of};
use super::{Cell, Kind, Rule, RulesError};

/// Cells whose digits differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cage {
    /// In a [`Grid`], they are in reading order.
    pub cells: Vec<Cell>,
    /// What they add up to.
    pub sum: u16,
}

/// Optional digits, and the rules that they are under. The rules are sound, but nothing is promised
/// about the digits. It displays as one line that holds both.
///
/// ```
/// use ninefold::variant::{Grid, Rule};
///
/// let grid = Grid::from_cells("1..............2")?.with_regions(b"aaababbbcccdcddd")?.with(Rule::X)?;
/// assert_eq!(grid.to_string(), "sudoku4x4+x+jigsaw:1..............2:1112122233343444");
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// # Ok::<(), ninefold::variant::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) kind: Kind,
    /// In reading order, with 0 for a blank.
    pub(super) values: Vec<u8>,
    /// For each cell its box or region, numbered from 0 in the order of their first cells.
    pub(super) regions: Arc<[u8]>,
    pub(super) cages: Arc<[Cage]>,
}

impl Grid {
    /// Digits in reading order, with 0 for a blank. Their number gives the size.
    pub fn new(values: Vec<u8>) -> Result<Grid, RulesError> {
        let size = values.len().isqrt();
        if size * size != values.len() {
            return Err(RulesError::CellCount(values.len()));
        }
        let kind = Kind::sized(size)?;
        match values.iter().position(|&value| usize::from(value) > size) {
            Some(at) => Err(RulesError::Digit(Cell::at(at, size), values[at].to_string(), size)),
            None => Ok(Grid { values, ..Grid::blank(kind) }),
        }
    }

    /// A character a cell: `1` to `9`, `A` to `G`, and `.` or `0` for a blank.
    pub fn from_cells(text: &str) -> Result<Grid, RulesError> {
        let blank = Grid::new(vec![0; text.chars().count()])?;
        let size = blank.size();
        let value = |(at, sign): (usize, char)| {
            let value = value_of(sign).filter(|&value| usize::from(value) <= size);
            value.ok_or_else(|| RulesError::Digit(Cell::at(at, size), format!("{sign:?}"), size))
        };
        Ok(Grid { values: text.chars().enumerate().map(value).collect::<Result<_, _>>()?, ..blank })
    }

    /// Adds a rule. A jigsaw needs its regions first, and a killer its cages.
    pub fn with(self, rule: Rule) -> Result<Grid, RulesError> {
        if matches!(rule, Rule::Jigsaw | Rule::Killer) && !self.kind.has(rule) {
            return Err(RulesError::Missing(rule));
        }
        Ok(Grid { kind: self.kind.with(rule)?, ..self })
    }

    /// Makes it a jigsaw, from a label for each cell. If those are just the boxes, it stays as it is.
    pub fn with_regions<T: PartialEq>(self, labels: &[T]) -> Result<Grid, RulesError> {
        let size = self.size();
        if labels.len() != self.values.len() {
            return Err(RulesError::RegionMap(labels.len(), self.values.len()));
        }
        let (mut firsts, mut regions) = (Vec::<usize>::new(), Vec::new());
        for (cell, label) in labels.iter().enumerate() {
            let known = firsts.iter().position(|&first| labels[first] == *label);
            regions.push(known.unwrap_or(firsts.len()) as u8);
            firsts.extend(known.is_none().then_some(cell));
        }
        let count = |first: usize| labels.iter().filter(|&label| *label == labels[first]).count();
        let wrong: Vec<(Cell, usize)> = (firsts.iter().filter(|&&first| count(first) != size))
            .map(|&first| (Cell::at(first, size), count(first)))
            .collect();
        if !wrong.is_empty() {
            return Err(RulesError::RegionSizes(wrong, size));
        }
        let kind = match regions.iter().copied().eq(self.kind.boxes()) {
            true => self.kind.without(Rule::Jigsaw),
            false => self.kind.with(Rule::Jigsaw)?,
        };
        Ok(Grid { kind, regions: regions.into(), ..self })
    }

    /// Makes it a killer, unless there are none. Cells may be left out of all cages.
    pub fn with_cages(self, mut cages: Vec<Cage>) -> Result<Grid, RulesError> {
        let size = self.size();
        cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
        cages.sort_unstable();
        let mut owners: Vec<Option<&Cage>> = vec![None; self.values.len()];
        for cage in &cages {
            for &cell in &cage.cells {
                if !self.has(cell) {
                    return Err(RulesError::Outside(cell, size));
                }
                if let Some(other) = owners[cell.index(size)].replace(cage) {
                    return Err(RulesError::Overlap(cell, other.clone(), cage.clone()));
                }
            }
            if !cage.possible_sums(size).contains(&cage.sum.into()) {
                return Err(RulesError::Sum(cage.clone(), size));
            }
        }
        let (total, due) =
            (cages.iter().map(|cage| usize::from(cage.sum)).sum(), size * size * (size + 1) / 2);
        if total != due && owners.iter().all(Option::is_some) {
            return Err(RulesError::Total(total, due));
        }
        let kind = if cages.is_empty() {
            self.kind.without(Rule::Killer)
        } else {
            self.kind.with(Rule::Killer)?
        };
        Ok(Grid { kind, cages: cages.into(), ..self })
    }

    /// With boxes and without cages, whatever the kind.
    #[doc(hidden)]
    pub fn blank(kind: Kind) -> Grid {
        Grid {
            kind,
            values: vec![0; kind.cells()],
            regions: kind.boxes().collect(),
            cages: Arc::default(),
        }
    }

    /// A grid with its rules, and these digits in place of its own.
    #[doc(hidden)]
    pub fn holding(&self, values: &[u8]) -> Grid {
        Grid {
            kind: self.kind,
            values: values[..self.values.len()].into(),
            regions: self.regions.clone(),
            cages: self.cages.clone(),
        }
    }

    /// Its size and rules.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The cells of a row.
    pub fn size(&self) -> usize {
        self.kind.size()
    }

    /// The digits in reading order, with 0 for a blank.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in a cell, if it has one.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.has(cell).then(|| self.values[cell.index(self.size())]).filter(|&value| value != 0)
    }

    #[doc(hidden)]
    pub fn has(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size()
    }

    /// The cell and the digit have to fit the size.
    #[doc(hidden)]
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) {
        self.values[cell.index(self.kind.size())] = digit.unwrap_or(0);
    }

    /// For each cell its box or region, from 0.
    pub fn regions(&self) -> &[u8] {
        &self.regions
    }

    /// In the reading order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// The digits without the rules, as [`from_cells`](Self::from_cells) takes them.
    pub fn cells(&self) -> String {
        self.values.iter().map(|&value| symbol(value)).collect()
    }

    /// A label for each cell's region, from `1`.
    #[doc(hidden)]
    pub fn region_labels(&self) -> String {
        self.regions.iter().map(|&region| symbol(region + 1)).collect()
    }

    /// For each cell, the place of its cage among all.
    #[doc(hidden)]
    pub fn cage_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.values.len()];
        for (number, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| numbers[cell.index(self.size())] = Some(number));
        }
        numbers
    }

    /// Whether it has all the digits of `puzzle`, and perhaps more.
    #[doc(hidden)]
    pub fn fills_in(&self, puzzle: &Grid) -> bool {
        self.size() == puzzle.size()
            && self
                .values
                .iter()
                .zip(&puzzle.values)
                .all(|(&own, &given)| given == 0 || own == given)
    }

    /// The grid in the form of the classic engine, if it is of that kind.
    pub fn classic(&self) -> Option<crate::Grid> {
        let values = self.values[..].try_into().ok()?;
        (self.kind == Kind::CLASSIC).then(|| crate::Grid::from_values(values))
    }
}

impl From<crate::Grid> for Grid {
    fn from(grid: crate::Grid) -> Grid {
        Grid::new(grid.values().into()).expect("a classic grid has a size and digits that fit")
    }
}

impl Cage {
    /// Empty if it has no cell, or more than there are digits.
    pub(super) fn possible_sums(&self, size: usize) -> std::ops::Range<usize> {
        match self.cells.len() {
            count if (1..=size).contains(&count) => {
                (1..=count).sum()..(size + 1 - count..=size).sum::<usize>() + 1
            }
            _ => 0..0,
        }
    }
}
