//! Neighbouring cells, and the connected shapes that they make.

/// Above, to the left, to the right and below, as far as the grid goes.
pub(super) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let (row, column) = (cell / size, cell % size);
    let (above, left) = ((row > 0).then(|| cell - size), (column > 0).then(|| cell - 1));
    let (right, below) =
        ((column + 1 < size).then_some(cell + 1), (row + 1 < size).then_some(cell + size));
    [above, left, right, below].into_iter().flatten()
}

/// For each cell, the first of all those that the pairs join it to.
pub(super) fn parts(cells: usize, joined: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut firsts: Vec<usize> = (0..cells).collect();
    let root = |firsts: &[usize], mut cell: usize| {
        while firsts[cell] != cell {
            cell = firsts[cell];
        }
        cell
    };
    for (a, b) in joined {
        let (a, b) = (root(&firsts, a), root(&firsts, b));
        firsts[a.max(b)] = a.min(b);
    }
    for cell in 0..cells {
        firsts[cell] = firsts[firsts[cell]];
    }
    firsts
}
