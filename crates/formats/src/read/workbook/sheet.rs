//! A workbook's sheet as rows of fields, with the empty cells that a drawn grid needs.

use crate::read::cells::Parsed;
use crate::read::found::Found;
use crate::read::symbol::Symbol;
use crate::read::text::Text;

/// A workbook leaves out empty rows and columns, and so many of them may belong to a grid.
const MARGIN: usize = 8;
/// A wider gap between two cells of a row is shortened to this. No table needs it.
const WIDEST_GAP: usize = 256;
/// No drawn grid lies further to the right of the sheet's first column.
const WIDEST_DRAWING: usize = 40;
const SMALL_SIZES: [usize; 3] = [4, 6, 8];

/// The columns of a sheet that are in use.
#[derive(Default)]
pub(super) struct Extent {
    left: Option<usize>,
    /// The first few that hold a digit or a blank, as a drawn grid does.
    drawn: Vec<usize>,
    largest_digit: usize,
}

impl Extent {
    pub fn add(&mut self, column: usize, text: &str) {
        self.left = Some(self.left.map_or(column, |left| left.min(column)));
        if let Some(symbol) =
            Symbol::plain_field(text).filter(|_| self.drawn.len() < WIDEST_DRAWING)
        {
            self.drawn.extend((!self.drawn.contains(&column)).then_some(column));
            self.largest_digit = self.largest_digit.max(symbol.number());
        }
    }
}

/// Its place from 0, and its fields from the sheet's first column in use.
type Row = (usize, Vec<String>);

/// A sheet on its way, row by row.
pub(super) struct Sheet {
    text: Text,
    first_number: u64,
    /// The first column in use.
    left: usize,
    /// The empty fields before a row of a drawn grid, and all its fields.
    drawing: (usize, usize),
    row: Option<Row>,
    /// Adjacent rows of short fields, while they are few enough to be a small grid.
    block: Vec<Row>,
    /// The first row that has not gone on to `text`.
    next_row: usize,
    /// The most fields of a row so far, which a record of a table is filled up to.
    width: usize,
}

impl Sheet {
    pub fn new(Extent { left, drawn, largest_digit }: Extent, first_number: u64) -> Sheet {
        let left = left.unwrap_or(0);
        let ends = drawn.iter().map(|column| column + 1 - left);
        let used = ends.filter(|&used| used <= WIDEST_DRAWING).max().unwrap_or(0);
        let has_small_grids = SMALL_SIZES.contains(&used) && largest_digit <= used;
        let margin = if has_small_grids { 0 } else { left.min(MARGIN) };
        let drawing = (margin, margin + if has_small_grids { used } else { used.max(9) });
        Sheet {
            text: Text::default(),
            first_number,
            left,
            drawing,
            row: None,
            block: Vec::new(),
            next_row: 0,
            width: 0,
        }
    }

    pub fn add(&mut self, row: usize, column: usize, text: &str, found: &mut Found) {
        if let Some(last) = self.row.take_if(|(last, _)| *last != row) {
            self.end_row(last, found);
        }
        let (_, fields) = self.row.get_or_insert((row, Vec::new()));
        fields.resize(
            (column - self.left).clamp(fields.len(), fields.len() + WIDEST_GAP),
            String::new(),
        );
        fields.push(text.into());
    }

    pub fn end(mut self, found: &mut Found) {
        self.row.take().into_iter().for_each(|last| self.end_row(last, found));
        self.end_block(found);
        self.skip_to(self.next_row + MARGIN, found);
        self.text.flush(found);
    }

    fn end_row(&mut self, row: Row, found: &mut Found) {
        if !is_drawn(&row.1) || self.block.last().is_some_and(|(last, _)| last + 1 != row.0) {
            self.end_block(found);
        }
        if !is_drawn(&row.1) {
            return self.pass_on(row, found);
        }
        self.block.push(row);
        if self.block.len() > 9 {
            let first = self.block.remove(0);
            self.pass_on(first, found);
        }
    }

    /// A small puzzle would pass for the corner of a 9x9, so it goes on without any margin.
    fn end_block(&mut self, found: &mut Found) {
        let block = std::mem::take(&mut self.block);
        let Some(left) = left_of_a_small_puzzle(&block) else {
            return block.into_iter().for_each(|row| self.pass_on(row, found));
        };
        self.text.flush(found);
        for (row, fields) in &block {
            let fields: Vec<&str> = square_row(fields, left, block.len()).collect();
            self.text.fields(self.first_number + *row as u64, &fields, found);
            self.next_row = row + 1;
        }
        self.text.flush(found);
    }

    /// A row of a grid gets its margins, and a record of a table the fields of those before it.
    fn pass_on(&mut self, (row, own): Row, found: &mut Found) {
        self.skip_to(row, found);
        let mut fields: Vec<&str> = own.iter().map(String::as_str).collect();
        let (margin, width) = self.drawing;
        if is_drawn(&own) {
            fields.splice(0..0, vec![""; margin]);
            fields.resize(width.max(fields.len()), "");
        } else {
            self.width = self.width.max(fields.len().min(WIDEST_GAP));
            fields.resize(self.width.max(fields.len()), "");
        }
        self.text.fields(self.first_number + row as u64, &fields, found);
        self.next_row = row + 1;
    }

    /// Passes on the last of the empty rows before this one.
    fn skip_to(&mut self, row: usize, found: &mut Found) {
        for empty in self.next_row.max(row.saturating_sub(2 * MARGIN))..row {
            self.text.fields(self.first_number + empty as u64, &vec![""; self.drawing.1], found);
        }
    }
}

fn is_drawn(fields: &[String]) -> bool {
    fields.len() <= WIDEST_DRAWING && fields.iter().all(|field| field.chars().count() <= 2)
}

fn square_row(fields: &[String], left: usize, size: usize) -> impl Iterator<Item = &str> {
    (left..left + size).map(|column| fields.get(column).map_or("", String::as_str))
}

/// Its first column, if the rows are just one proper 4x4, 6x6 or 8x8.
fn left_of_a_small_puzzle(rows: &[Row]) -> Option<usize> {
    let size = Some(rows.len()).filter(|size| SMALL_SIZES.contains(size))?;
    let left =
        rows.iter().filter_map(|(_, row)| row.iter().position(|field| !field.is_empty())).min()?;
    let right = rows.iter().map(|(_, row)| row.len()).max()?;
    let cells =
        rows.iter().flat_map(|(_, row)| square_row(row, left, size)).map(Symbol::plain_field);
    let parsed = Parsed::new(&cells.collect::<Option<Vec<Symbol>>>()?).ok()?;
    (right - left == size && parsed.is_proper()).then_some(left)
}
