//! X-Wing, Swordfish and Jellyfish: a digit's places in n rows lie in n columns, or the reverse.

use super::finder::{Finder, in_each};
use super::pigeonholes::{Ways, for_each_subset};
use crate::general::layout::Layout;
use crate::general::position::Position;
use crate::general::sets::{Cells, Digits};
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::words::{Message, Phrase, all, any};

/// Some of a grid's rows, or of its columns.
#[derive(Clone, Copy, PartialEq)]
struct Lines {
    /// The house that is number 1.
    first: usize,
    numbers: Digits,
}

impl Lines {
    fn houses(self) -> impl Iterator<Item = usize> {
        self.numbers.iter().map(move |number| self.first + usize::from(number) - 1)
    }

    fn cells<const W: usize>(self, layout: &Layout<W>) -> Cells<W> {
        self.houses().map(|house| layout.houses[house].cells).collect()
    }

    /// "rows 2 and 5".
    fn name<const W: usize>(self, layout: &Layout<W>) -> Phrase {
        let (first, numbers) =
            (layout.houses[self.first].name, self.numbers.iter().map(usize::from));
        first.in_its_grid(message!(format!("houses-{}", first.word), numbers = all(numbers)))
    }
}

#[derive(PartialEq)]
struct Fish {
    digit: u8,
    base: Lines,
    cover: Lines,
}

impl<const W: usize> Proof<W> for Fish {
    fn why(&self, _: &Step<W>, position: &Position<'_, W>) -> Message {
        let (layout, Highlight { cells, digits, .. }) = (position.layout, self.highlight(position));
        let [base, cover] = [self.base, self.cover].map(|lines| lines.name(layout));
        message!(
            "fish",
            base,
            cover,
            digit = any(digits.named()),
            places = all(layout.names(cells))
        )
    }

    fn highlight(&self, position: &Position<'_, W>) -> Highlight<W> {
        let cells = position.places(self.digit, self.base.cells(position.layout));
        Highlight { houses: self.base.houses().collect(), cells, digits: Digits::only(self.digit) }
    }
}

impl<const W: usize> Finder<'_, W> {
    pub fn fish(&mut self, count: usize) {
        let (layout, places) = (self.position.layout, self.position.all_places());
        for (rows, [top, left]) in layout.parallels().step_by(2).zip(layout.shape.corners()) {
            let (columns, grid) = (rows + layout.size, layout.cells_in(rows..rows + layout.size));
            for digit in layout.digits.iter() {
                let places = places[usize::from(digit)] & grid;
                let (mut by_row, mut by_column) = (Ways::default(), Ways::default());
                for cell in places.iter().map(|cell| layout.cell(cell)) {
                    let (row, column) = (cell.row() - top + 1, cell.column() - left + 1);
                    by_row[row] = by_row[row] | Digits::only(column as u8);
                    by_column[column] = by_column[column] | Digits::only(row as u8);
                }
                for (ways, along, across) in [(&by_row, rows, columns), (&by_column, columns, rows)]
                {
                    for_each_subset(ways, count, |base, cover| {
                        let base = Lines { first: along, numbers: base };
                        let cover = Lines { first: across, numbers: cover };
                        let victims = (cover.cells(layout) - base.cells(layout)) & places;
                        self.remove(
                            Fish { digit, base, cover },
                            in_each(victims, Digits::only(digit)),
                        );
                    });
                }
            }
        }
    }
}
