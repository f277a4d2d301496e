//! The game ids and the saved games of Simon Tatham's Solo.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{Spanned, has_a_size_before_a_colon};
use crate::read::cells::{Parsed, Reading};
use crate::read::decoration::pattern;
use crate::read::{Cause, LeftOut};

pub(in crate::read) const SAVED_GAME_START: &str = "SAVEFILE:41:Simon Tatham";

pub(super) fn find(line: &str) -> Vec<Spanned> {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\b((?:\d+x\d+|\d+j)[a-z0-9]*)(?::|%3[Aa])([a-z0-9_]+)((?:(?:,|%2[Cc])[a-z0-9_]+){0,3})",
        )
    });
    if has_a_size_before_a_colon(line) {
        ID.captures_iter(line).filter_map(id).collect()
    } else {
        Vec::new()
    }
}

fn id(code: Captures<'_>) -> Option<Spanned> {
    let (options, grid, start) = (&code[1], &code[2], code.get(0)?.start());
    // What follows the lists that the rules call for is the next field of a table.
    let rules = options.split('d').next()?;
    let lists = usize::from(rules.contains('j')) + 2 * usize::from(rules.contains('k'));
    let rest = code[3].replace("%2C", ",").replace("%2c", ",");
    let parts: Vec<&str> = [grid].into_iter().chain(rest.split(',').skip(1).take(lists)).collect();
    let description = parts.join(",");
    let is_an_id = description.len() >= 8 && description.contains(|c: char| c.is_ascii_digit());
    let end = if lists == 0 { code.get(2)?.end() } else { code.get(0)?.end() };
    is_an_id.then(|| (start..end, read(options, &description)))
}

fn read(options: &str, description: &str) -> Reading {
    Ok(crate::solo::read(options, description)?.into())
}

/// Each line is `KEY:LENGTH:VALUE`. Two of them are the halves of the game's id.
pub(in crate::read) fn saved_game(text: &str) -> Reading {
    let value = |key: &str| {
        let line = text.lines().find(|line| line.split(':').next().map(str::trim) == Some(key))?;
        line.splitn(3, ':').nth(2).map(str::trim)
    };
    let (Some("Solo"), Some(options), Some(description)) =
        (value("GAME"), value("CPARAMS"), value("DESC"))
    else {
        return Err(Cause::Damaged("saved game", "it holds no puzzle of Solo".into()));
    };
    Ok(Parsed { left_out: value("MOVE").map(|_| LeftOut::Entries), ..read(options, description)? })
}
