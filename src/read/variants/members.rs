//! Rules among the members of a record, or the columns of a table.

use serde_json::Value;

use crate::read::LeftOut;
use crate::read::found::Hit;
use crate::variant::{Cage, Cell, Grid, Kind, Rule, RulesError};

/// Keys and names of rules that are not supported begin with these.
const OTHER_RULES: [&str; 17] = [
    "anti",
    "arrow",
    "consecutive",
    "disjoint",
    "evenodd",
    "extraregion",
    "greater",
    "knight",
    "kropki",
    "littlekiller",
    "nonconsecutive",
    "oddeven",
    "palindrome",
    "renban",
    "sandwich",
    "thermo",
    "whisper",
];
const NO_RULE: [&str; 11] = [
    "sudoku", "classic", "standard", "normal", "regular", "plain", "default", "none", "null",
    "and", "with",
];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Key {
    /// Its value names the rules.
    Names,
    /// Its value may name them, or be something else such as a level.
    PerhapsNames,
    Flag(Rule),
    Regions,
    Cages,
    Unsupported,
}

impl Key {
    pub fn of(key: &str) -> Option<Key> {
        // Nearly every record has these.
        if matches!(key, "puzzle" | "name" | "solution" | "id") {
            return None;
        }
        let key: String = key
            .chars()
            .take(24)
            .filter(char::is_ascii_alphanumeric)
            .map(|c| c.to_ascii_lowercase())
            .collect();
        Some(match key.strip_prefix("is").unwrap_or(&key) {
            "variant" | "variants" | "rule" | "rules" | "constraints" => Key::Names,
            "type" | "kind" | "mode" | "gametype" | "puzzletype" => Key::PerhapsNames,
            "regions" | "regionmap" | "areas" | "jigsaw" => Key::Regions,
            "cages" | "killercage" | "killercages" | "killer" => Key::Cages,
            "x" => return None,
            key if OTHER_RULES.iter().any(|rule| key.starts_with(rule)) => Key::Unsupported,
            key => Key::Flag(key.parse().ok()?),
        })
    }
}

/// For text that is no sound JSON, such as a Python dictionary, whose rules cannot be read.
pub(in crate::read) fn has_a_key_for_rules(line: &str) -> bool {
    let key_before = |colon: usize| {
        let (_, key) = line[..colon].strip_suffix(['"', '\''])?.rsplit_once(['"', '\''])?;
        Key::of(key).filter(|&key| key != Key::PerhapsNames)
    };
    memchr::memchr_iter(b':', line.as_bytes()).any(|colon| key_before(colon).is_some())
}

#[derive(Default)]
pub(in crate::read) struct Stated {
    rules: Vec<Rule>,
    regions: Option<Vec<String>>,
    cages: Option<Value>,
    has_unknown: bool,
}

impl Stated {
    /// Takes a value as JSON or as plain text. Returns whether that was a rule's data, and so no puzzle.
    pub fn add(&mut self, key: Key, text: &str) -> bool {
        let list = text
            .trim_start()
            .starts_with(['[', '{'])
            .then(|| serde_json::from_str::<Value>(text).ok())
            .flatten();
        let word = text.trim().to_lowercase();
        match key {
            _ if ["", "null", "false", "0", "no", "none", "[]", "{}"].contains(&word.as_str()) => {}
            Key::Names | Key::PerhapsNames => self.add_names(&word, key == Key::Names),
            Key::Flag(rule) if ["true", "1", "yes"].contains(&word.as_str()) => {
                self.rules.push(rule)
            }
            Key::Regions => {
                let labels = list.map_or_else(|| Some(labels_in(text)), |list| labels_of(&list));
                self.has_unknown |= labels.is_none();
                self.regions = labels.filter(|labels| labels.len() >= 16).or(self.regions.take());
                return self.regions.is_some();
            }
            Key::Cages if list.as_ref().is_some_and(|list| cages(list, 16).is_some()) => {
                self.cages = list
            }
            Key::Cages if word == "true" => self.rules.push(Rule::Killer),
            Key::Flag(_) | Key::Cages | Key::Unsupported => self.has_unknown = true,
        }
        key == Key::Cages && self.cages.is_some()
    }

    fn add_names(&mut self, text: &str, are_surely_rules: bool) {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = words.map(|word| word.trim_start_matches("sudoku").trim_end_matches("sudoku"));
        let is_telling = |word: &&str| {
            !word.is_empty()
                && !NO_RULE.contains(word)
                && !word.starts_with(|c: char| c.is_ascii_digit())
        };
        let words: Vec<&str> = words.filter(is_telling).collect();
        match words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<Rule>>>() {
            Some(rules) => self.rules.extend(rules),
            None => {
                self.has_unknown |=
                    are_surely_rules || words.iter().any(|word| Key::of(word).is_some())
            }
        }
    }

    /// A killer needs no cells, since its cages tell the size.
    pub fn blank_killer(&self, line: u64) -> Option<Hit> {
        let list = self.cages.as_ref()?;
        let fits = |&size: &usize| {
            cages(list, size).is_some_and(|cages| {
                cages
                    .iter()
                    .flat_map(|cage| &cage.cells)
                    .all(|cell| cell.row().max(cell.column()) < size)
            })
        };
        let size = Kind::SIZES.into_iter().find(fits)?;
        Some(Hit::stating(line, Grid::new(vec![0; size * size])))
    }

    pub fn apply(&self, mut hit: Hit) -> Hit {
        if !self.rules.is_empty() || self.regions.is_some() || self.cages.is_some() {
            hit = hit.with_rules(|grid| self.added_to(grid));
        }
        let lacks = |rule: Rule| {
            self.rules.contains(&rule)
                && hit.as_variant().is_some_and(|grid| !grid.kind().has(rule))
        };
        let is_left_out = self.has_unknown
            || lacks(Rule::Killer)
            || lacks(Rule::Jigsaw) && self.regions.is_none();
        Hit { left_out: is_left_out.then_some(LeftOut::Rules).or(hit.left_out), ..hit }
    }

    fn added_to(&self, mut grid: Grid) -> Result<Grid, RulesError> {
        if let Some(labels) = &self.regions {
            grid = grid.with_regions(labels)?;
        }
        if let Some(list) = &self.cages {
            let cages = cages(list, grid.size())
                .ok_or_else(|| RulesError::Unreadable("the list of cages".into()))?;
            grid = grid.with_cages(cages)?;
        }
        self.rules
            .iter()
            .copied()
            .filter(|rule| matches!(rule, Rule::X | Rule::Windoku))
            .try_fold(grid, Grid::with)
    }
}

/// Words if they are many, and else characters.
fn labels_in(text: &str) -> Vec<String> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.len() >= 16 && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(String::from).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}

/// A label for each cell, alone or in rows, or else the cells of each region.
fn labels_of(list: &Value) -> Option<Vec<String>> {
    let items = list.as_array()?;
    let lists: Option<Vec<&Value>> =
        items.iter().map(|item| item.get("cells").or(item.is_array().then_some(item))).collect();
    if let Some(regions) = lists.and_then(|lists| cells(&lists, items.len())) {
        let mut labelled: Vec<(Cell, usize)> = regions
            .into_iter()
            .enumerate()
            .flat_map(|(n, cells)| cells.into_iter().map(move |cell| (cell, n)))
            .collect();
        labelled.sort_unstable();
        // Rows of numbers for labels name the same few cells again and again.
        if labelled.windows(2).all(|pair| pair[0].0 != pair[1].0) {
            return Some(labelled.into_iter().map(|(_, label)| label.to_string()).collect());
        }
    }
    let text = list.to_string();
    (!text.contains('{')).then(|| labels_in(&text))
}

/// A whole number, also as `12.0` or as text.
fn number(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// Each is an object with its cells and its sum, or a pair of those.
fn cages(list: &Value, size: usize) -> Option<Vec<Cage>> {
    let (mut lists, mut sums) = (Vec::new(), Vec::new());
    for cage in list.as_array()? {
        let pair = cage.as_array().filter(|pair| pair.len() == 2).into_iter().flatten();
        let named = ["sum", "total", "value", "target"].into_iter().filter_map(|key| cage.get(key));
        sums.push(u16::try_from(named.chain(pair.clone()).find_map(number)?).ok()?);
        lists.push(cage.get("cells").or(pair.clone().find(|part| part.is_array()))?);
    }
    Some(
        cells(&lists, size)?
            .into_iter()
            .zip(sums)
            .map(|(cells, sum)| Cage { cells, sum })
            .collect(),
    )
}

/// Lists of cells like `[1, 2]`, `{"row": 1, "col": 2}` or `"r1c2"`, which count from 0 if any of them
/// has a 0, or of places in reading order, which count from 0 unless the last is there.
fn cells(lists: &[&Value], size: usize) -> Option<Vec<Vec<Cell>>> {
    let numbers = |cell: &Value| -> Option<Vec<u64>> {
        let named = |keys: &[&str]| keys.iter().find_map(|&key| number(cell.get(key)?));
        match cell {
            Value::Array(pair) if pair.len() == 2 => pair.iter().map(number).collect(),
            Value::Object(_) => {
                Some(vec![named(&["row", "r", "y"])?, named(&["column", "col", "c", "x"])?])
            }
            Value::String(name) => name
                .to_lowercase()
                .strip_prefix('r')?
                .split('c')
                .map(|part| part.parse().ok())
                .collect(),
            _ => Some(vec![number(cell)?]),
        }
    };
    let lists: Vec<Vec<Vec<u64>>> = lists
        .iter()
        .map(|list| list.as_array()?.iter().map(numbers).collect())
        .collect::<Option<_>>()?;
    let has = |number: usize| lists.iter().flatten().flatten().any(|&own| own == number as u64);
    let (first_line, first_place) = (u64::from(!has(0)), u64::from(!has(0) && has(size * size)));
    let cell = |numbers: &Vec<u64>| match numbers[..] {
        [row, column] => Cell::new(
            usize::try_from(row - first_line).ok()?,
            usize::try_from(column - first_line).ok()?,
        ),
        [place] => usize::try_from(place - first_place)
            .ok()
            .and_then(|place| Cell::new(place.checked_div(size)?, place % size)),
        _ => None,
    };
    lists.iter().map(|list| list.iter().map(cell).collect()).collect()
}
