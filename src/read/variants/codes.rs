//! Lines that state their rules: ninefold's own form, Solo's game ids, and a puzzle with its map.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::is_a_map;
use crate::read::codes::pattern;
use crate::read::found::Hit;
use crate::variant::{Grid, LINE_START, RulesError};

pub(in crate::read) type Code = (Range<usize>, Result<Grid, RulesError>);

/// Each with where it stands.
pub(in crate::read) fn find(line: &str) -> Vec<Code> {
    static OWN: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"\b{LINE_START}\d+x\d+[+a-z]*:[\w.:-]*[\w.]")));
    static SOLO: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\b((?:\d+x\d+|\d+j)[a-z0-9]*)(?::|%3[Aa])([a-z0-9_]+)((?:(?:,|%2[Cc])[a-z0-9_]+){0,3})",
        )
    });
    if !may_have_a_code(line) {
        return Vec::new();
    }
    let own: Vec<Code> =
        OWN.find_iter(line).map(|code| (code.range(), code.as_str().parse())).collect();
    let solo = |code: regex_lite::Captures<'_>| {
        let (options, grid, start) = (&code[1], &code[2], code.get(0)?.start());
        // What follows the lists that the rules call for is the next field of a table.
        let rules = options.split('d').next()?;
        let lists = usize::from(rules.contains('j')) + 2 * usize::from(rules.contains('k'));
        let rest = code[3].replace("%2C", ",").replace("%2c", ",");
        let description = [grid]
            .into_iter()
            .chain(rest.split(',').skip(1).take(lists))
            .collect::<Vec<&str>>()
            .join(",");
        let is_an_id = description.len() >= 8 && description.contains(|c: char| c.is_ascii_digit());
        let end = if lists == 0 { code.get(2)?.end() } else { code.get(0)?.end() };
        is_an_id.then(|| (start..end, Grid::from_solo(options, &description)))
    };
    if own.is_empty() { SOLO.captures_iter(line).filter_map(solo).collect() } else { own }
}

/// Both have a size like `3x3` or `9j` in the word before a colon. Most lines with a colon do not.
fn may_have_a_code(line: &str) -> bool {
    const LONGEST_HEAD: usize = "16x16+x+jigsaw+killer".len();
    let bytes = line.as_bytes();
    let has_a_size = |head: &[u8]| {
        head.windows(2).any(|pair| pair[0].is_ascii_digit() && matches!(pair[1], b'x' | b'j'))
    };
    memchr::memchr2_iter(b':', b'%', bytes)
        .any(|end| has_a_size(&bytes[end.saturating_sub(LONGEST_HEAD)..end]))
}

/// A word that is a map of regions, if another before it is as long.
pub(in crate::read) fn map_in(line: &str) -> Option<Range<usize>> {
    let words =
        || line.split([' ', '\t', ',', ';', ':', '|', '"', '/']).filter(|word| word.len() >= 16);
    let follows_its_like =
        |&(n, word): &(usize, &str)| words().take(n).any(|before| before.len() == word.len());
    let (_, map) = words()
        .take(4)
        .enumerate()
        .filter(follows_its_like)
        .find(|(_, word)| is_a_map(word.as_bytes()))?;
    let start = map.as_ptr().addr() - line.as_ptr().addr();
    Some(start..start + map.len())
}

impl Hit {
    /// Its grid with more rules. One without a grid stays as it is.
    pub fn with_rules(self, add: impl FnOnce(Grid) -> Result<Grid, RulesError>) -> Hit {
        let Some(before) = self.as_variant().map(|grid| grid.into_owned()) else { return self };
        match add(before.clone()) {
            Ok(grid) if grid.classic().is_some() && grid == before => self,
            grid => Hit {
                name: self.name,
                columns: self.columns,
                left_out: self.left_out,
                ..Hit::stating(self.line, grid)
            },
        }
    }
}
