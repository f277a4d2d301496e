//! A puzzle as a block for someone else's page, with the solution of the day before.

use super::card::Card;
use super::grid::DIGIT_SHARE;
use super::words;
use crate::draw::scene::{Rect, Scene};
use crate::draw::text::{LEFT, Text, Typesetter};
use crate::{Book, Item, Length, MM, PrintError, SMALLEST_TYPE, Yesterday};

const USUAL_WIDTH: f32 = 100.0 * MM;
const GAP: f32 = 3.5 * MM;
/// The share of the width that a solution takes beside the puzzle, if its digits are large enough.
const SOLUTION_SHARE: f32 = 0.3;
/// Papers go below what a book has, for a solution and for a puzzle.
const SMALLEST_DIGITS: f32 = 5.0;
const SMALLEST_CELL: f32 = 4.0 * MM;

/// Its width is exact. So that a paper can keep a place free, the grid has the same side on a day without a solution.
pub(crate) fn draw(
    book: &Book,
    item: &Item,
    solved: bool,
    has_labels: bool,
    typesetter: &Typesetter<'_>,
) -> Result<Scene, PrintError> {
    let width =
        book.block.as_ref().and_then(|block| block.width).map_or(USUAL_WIDTH, Length::points);
    let place = book.yesterday().filter(|_| has_labels && !solved);
    let (yesterday, is_beside) =
        (item.yesterdays(book).filter(|_| place.is_some()), place == Some(Yesterday::Beside));
    let cells = |item: &Item| item.kind().shape().side() as f32;
    let least_solution = yesterday.as_ref().map_or(9.0, |(item, _)| cells(item).max(9.0))
        * SMALLEST_DIGITS
        / DIGIT_SHARE
        + 1.5;
    let small = least_solution.max(SOLUTION_SHARE * width * if is_beside { 1.0 } else { 1.5 });
    let side = if is_beside { width - small - GAP } else { width };
    let least = cells(item)
        * SMALLEST_CELL
        * if item.kind().needs_numbers() || item.pencil_marks { 1.7 } else { 1.0 };
    if side < least || small > width {
        let needed = match is_beside {
            true => (least + GAP + least_solution).max((least + GAP) / (1.0 - SOLUTION_SHARE)),
            false => least.max(least_solution),
        };
        return Err(PrintError::BlockTooNarrow((needed / MM).ceil(), is_beside));
    }

    let (card, mut shapes) = (Card::alone(book, item, solved, has_labels), Vec::new());
    let mut height = card.draw(Rect::square(0.0, 0.0, side), typesetter, &mut shapes)?;
    let end = card.grid_end(side, typesetter);
    let mut spare = Rect { x: side + GAP, y: end - side, width: small, height: side };
    if let Some((item, label)) = &yesterday {
        let card = Card::solved(book, item, [Text::new(label, 0.0), Text::default()]).in_a_block();
        let own = card.height(small, typesetter);
        let (x, y) =
            if is_beside { (spare.x, (end - own).max(0.0)) } else { (0.0, height + GAP / 2.0) };
        height = height.max(y + card.draw(Rect::square(x, y, small), typesetter, &mut shapes)?);
        spare.height -= own + GAP / 2.0;
    }
    // Other kinds have their rules above the grid.
    if is_beside
        && words::unusual_rules(item.puzzle.givens(), &item.symbols, book.language).is_empty()
    {
        let rule = Text::new(
            words::rules_of(item.puzzle.givens(), book.language),
            SMALLEST_TYPE.max(small / 11.0),
        );
        typesetter
            .fit_within(&rule, spare.width, spare.height)
            .into_iter()
            .for_each(|rule| rule.draw(spare, LEFT, &mut shapes));
    }
    Ok(Scene { width, height, shapes })
}
