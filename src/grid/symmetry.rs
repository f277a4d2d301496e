//! Symmetries of the pattern of clues.

use super::{Cell, CellSet};
use crate::names::named;

named! {
    /// A symmetry of the pattern of clues. The digits do not take part.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Symmetry {
        /// No symmetry.
        None,
        /// A half turn, as in newspapers.
        #[default]
        Rotate,
        /// A quarter turn.
        Quarter,
        /// Left mirrors right.
        Mirror,
        /// Top mirrors bottom.
        Flip,
        /// Both [`Mirror`](Self::Mirror) and [`Flip`](Self::Flip).
        Mirrors,
        /// Mirrored in the diagonal from top left to bottom right.
        Diagonal,
        /// Mirrored in the diagonal from top right to bottom left.
        Antidiagonal,
        /// Mirrored in both diagonals.
        Diagonals,
    }
}

impl Symmetry {
    /// The cells that are clues or blanks together with `cell`, itself included.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.row(), cell.column());
        let images: &[(usize, usize)] = match self {
            Symmetry::None => &[],
            Symmetry::Rotate => &[(8 - r, 8 - c)],
            Symmetry::Quarter => &[(c, 8 - r), (8 - r, 8 - c), (8 - c, r)],
            Symmetry::Mirror => &[(r, 8 - c)],
            Symmetry::Flip => &[(8 - r, c)],
            Symmetry::Mirrors => &[(r, 8 - c), (8 - r, c), (8 - r, 8 - c)],
            Symmetry::Diagonal => &[(c, r)],
            Symmetry::Antidiagonal => &[(8 - c, 8 - r)],
            Symmetry::Diagonals => &[(c, r), (8 - c, 8 - r), (8 - r, 8 - c)],
        };
        images.iter().map(|(r, c)| Cell::at(r * 9 + c)).chain([cell]).collect()
    }

    /// Every orbit once, in the reading order of their first cells.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        let leaders = Cell::all().filter(|&cell| self.orbit(cell).first() == Some(cell));
        leaders.map(|cell| self.orbit(cell)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::Named;

    #[test]
    fn orbits_divide_the_grid() {
        let counts = [81, 41, 21, 45, 45, 25, 45, 45, 25];
        let names = "none rotate quarter mirror flip mirrors diagonal antidiagonal diagonals";
        for ((symmetry, count), name) in Symmetry::ALL.iter().zip(counts).zip(names.split(' ')) {
            let orbits = symmetry.orbits();
            assert_eq!(symmetry.to_string(), name);
            assert_eq!(orbits.len(), count, "{name}");
            assert_eq!(orbits.iter().map(|orbit| orbit.len()).sum::<usize>(), 81, "{name}");
        }
    }
}
