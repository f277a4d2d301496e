//! Symmetries of the pattern of clues.

use super::cell::Cell;
use super::shape::Shape;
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
    /// The indices of a cell's images, in one order for all cells. Some may be there twice.
    pub(crate) fn images(self, index: usize, shape: Shape) -> impl Iterator<Item = usize> + Clone {
        let (r, c) = (shape.cell(index).row(), shape.cell(index).column());
        let (far_r, far_c) = (shape.side() - 1 - r, shape.side() - 1 - c);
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
        let mut all = [Some(index), None, None, None];
        for (image, &(row, column)) in all[1..].iter_mut().zip(images) {
            *image = Cell::new(row, column).and_then(|cell| shape.index(cell));
        }
        all.into_iter().flatten()
    }

    /// Bit n is set if it can give n clues. The shape has up to 81 cells.
    pub(crate) fn sums_in(self, shape: Shape) -> u128 {
        self.orbits_in(shape).iter().fold(1, |sums, orbit| sums | sums << orbit.len())
    }

    /// The indices of each set of cells that are clues or blanks together, in the reading order of their
    /// first cells.
    pub(crate) fn orbits_in(self, shape: Shape) -> Vec<Vec<usize>> {
        let orbit = |first: usize| {
            let mut orbit: Vec<usize> = self.images(first, shape).collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == first).then_some(orbit)
        };
        (0..shape.count()).filter_map(orbit).collect()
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
            let orbits = symmetry.orbits_in(Shape::CLASSIC);
            assert_eq!(symmetry.to_string(), name);
            assert_eq!(orbits.len(), count, "{name}");
            assert_eq!(orbits.iter().map(|orbit| orbit.len()).sum::<usize>(), 81, "{name}");
        }
    }
}
