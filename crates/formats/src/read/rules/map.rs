//! Maps: squares with a label for each cell, which is that of its region or its cage.

use std::ops::Range;

/// Whether a square of labels is a map, sound or not. In a puzzle no two neighbours are alike, but
/// for blanks; in a map most cells have a neighbour like them, and no label is as common as a blank.
#[inline]
pub(in crate::read) fn is_a_map<T: PartialEq>(labels: &[T]) -> bool {
    let (count, size) = (labels.len(), labels.len().isqrt());
    if size < 4 || size * size != count {
        return false;
    }
    let is_joined = |cell: usize| {
        cell % size + 1 < size && labels[cell] == labels[cell + 1]
            || labels.get(cell + size) == Some(&labels[cell])
    };
    let mut joined = (0..count).filter(|&cell| is_joined(cell)).map(|cell| &labels[cell]);
    // A puzzle stops here, since all that it joins are blanks.
    let Some(first) = joined.next().filter(|&first| joined.clone().any(|label| label != first))
    else {
        return false;
    };
    let commonest =
        [first].into_iter().chain(joined.clone()).map(|label| occurrences(labels, label)).max();
    3 * (1 + joined.count()) >= count && commonest.is_some_and(|most| 5 * most < 2 * count)
}

fn occurrences<T: PartialEq>(labels: &[T], label: &T) -> usize {
    labels.iter().filter(|&other| other == label).count()
}

/// A map of regions has about as many labels as a row has cells. One of cages has many more, or a
/// few colours that each serve several cages.
pub(super) fn is_of_regions(labels: &[String]) -> bool {
    let size = labels.len().isqrt();
    let kinds = (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell])).count();
    kinds.abs_diff(size) <= 1 && labels.iter().all(|label| occurrences(labels, label) <= size + 2)
}

/// A word of a line that is a map, if another before it is as long.
pub(in crate::read) fn map_in(line: &str) -> Option<Range<usize>> {
    let words =
        || line.split([' ', '\t', ',', ';', ':', '|', '"', '/']).filter(|word| word.len() >= 16);
    let follows_its_like =
        |&(n, word): &(usize, &str)| words().take(n).any(|before| before.len() == word.len());
    let is_one = |word: &str| {
        word.len() <= 256
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && is_a_map(word.as_bytes())
    };
    let (_, map) =
        words().take(4).enumerate().filter(follows_its_like).find(|(_, word)| is_one(word))?;
    let start = map.as_ptr().addr() - line.as_ptr().addr();
    Some(start..start + map.len())
}

#[cfg(test)]
mod tests {
    use engine::{Level, samples};

    use super::*;

    #[test]
    fn maps_of_regions_and_of_cages_are_maps_and_puzzles_are_not() {
        for size in ["4x4", "6x6", "9x9"] {
            for puzzle in samples::variants(&format!("{size}+jigsaw+killer"), Level::Easy, 20) {
                let grid = puzzle.givens();
                assert!(is_a_map(&grid.regions()) && is_a_map(&grid.cage_numbers()), "{grid}");
                assert!(
                    !is_a_map(grid.values()) && !is_a_map(puzzle.solution().values()),
                    "{grid}"
                );
            }
        }
    }
}
