//! Counts and histograms as text.

use indicatif::HumanCount;
use ninefold::judge::{Bin, Judge, Measure, Summary};
use ninefold::{Named, Verdict};

use crate::program::words::{counted, listed};

const BAR_WIDTH: u64 = 40;

fn verdicts() -> impl Iterator<Item = Option<Verdict>> {
    Verdict::ALL.iter().copied().map(Some).chain([None])
}

fn grids(summary: &Summary) -> u64 {
    verdicts().map(|verdict| summary.with_verdict(verdict)).sum()
}

pub fn improper(summary: &Summary) -> u64 {
    grids(summary) - summary.with_verdict(Some(Verdict::Unique))
}

pub fn taken(judge: &Judge) -> Vec<Measure> {
    Measure::ALL.iter().copied().filter(|&measure| judge.takes(measure)).collect()
}

pub fn text(summary: &Summary, judge: &Judge) -> String {
    let counts =
        verdicts().map(|verdict| (Verdict::name_of(verdict), summary.with_verdict(verdict)));
    let counts = counts.filter(|&(_, count)| count > 0);
    let counts = counts.map(|(verdict, count)| format!("{} {verdict}", HumanCount(count)));
    let mut text = format!("{}: {}\n", counted(grids(summary), "grid"), listed(counts, ", "));
    if judge.has_filter() || summary.kept() < summary.with_verdict(Some(Verdict::Unique)) {
        text += &format!("{} kept by the filters\n", HumanCount(summary.kept()));
    }
    for (measure, bins) in summary.histograms(&taken(judge)) {
        text += &format!("\n{}\n{}", measure.title(), bars(&bins, summary.kept()));
    }
    text
}

fn bars(bins: &[Bin], total: u64) -> String {
    let most = bins.iter().map(|bin| bin.count).max().unwrap_or(1);
    let line = |Bin { label, count, .. }: &Bin| {
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        let (share, count) = (100.0 * *count as f64 / total as f64, HumanCount(*count).to_string());
        format!("{}\n", format!("  {label:14} {count:>10} {share:5.1}%  {bar}").trim_end())
    };
    bins.iter().map(line).collect()
}
