//! Fits the weights of the solving time to players' times, and cross-validates them.
//!
//! Each file has a puzzle and its mean seconds on a line, and then perhaps a count of players and a label.
//!
//!     cargo run --release --example fit_minutes -- CASUAL_TIMES PRACTISED_TIMES

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use engine::classic::Effort;
use ninefold::{Pace, Position, Puzzle};

const FOLDS: usize = 10;

struct Timed {
    effort: Effort,
    seconds: f64,
    label: Option<String>,
}

fn read(path: &str) -> Result<Vec<Timed>> {
    let timed = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let position = Position::from(&words.first()?.parse::<Puzzle>().ok()?);
        let effort = engine::efforts([&position].into_iter())[0]?;
        let label = words.get(3).map(|&label| label.into());
        Some(Timed { effort, seconds: words.get(1)?.parse().ok()?, label })
    };
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| timed(line).with_context(|| format!("no puzzle and time: {line}"))).collect()
}

type Terms = [f64; 4];
/// Terms, and the seconds that they should come to.
type Row = (Terms, f64);

fn dot(terms: &[f64], weights: &[f64]) -> f64 {
    terms.iter().zip(weights).map(|(term, weight)| term * weight).sum()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Least squares of the errors' logarithms, scaled so that as many times are too long as too short.
fn fit(rows: &[Row]) -> Terms {
    let mut weights = [1.0; 4];
    // Each weight in turn moves to the best for the others.
    for n in (0..4).cycle().take(2000) {
        let (mut pull, mut stiffness) = (0.0, 0.0);
        for (terms, seconds) in rows {
            let own = dot(terms, &weights);
            pull += terms[n] / own * (seconds / own).ln();
            stiffness += (terms[n] / own).powi(2);
        }
        weights[n] = if stiffness > 0.0 { weights[n] + pull / stiffness } else { 0.0 };
    }
    let bias = median(rows.iter().map(|(terms, seconds)| dot(terms, &weights) / seconds));
    weights.map(|weight| weight / bias)
}

/// Each row's seconds by a fit that has not seen it.
fn unseen(rows: &[Row]) -> Vec<f64> {
    let without = |fold: usize| {
        let others = rows.iter().enumerate().filter(|(n, _)| n % FOLDS != fold);
        fit(&Vec::from_iter(others.map(|(_, &row)| row)))
    };
    let fits: Vec<Terms> = (0..FOLDS).map(without).collect();
    rows.iter().zip(fits.iter().cycle()).map(|((terms, _), weights)| dot(terms, weights)).collect()
}

/// Centred on 0. Ties share a rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |own: &f64| values.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}

fn report(title: &str, seconds: &[f64], all: &[Timed]) {
    let real: Vec<f64> = all.iter().map(|timed| timed.seconds).collect();
    let (a, b) = (ranks(seconds), ranks(&real));
    let spearman = dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt();
    let error = median(seconds.iter().zip(&real).map(|(own, real)| (own / real - 1.0).abs()));
    println!("  {title:16} Spearman {spearman:.3}, median error {:.1}%", 100.0 * error);
}

/// Fits all terms but the `unused` one, and says how well that and the built-in weights do.
fn study(pace: Pace, all: &[Timed], unused: usize) {
    let mut rows = Vec::from_iter(all.iter().map(|one| (one.effort.terms(), one.seconds)));
    rows.iter_mut().for_each(|(terms, _)| terms[unused] = 0.0);
    println!("{pace}: {} puzzles, weights {:.2?}", all.len(), fit(&rows));
    report("cross-validated", &unseen(&rows), all);
    report("built in", &Vec::from_iter(all.iter().map(|one| 60.0 * one.effort.minutes(pace))), all);
}

fn main() -> Result<()> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [casual, practised] = &paths[..] else {
        anyhow::bail!("name two files: the times of casual players, and those of practised ones");
    };
    let casual = read(casual)?;
    study(Pace::Casual, &casual, 1);
    study(Pace::Practised, &read(practised)?, 2);

    let mut counts: BTreeMap<&str, [usize; 6]> = BTreeMap::new();
    for Timed { effort, label, .. } in &casual {
        let stars = effort.stars().map_or(0, |stars| stars.count().into());
        label.iter().for_each(|label| counts.entry(label).or_default()[stars] += 1);
    }
    println!("puzzles of each label with no star, and with 1 to 5");
    counts.iter().for_each(|(label, counts)| println!("  {label:16} {counts:5?}"));
    Ok(())
}
