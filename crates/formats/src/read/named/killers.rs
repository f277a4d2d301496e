//! The two codes in which forums pass round killers and jigsaws. Both have an item for each cell.
//!
//! ```text
//!   SumoCueV1=22+0+0=9+3...      `=` starts a cage with its sum, and `+` joins that of an earlier cell.
//!   SumoCueV1=0J0=6J0=0J1...     With no `+`, the numbers are givens. `J` tells the region.
//!   3x3::k:5632:5632:2307:...    Each number is 256 times the cage's sum, plus the cage's label.
//! ```

use std::sync::LazyLock;

use engine::{Cage, Cell, Grid, Rule};
use regex_lite::Regex;

use super::Spanned;
use crate::read::Cause;
use crate::read::cells::Reading;
use crate::read::decoration::pattern;
use crate::read::error::quoted;

const SUMOCUE: &str = "SumoCueV1";

pub(super) fn find(line: &str) -> Vec<Spanned> {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"{SUMOCUE}=[\w=+]*|\b\dx\d:[a-z]*:k:[\w:]*")));
    if !line.contains(SUMOCUE) && !line.contains(":k:") {
        return Vec::new();
    }
    let read =
        |code: &str| code.strip_prefix(SUMOCUE).map_or_else(|| numbered_cages(code), sumocue);
    CODE.find_iter(line).map(|code| (code.range(), read(code.as_str()))).collect()
}

fn sumocue(code: &str) -> Reading {
    let damaged =
        |item: &str| Cause::Damaged("SumoCue code", format!("{} is no cell", quoted(item)));
    let signs = code.matches(['=', '+']);
    let (mut labels, mut numbers, mut regions) = (Vec::new(), Vec::<u16>::new(), Vec::new());
    for (sign, item) in signs.zip(code.split(['=', '+']).skip(1)) {
        let (number, region) =
            item.split_once('J').map_or((item, None), |(n, region)| (n, Some(region)));
        let number: u16 = number.parse().map_err(|_| damaged(item))?;
        let first =
            if sign == "+" { labels.get(usize::from(number)).copied() } else { Some(labels.len()) };
        labels.push(first.ok_or_else(|| damaged(item))?);
        numbers.push(number);
        regions.extend(region);
    }
    let grid = match code.contains('+') {
        true => killer(&labels, |first| numbers[first])?,
        false => Grid::new(&Vec::from_iter(numbers.iter().map(|&number| number.min(255) as u8)))?,
    };
    Ok(if regions.is_empty() { grid } else { grid.with_regions(&regions)? }.into())
}

fn numbered_cages(code: &str) -> Reading {
    let parts: Vec<&str> = code.trim_end_matches(':').split(':').collect();
    let damaged =
        |item: &str| Cause::Damaged("killer's code", format!("{} is no cell", quoted(item)));
    let number = |item: &&str| item.parse::<u16>().map_err(|_| damaged(item));
    let numbers: Vec<u16> = parts[3..].iter().map(number).collect::<Result<_, _>>()?;
    let grid = killer(&numbers, |number| number / 256)?;
    match parts[1] {
        "" => Ok(grid.into()),
        "d" => Ok(grid.with(Rule::X)?.into()),
        flags => Err(Cause::UnknownRule(quoted(flags))),
    }
}

/// Cells with one label are a cage, unless its sum is 0.
fn killer<T: Copy + PartialEq>(labels: &[T], sum_of: impl Fn(T) -> u16) -> Result<Grid, Cause> {
    let grid = Grid::new(&vec![0; labels.len()])?;
    let (size, cells) = (grid.size(), || 0..labels.len());
    let cage = |first: usize| Cage {
        cells: cells()
            .filter(|&cell| labels[cell] == labels[first])
            .map(|cell| Cell::at(cell, size))
            .collect(),
        sum: sum_of(labels[first]),
    };
    let firsts = cells().filter(|&cell| !labels[..cell].contains(&labels[cell]));
    Ok(grid.with_cages(firsts.map(cage).filter(|cage| cage.sum > 0).collect())?)
}
