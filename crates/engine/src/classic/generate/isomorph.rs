//! Random isomorphs. Seeds rest on each line of this file.

use crate::classic::grid::Grid;
use crate::random::Random;

impl Random {
    /// The grid with its bands, stacks, rows, columns and digits shuffled, and perhaps transposed.
    pub fn isomorph(&mut self, grid: &Grid) -> Grid {
        let (rows, columns) = (self.line_order(), self.line_order());
        let [down, across] = self.shuffled([9, 1]);
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        self.shuffle(&mut names[1..]);
        let mut values = [0; 81];
        for (line, row) in values.chunks_exact_mut(9).zip(rows) {
            for (value, column) in line.iter_mut().zip(columns) {
                *value = names[usize::from(grid.values()[row * down + column * across])];
            }
        }
        Grid::from_values(values)
    }

    fn line_order(&mut self) -> [usize; 9] {
        let chutes = self.shuffled([0, 3, 6]).map(|at| self.shuffled([at, at + 1, at + 2]));
        std::array::from_fn(|line| chutes[line / 3][line % 3])
    }
}
