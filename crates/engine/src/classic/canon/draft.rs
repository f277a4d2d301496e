//! A transformation that is settled for the first few rows of the form.

use super::form::{Form, IN_ORDER, NewRow, Places, UNNAMED};
use crate::classic::simd::set_bits;

#[derive(Clone, Copy)]
pub(super) struct Draft {
    /// The source columns in their new order.
    columns: Places,
    /// By digit, padded so that an index needs no check.
    names: [u8; 16],
    /// One bit for each of the 18 lines that it has yet to take.
    lines_left: u32,
}

impl Draft {
    /// View 0 takes its lines from the rows, and view 1 from the columns.
    pub fn blank(view: usize) -> Draft {
        let mut names = [UNNAMED; 16];
        names[0] = 0;
        Draft { columns: IN_ORDER, names, lines_left: 0o777 << (9 * view) }
    }

    /// A draft whose first row is a full line, with its columns in the order given.
    pub fn of_full_line(number: usize, line: &[u8; 9], columns: Places) -> Draft {
        let row = NewRow { new_digits: 0o777, first_name: 1 };
        Draft::blank(number / 9).taking(number, line, columns, &row)
    }

    /// The lines that may come next: those of a band that is begun, or else all.
    pub fn next_lines(&self, is_a_new_band: bool) -> u32 {
        let left = self.lines_left;
        let whole_bands = (left & left >> 1 & left >> 2 & 0o111_111) * 7;
        if is_a_new_band { left } else { left & !whole_bands }
    }

    /// What `cell` makes of each place's name and source column.
    #[inline(always)]
    fn cells(&self, line: &[u8; 9], cell: impl Fn(u64, u64) -> u64) -> Places<u64> {
        let mut cells = [[0; 3]; 3];
        for (own, &column) in cells.as_flattened_mut().iter_mut().zip(self.columns.as_flattened()) {
            let name = self.names[usize::from(line[usize::from(column)] % 16)];
            *own = cell(name.into(), column.into());
        }
        cells
    }

    /// The least that the line can be made, four bits a cell.
    #[inline(always)]
    pub fn key(&self, line: &[u8; 9], form: &Form) -> u64 {
        let [left, middle, right] = form.sorted(self.cells(line, |name, _| name), 4);
        left << 24 | middle << 12 | right
    }

    /// One order of the columns that gives the key.
    #[inline(always)]
    pub fn best_columns(&self, line: &[u8; 9], form: &Form) -> Places {
        if !form.has_a_choice() {
            return self.columns;
        }
        // Each sort key carries its columns in its low bits.
        let [a, b, c] = form.sorted(self.cells(line, |name, column| name << 24 | column), 8);
        let columns = |stack: u64| [(stack >> 16) as u8, (stack >> 8) as u8, stack as u8];
        [columns(a), columns(b), columns(c)]
    }

    #[inline(always)]
    pub fn taking(mut self, number: usize, line: &[u8; 9], columns: Places, row: &NewRow) -> Draft {
        (self.columns, self.lines_left) = (columns, self.lines_left & !(1 << number));
        for (place, name) in set_bits(row.new_digits).zip(row.first_name..) {
            self.names[usize::from(line[usize::from(columns.as_flattened()[place])] % 16)] = name;
        }
        self
    }
}
