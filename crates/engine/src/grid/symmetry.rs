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
    #[doc(hidden)]
    pub fn orbit(self, cell: Cell) -> CellSet {
        self.images(cell.index(), 9).map(Cell::at).collect()
    }

    /// The images of a cell in a grid of any size, in one order for all cells. Some may be there twice.
    pub(crate) fn images(self, cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
        let (r, c) = (cell / size, cell % size);
        let (far_r, far_c) = (size - 1 - r, size - 1 - c);
        let images: &[(usize, usize)] = match self {
            Symmetry::None => &[],
            Symmetry::Rotate => &[(far_r, far_c)],
            Symmetry::Quarter => &[(c, far_r), (far_r, far_c), (far_c, r)],
            Symmetry::Mirror => &[(r, far_c)],
            Symmetry::Flip => &[(far_r, c)],
            Symmetry::Mirrors => &[(r, far_c), (far_r, c), (far_r, far_c)],
            Symmetry::Diagonal => &[(c, r)],
            Symmetry::Antidiagonal => &[(far_c, far_r)],
            Symmetry::Diagonals => &[(c, r), (far_c, far_r), (far_r, far_c)],
        };
        let mut all = [cell; 4];
        all[1..].iter_mut().zip(images).for_each(|(image, (r, c))| *image = r * size + c);
        all.into_iter().take(1 + images.len())
    }

    /// Every orbit once, in the reading order of their first cells.
    #[doc(hidden)]
    pub fn orbits(self) -> Vec<CellSet> {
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
