//! ninefold's own line for a puzzle with its size and rules, like `sudoku6x6+x:...`.

use std::sync::LazyLock;

use engine::{Grid, Kind, LINE_START, Rule};
use percent_encoding::percent_decode_str;
use regex_lite::Regex;

use super::{Spanned, has_a_size_before_a_colon};
use crate::read::Cause;
use crate::read::cells::Reading;
use crate::read::decoration::pattern;
use crate::read::error::quoted;

pub(super) fn find(line: &str) -> Vec<Spanned> {
    // In a link, the colon and the plus may be escaped.
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"(?i)\b{LINE_START}\d+x\d+(?:[\w+-]|%2B)*(?::|%3A)(?:[\w.:*-]|%3A)*[\w.]"
        ))
    });
    if !has_a_size_before_a_colon(line) {
        return Vec::new();
    }
    let code = |code: regex_lite::Match<'_>| {
        (code.range(), read(&percent_decode_str(code.as_str()).decode_utf8_lossy()))
    };
    LINE.find_iter(line).map(code).collect()
}

fn read(code: &str) -> Reading {
    let (head, rest) = code[LINE_START.len()..].split_once(':').unwrap_or_default();
    let head = head.to_lowercase();
    if let Some(unknown) = head.split('+').skip(1).find(|name| name.parse::<Rule>().is_err()) {
        return Err(Cause::UnknownRule(quoted(unknown)));
    }
    head.split('x').next().and_then(|size| size.parse().ok()).map(Kind::sized).transpose()?;
    Ok(format!("{LINE_START}{head}:{rest}").parse::<Grid>()?.into())
}
