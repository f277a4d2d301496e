//! Two cases in which a removal needs no search. Both are settled without a branch, since no
//! processor can predict them.

use crate::classic::grid::{Cell, CellSet, Digit, House};
use crate::classic::solve::Puzzle;

/// The cells of any set of boxes, of rows, and of columns.
static CELLS: [[CellSet; 512]; 3] = {
    let mut cells = [[CellSet::EMPTY; 512]; 3];
    let mut entry = 0usize;
    while entry < 3 * 512 {
        let (kind, set) = (entry / 512, entry % 512);
        if set > 0 {
            let lowest = House::at(9 * kind + set.trailing_zeros() as usize).cells();
            cells[kind][set] =
                CellSet::from_bits(cells[kind][set & (set - 1)].bits() | lowest.bits());
        }
        entry += 1;
    }
    cells
};

pub(super) struct Shortcuts {
    /// For each digit, a bit for each house where it is a clue.
    houses_with: [u32; 9],
    /// For each house, a bit for each digit that is a clue there.
    digits_in: [u32; 32],
    /// The solution's digit in each blank, and 0 for a clue.
    blanks: [[u8; 9]; 9],
    /// For each digit, its column in each row and its row in each column.
    columns: [[u8; 9]; 9],
    rows: [[u8; 9]; 9],
}

impl Shortcuts {
    pub fn new(start: &Puzzle) -> Shortcuts {
        let none = [[0; 9]; 9];
        let mut new = Shortcuts {
            houses_with: [(1 << 27) - 1; 9],
            digits_in: [0x1ff; 32],
            blanks: none,
            columns: none,
            rows: none,
        };
        for row in 0..9 {
            for column in 0..9 {
                let digit = usize::from(start.solution().values()[9 * row + column] - 1);
                (new.columns[digit][row], new.rows[digit][column]) = (column as u8, row as u8);
                if start.givens().values()[9 * row + column] == 0 {
                    new.toggle(Cell::at(9 * row + column), Digit::at(digit));
                }
            }
        }
        new
    }

    /// Turns a clue into a blank, or back.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in cell.houses() {
            self.houses_with[digit.index()] ^= 1 << house.index();
            self.digits_in[house.index() % 32] ^= 1 << digit.index();
        }
        self.blanks.as_flattened_mut()[cell.index()] ^= digit.get();
    }

    /// Whether the clues make a blank a naked or a hidden single.
    #[inline(always)]
    pub fn is_single(&self, cell: Cell, digit: Digit, clues: CellSet) -> bool {
        let seen =
            cell.houses().iter().fold(0, |seen, house| seen | self.digits_in[house.index() % 32]);
        let taken = |kind: usize| {
            CELLS[kind][self.houses_with[digit.index()] as usize >> (9 * kind) & 0x1ff]
        };
        let blocked = clues.with(cell) | taken(0) | taken(1) | taken(2);
        let [a, b, c] = cell.houses().map(|house| house.cells().is_within(blocked));
        (seen | 1 << digit.index() == 0x1ff) | a | b | c
    }

    /// Whether the cell is one of four blanks, in two boxes, whose two digits could trade places.
    /// That is a second solution.
    #[inline(always)]
    pub fn is_in_blank_rectangle(&self, cell: Cell, digit: Digit) -> bool {
        let (row, column) = (cell.row(), cell.column());
        let reaches = |far_row: usize, far_column: usize| {
            let corner = self.blanks[row][far_column];
            (self.blanks[far_row][far_column] != 0)
                & (corner != 0)
                & (corner == self.blanks[far_row][column])
        };
        let mut is_found = false;
        for step in 1..3 {
            let [next_row, next_column] =
                [row, column].map(|line| line / 3 * 3 + (line + step) % 3);
            is_found |= reaches(next_row, self.columns[digit.index()][next_row].into());
            is_found |= reaches(self.rows[digit.index()][next_column].into(), next_column);
        }
        is_found
    }
}
