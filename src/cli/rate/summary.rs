//! Counts and histograms of what `rate` has seen.

use std::collections::BTreeMap;

use indicatif::HumanCount;

use super::Measure;
use super::judge::{Judge, Rated};
use crate::cli::words::counted;
use crate::logic::Level;
use crate::solve::Verdict;

const BAR_WIDTH: u64 = 40;

#[derive(Default)]
pub struct Summary {
    verdicts: [u64; 4],
    kept: u64,
    unfinished: u64,
    levels: [u64; 5],
    /// By the whole part of the rating.
    ratings: [u64; 21],
    /// By the score's power of two.
    scores: [u64; 32],
}

impl Summary {
    pub fn count(&mut self, rated: &Rated<'_>) {
        self.verdicts[rated.outcome.verdict() as usize] += 1;
        if !rated.is_wanted || rated.outcome.verdict() != Verdict::Unique {
            return;
        }
        self.kept += 1;
        rated.level.inspect(|&level| self.levels[level as usize] += 1);
        rated.score.inspect(|score| self.scores[(score.value as u32).max(1).ilog2() as usize] += 1);
        match rated.rating {
            Some(Ok(rating)) => self.ratings[usize::from(rating.se.0 / 10)] += 1,
            Some(Err(_)) => self.unfinished += 1,
            None => {}
        }
    }

    pub fn add(&mut self, other: &Summary) {
        let add = |mine: &mut [u64], theirs: &[u64]| {
            mine.iter_mut().zip(theirs).for_each(|(a, b)| *a += b)
        };
        add(&mut self.verdicts, &other.verdicts);
        add(&mut self.levels, &other.levels);
        add(&mut self.ratings, &other.ratings);
        add(&mut self.scores, &other.scores);
        self.kept += other.kept;
        self.unfinished += other.unfinished;
    }

    pub fn improper(&self) -> u64 {
        self.verdicts[1..].iter().sum()
    }

    pub fn text(&self, judge: &Judge) -> String {
        let verdicts = [Verdict::Unique, Verdict::Multiple, Verdict::Unsolvable, Verdict::Invalid];
        let counts = verdicts.iter().zip(self.verdicts).filter(|&(_, count)| count > 0);
        let counts: Vec<String> =
            counts.map(|(verdict, n)| format!("{} {verdict}", HumanCount(n))).collect();
        let mut text =
            format!("{}: {}\n", counted(self.verdicts.iter().sum(), "grid"), counts.join(", "));
        if judge.has_filter() {
            text += &format!("{} kept by the filters\n", HumanCount(self.kept));
        }
        if judge.takes(Measure::Level) {
            text += &self.histogram("Level", &self.levels, |n| Level::NAMED[n].0.into());
        }
        if judge.takes(Measure::Se) {
            text += &self.histogram("SE rating", &self.ratings, |n| format!("{n}.0 to {n}.9"));
        }
        if self.unfinished > 0 {
            text += &format!("  and {} out of time\n", HumanCount(self.unfinished));
        }
        if judge.takes(Measure::Score) {
            text += &self
                .histogram("Score", &self.scores, |n| format!("{} to {}", 1u64 << n, 2u64 << n));
        }
        text
    }

    fn histogram(&self, title: &str, counts: &[u64], label: impl Fn(usize) -> String) -> String {
        let used: BTreeMap<usize, u64> =
            counts.iter().copied().enumerate().filter(|&(_, n)| n > 0).collect();
        let (Some(&first), Some(&last)) = (used.keys().next(), used.keys().last()) else {
            return String::new();
        };
        let most = used.values().copied().max().unwrap_or(1);
        let line = |n: usize| {
            let bar = "█".repeat((counts[n] * BAR_WIDTH).div_ceil(most) as usize);
            let share = 100.0 * counts[n] as f64 / self.kept as f64;
            let line = format!(
                "  {:14} {:>10} {share:5.1}%  {bar}",
                label(n),
                HumanCount(counts[n]).to_string()
            );
            format!("{}\n", line.trim_end())
        };
        format!("\n{title}\n{}", (first..=last).map(line).collect::<String>())
    }
}
