//! Public values read back from their text and from their serde form.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ninefold::judge::{Judge, Measure};
use ninefold::write::{Format, Player};
use ninefold::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

fn reads_back<T>(text: &str) -> String
where
    T: FromStr<Err: Debug> + Display + Serialize + DeserializeOwned + PartialEq + Debug,
{
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    stored(&value)
}

fn names_read_back<T>()
where
    T: Named + FromStr<Err = ParseNameError> + Display + Serialize + DeserializeOwned,
    T: PartialEq + Debug,
{
    for &value in T::ALL {
        assert_eq!(reads_back::<T>(value.name()), format!("\"{value}\""));
        assert_eq!(value.name().to_uppercase().parse(), Ok(value));
    }
    assert!("nonsense".parse::<T>().unwrap_err().to_string().contains(T::ALL[0].name()));
}

#[test]
fn names() {
    names_read_back::<Level>();
    names_read_back::<Symmetry>();
    names_read_back::<Technique>();
    names_read_back::<Verdict>();
    names_read_back::<Weights>();
    names_read_back::<Objective>();
    names_read_back::<Measure>();
    names_read_back::<Format>();
    reads_back::<Player>("sudokuwiki");
    reads_back::<Player>("https://school.example/sudoku/");
}

#[test]
fn places_count_from_one() {
    assert_eq!(reads_back::<Digit>("7"), "7");
    assert_eq!(reads_back::<Cell>("r1c9"), "[1,9]");
    assert_eq!(reads_back::<Candidate>("(5)r2c3"), "[2,3,5]");
    assert!(
        ["[0,1]", "[1,26]", "[1]"].iter().all(|json| serde_json::from_str::<Cell>(json).is_err())
    );
}

#[test]
fn requests_and_results() {
    reads_back::<PuzzleId>("class-4b:hard+none+clues24-26:7");
    let id: PuzzleId = "7:any+se7.0-8.0:1".parse().unwrap();
    let puzzle = id.puzzle().unwrap();
    reads_back::<Puzzle>(&puzzle.to_string());
    assert!(serde_json::from_value::<Puzzle>(Grid::EMPTY.to_string().into()).is_err());
    stored(&(id.recipe, Judge::default(), rate(&puzzle), score(&puzzle, Weights::default())));
    stored(&Explainer::new().explain(&puzzle));
}
