//! Plain cells that make a grid of another size, on one line or in rows.

pub(in crate::read) use super::symbols::Symbol;
use super::symbols::{symbols, values};
use super::{Doubt, Variant};
use crate::read::found::Hit;
use crate::read::{Cause, LeftOut};
use crate::solve::Puzzle;
use crate::variant::{Grid, Kind};

pub(in crate::read) fn is_a_size(count: usize) -> bool {
    count != 9 && Kind::SIZES.contains(&count)
}

fn is_a_square(count: usize) -> bool {
    is_a_size(count.isqrt()) && count.isqrt().pow(2) == count
}

/// Whether the digits could stand at these places of a 9x9.
fn fit_a_classic(values: &[u8], place_of: impl Fn(usize) -> usize) -> bool {
    let mut classic = [0; 81];
    values.iter().take(81).enumerate().for_each(|(n, &value)| classic[place_of(n)] = value);
    let grid = values.iter().all(|&value| value <= 9).then(|| crate::Grid::from_values(classic));
    grid.is_some_and(|grid| {
        grid.clashes().is_empty() && (values.len() < 81 || grid.clues() >= Puzzle::FEWEST_CLUES)
    })
}

/// Nothing unless the symbols are those of their square's size. `are_rows` tells how they were set out.
pub(in crate::read) fn grid(line: u64, symbols: &[Symbol], are_rows: bool) -> Option<Hit> {
    let (values, is_renamed) = values(symbols);
    let grid = Grid::new(values).ok().filter(|grid| grid.size() != 9)?;
    let (size, values) = (grid.size(), grid.values());
    let may_be_classic = match size {
        _ if is_renamed || are_rows && size != 8 || values.iter().any(|&value| value > 9) => None,
        // A sheet loses an empty last row and column.
        _ if are_rows => Some(fit_a_classic(values, |n| n / 8 * 9 + n % 8)),
        _ => Some(
            fit_a_classic(values, |n| n)
                || fit_a_classic(values, |n| n + 81 - values.len().min(81)),
        ),
    };
    let doubt = may_be_classic
        .map_or(Doubt::None, |fits| if fits { Doubt::ByShapeAndDigits } else { Doubt::ByShape });
    let (variant, left_out) =
        (Some(Box::new(Variant { grid, doubt })), is_renamed.then_some(LeftOut::Symbols));
    Some(Hit { variant, left_out, ..Hit::error(line, Cause::OtherSize(size)) })
}

/// A line that is all cells, or has them as one word beside a name or a solution.
pub(in crate::read) fn on_a_line(number: u64, line: &str) -> Option<Hit> {
    let (line, comment) = line.split_once(" #").unwrap_or((line, ""));
    let read = |text: &str| {
        let symbols = symbols(text, is_a_square)?;
        let (has_digit, has_dot) =
            (!symbols.iter().all(|symbol| symbol.is_blank()), symbols.contains(&Symbol::Blank));
        if !has_digit && symbols.len() <= 81 {
            return None;
        }
        let hit = grid(number, &symbols, false)?;
        // Without a dot, a number or a word would do, such as a date with its time.
        let is_sound = || hit.variant.as_ref().is_some_and(|variant| !variant.grid.has_clashes());
        (has_dot || symbols.len() > 16 || is_sound()).then_some(hit)
    };
    if let Some(hit) = read(line) {
        return Some(Hit {
            may_be_a_solution: !comment.is_empty() || line.contains(' '),
            ..hit.named(Some(comment))
        });
    }
    let words = || line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let (length, hit) = words()
        .take(8)
        .filter(|word| is_a_square(word.len()))
        .find_map(|word| Some((word.len(), read(word)?)))?;
    let name = words().filter(|word| word.len() != length).collect::<Vec<&str>>().join(" ");
    Some(hit.named(Some(if comment.is_empty() { &name } else { comment })))
}

/// The cells of a line that may be a row of another size.
pub(in crate::read) fn row(line: &str) -> Option<Vec<Symbol>> {
    symbols(
        [" #", " //"].iter().fold(line, |line, sign| line.split(sign).next().unwrap_or(line)),
        is_a_size,
    )
}

/// Rows of 16 cells are whole 4x4 grids if most of them have nothing over 4. Among others, a row with
/// hardly a digit tells nothing.
pub(in crate::read) fn are_small_puzzles<'a>(
    rows: impl ExactSizeIterator<Item = &'a [Symbol]>,
) -> bool {
    let count = rows.len();
    let is_small = |row: &&[Symbol]| {
        row.len() == 16
            && row.iter().all(|symbol| symbol.fits(4))
            && (count == 1 || row.iter().filter(|symbol| !symbol.is_blank()).count() >= 3)
    };
    2 * rows.filter(is_small).count() > count
}
