//! The minlex form by trying every order of columns. It is the fast search's twin, and serves the
//! grids that repeat a digit in a line.

use super::{ORDERS, Views};
use crate::classic::grid::Grid;

pub(super) fn canonical(views: &Views) -> Grid {
    let mut least = [u8::MAX; 81];
    for view in views {
        for choice in 0..6usize.pow(4) {
            let order = |place: u32| ORDERS[choice / 6usize.pow(place) % 6];
            let source = |n: usize| 3 * order(3)[n / 3] + order(n as u32 / 3)[n % 3];
            let columns: [usize; 9] = std::array::from_fn(source);
            let rows = view.map(|row| columns.map(|column| row[column]));
            add_rows(&rows, [0; 9], 0, [0; 10], &mut least);
        }
    }
    Grid::from_values(least)
}

/// Tries each row at `position`. The rows before it equal those of `least`.
fn add_rows(
    rows: &[[u8; 9]; 9],
    mut order: [u8; 9],
    position: usize,
    names: [u8; 10],
    least: &mut [u8; 81],
) {
    if position == 9 {
        return;
    }
    let allowed: Vec<usize> = allowed_rows(&order, position).collect();
    for &row in &allowed {
        if allowed
            .iter()
            .any(|&other| other < row && other / 3 == row / 3 && rows[other] == rows[row])
        {
            continue;
        }
        let mut names = names;
        let line = rows[row].map(|value| {
            if value != 0 && names[usize::from(value)] == 0 {
                names[usize::from(value)] = names.iter().fold(0, |most, &name| name.max(most)) + 1;
            }
            names[usize::from(value)]
        });
        let (here, after) = least[9 * position..].split_at_mut(9);
        if line[..] < *here {
            here.copy_from_slice(&line);
            after.fill(u8::MAX);
        }
        if line[..] == *here {
            order[position] = row as u8;
            add_rows(rows, order, position + 1, names, least);
        }
    }
}

/// The rows that may come at `position`, after those in `order`.
fn allowed_rows(order: &[u8; 9], position: usize) -> impl Iterator<Item = usize> + use<> {
    let used = order[..position].iter().fold(0, |rows, row| rows | 1 << row);
    let reach =
        if position.is_multiple_of(3) { 0o777 } else { 0o7 << (order[position - 1] / 3 * 3) };
    crate::classic::simd::set_bits(reach & !used)
}
