//! The JSON of f-puzzles: a `size`, a `grid` with an object for each cell, and a key for each rule.

use engine::board::House;
use engine::{Cell, Grid, Kind, Rule};
use serde_json::{Map, Value};

use crate::read::cells::{Parsed, Reading};
use crate::read::error::quoted;
use crate::read::rules::{Key, Stated, rule_named};
use crate::read::{Cause, LeftOut};

/// These keys change nothing in a puzzle. Drawings are not among them, since they may show rules.
const NO_RULES: [&str; 11] = [
    "size",
    "grid",
    "metadata",
    "successMessage",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// Of a cell: its colours and a player's marks.
const NO_RULES_OF_A_CELL: [&str; 9] = [
    "highlightArray",
    "value",
    "given",
    "region",
    "c",
    "cArray",
    "highlight",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// The puzzle and its title, if the text is such an object.
pub(in crate::read) fn read(text: &str) -> Option<(Reading, Option<String>)> {
    let puzzle: Map<String, Value> = serde_json::from_str(text).ok()?;
    let size = usize::try_from(puzzle.get("size")?.as_u64()?).ok()?;
    let rows =
        puzzle.get("grid")?.as_array()?.iter().map(Value::as_array).collect::<Option<Vec<_>>>()?;
    let cells = rows.into_iter().flatten().map(Value::as_object).collect::<Option<Vec<_>>>()?;
    // Other programs have a `value` and nothing else for a given.
    let has = |key: &str| cells.iter().any(|cell| cell.contains_key(key));
    let title = puzzle.get("title").and_then(Value::as_str).map(String::from);
    let is_known = has("given") || has("region") || cells.iter().all(|cell| cell.is_empty());
    is_known.then(|| (with_rules(&puzzle, size, &cells), title))
}

fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false))
        && value.as_array().is_none_or(|list| !list.is_empty())
}

fn with_rules(puzzle: &Map<String, Value>, size: usize, cells: &[&Map<String, Value>]) -> Reading {
    let (mut grid, mut stated) = (givens(size, cells)?, Stated::default());
    let has = |key: &str| puzzle.get(key).is_some_and(is_set);
    for (key, value) in
        puzzle.iter().filter(|(key, value)| is_set(value) && !NO_RULES.contains(&key.as_str()))
    {
        match key.as_str() {
            "diagonal+" | "diagonal-" if has("diagonal+") && has("diagonal-") => {
                grid = grid.with(Rule::X)?
            }
            "extraregion" if are_the_windows(value, &grid) => grid = grid.with(Rule::Windoku)?,
            "killercage" => _ = stated.add(Key::Cages, key, &value.to_string()),
            _ => {
                let rule = rule_named(key).filter(|_| value == true);
                grid = grid.with(rule.ok_or_else(|| Cause::UnknownRule(quoted(key)))?)?;
            }
        }
    }
    let is_an_entry = |cell: &&Map<String, Value>| cell.contains_key("value") && !is_given(cell);
    let left_out = cells.iter().any(is_an_entry).then_some(LeftOut::Entries);
    stated.added_to(Parsed { left_out, ..grid.into() })
}

fn is_given(cell: &Map<String, Value>) -> bool {
    cell.get("given").is_some_and(is_set)
}

/// With its regions. A cell that names none keeps its box.
fn givens(size: usize, cells: &[&Map<String, Value>]) -> Result<Grid, Cause> {
    let boxes = Grid::blank(Kind::sized(size)?);
    if cells.len() != size * size {
        return Err(Cause::Damaged(
            "f-puzzles grid",
            format!("it has {} cells, not {}", cells.len(), size * size),
        ));
    }
    let is_a_rule = |(key, value): &(&String, &Value)| {
        is_set(value) && !NO_RULES_OF_A_CELL.contains(&key.as_str())
    };
    if let Some((key, _)) = cells.iter().flat_map(|cell| cell.iter()).find(is_a_rule) {
        return Err(Cause::UnknownRule(quoted(key)));
    }
    let given = |(at, cell): (usize, &&Map<String, Value>)| match cell
        .get("value")
        .filter(|_| is_given(cell))
    {
        None => Ok(0),
        Some(value) => {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            text.parse().map_err(|_| Cause::CellText(Cell::at(at, size), quoted(&text), size))
        }
    };
    let region = |(cell, &own): (&&Map<String, Value>, &u8)| {
        cell.get("region").cloned().unwrap_or(own.into())
    };
    let regions: Vec<Value> = cells.iter().zip(&boxes.regions()).map(region).collect();
    Ok(Grid::new(&cells.iter().enumerate().map(given).collect::<Result<Vec<u8>, _>>()?)?
        .with_regions(&regions)?)
}

fn are_the_windows(regions: &Value, grid: &Grid) -> bool {
    let Ok(windoku) = grid.clone().with(Rule::Windoku) else { return false };
    let regions = regions.as_array().map_or(&[][..], Vec::as_slice);
    let is_listed = |window: &House| {
        let names = window
            .members
            .iter()
            .map(|&cell| Value::from(Cell::at(cell, 9).to_string().to_uppercase()));
        let lists = regions.iter().filter_map(|region| region["cells"].as_array());
        lists
            .filter(|cells| cells.len() == 9)
            .any(|cells| names.clone().all(|name| cells.contains(&name)))
    };
    let houses = windoku.constraints().houses;
    regions.len() == 4 && houses.iter().filter(|house| house.name.word == "window").all(is_listed)
}
