//! A page of HTML about a hunt.

use std::io;
use std::ops::Range;
use std::time::Duration;

use engine::classic::Cell;
use formats::write::{Player, clock, escape_markup};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use thousands::Separable;

use super::hunt::Hunt;
use super::leaderboard::Leader;
use super::record::{Record, Tally};
use super::settings::Settings;

const DRAWN: usize = 12;
const INK: RGBColor = RGBColor(0x00, 0x5a, 0xa0);

type Drawn<T> = Result<T, DrawingAreaErrorKind<io::Error>>;

impl Hunt {
    /// A page of HTML with its progress, its best finds and its leaderboard.
    ///
    /// ```
    /// let hunt = ninefold::Hunt::new("night", ninefold::Objective::Se);
    /// assert!(hunt.report().contains("seed night"));
    /// ```
    pub fn report(&self) -> String {
        formats::seal::markup(page(self).expect("drawing into a string cannot fail"))
    }
}

fn time(seconds: f64) -> String {
    clock(Duration::from_secs(seconds as u64))
}

fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", count.separate_with_commas(), if count == 1 { "" } else { "s" })
}

fn tallies(record: &Record) -> impl Iterator<Item = &Tally> {
    record.merged.values().chain([&record.tally])
}

fn summary(hunt: &Hunt) -> String {
    let all = || tallies(&hunt.record);
    let judged = counted(all().map(|tally| tally.judged).sum(), "puzzle");
    let rounds = counted(all().map(|tally| tally.rounds).sum(), "round");
    let time = time(all().map(|tally| tally.seconds).sum());
    let kept = hunt.kept_count().zip(hunt.record.settings.keep).map(|(count, bar)| {
        let beyond = if hunt.objective().goes_down() { "fewer" } else { "more" };
        format!(" It has kept {} of {bar} or {beyond} in finds.txt.", counted(count as u64, "find"))
    });
    format!("{judged} judged in {time} and {rounds}.{}", kept.unwrap_or_default())
}

fn page(hunt: &Hunt) -> Drawn<String> {
    let (finds, settings) = (hunt.record.finds(), &hunt.record.settings);
    let headings = Leader::details_as_text(None, settings).into_iter().map(|(heading, _)| heading);
    let points: Vec<(f64, f64)> = finds.iter().map(|find| (find.se.into(), find.score)).collect();
    Ok(format!(
        include_str!("report.html"),
        summary = summary(hunt),
        settings = escape_markup(&hunt.to_string()),
        progress = progress(&hunt.record)?,
        scatter = plot(&points, ["SE rating", "Score"], |chart| dots(chart, &points))?,
        cards = (1..=DRAWN).zip(finds).map(|(rank, find)| card(rank, find)).collect::<String>(),
        rows = (1..).zip(finds).map(|(rank, find)| row(rank, find, settings)).collect::<String>(),
        headings = headings.map(|heading| format!("<th>{heading}</th>")).collect::<String>(),
    ))
}

fn progress(record: &Record) -> Drawn<String> {
    let measure = record.settings.objective.aim().title;
    let history = &record.leaderboard.history;
    let end = tallies(record).map(|tally| tally.seconds).fold(0.0, f64::max);
    let (unit, seconds) = [("Hours", 3600.0), ("Minutes", 60.0)]
        .into_iter()
        .find(|u| end > 3.0 * u.1)
        .unwrap_or(("Seconds", 1.0));
    // Each best holds until the next.
    let until = history.iter().skip(1).map(|&(time, _)| time).chain([end]);
    let stairs: Vec<(f64, f64)> = history
        .iter()
        .zip(until)
        .flat_map(|(&(from, best), to)| [(from / seconds, best), (to / seconds, best)])
        .collect();
    let bests: Vec<(f64, f64)> = stairs.iter().copied().step_by(2).collect();
    let from_the_start = bests.iter().take(1).map(|&(_, first)| (0.0, first)).chain(stairs.clone());
    plot(&from_the_start.collect::<Vec<_>>(), [unit, measure], |chart| {
        chart.draw_series(LineSeries::new(stairs.clone(), INK.stroke_width(2)))?;
        dots(chart, &bests)
    })
}

fn dots(chart: &mut Chart<'_, '_>, points: &[(f64, f64)]) -> Drawn<()> {
    chart.draw_series(points.iter().map(|&at| Circle::new(at, 4, INK.mix(0.55).filled()))).map(drop)
}

type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

fn plot(
    points: &[(f64, f64)],
    [across, up]: [&str; 2],
    draw: impl Fn(&mut Chart<'_, '_>) -> Drawn<()>,
) -> Drawn<String> {
    let span = |of: fn(&(f64, f64)) -> f64| -> Range<f64> {
        let least = points.iter().map(of).reduce(f64::min).unwrap_or(0.0);
        let most = points.iter().map(of).fold(least, f64::max);
        let margin = (0.04 * (most - least)).max(0.1);
        (least - margin).max(0.0)..most + margin
    };
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (520, 330)).into_drawing_area();
        let mut builder = ChartBuilder::on(&area);
        builder.margin(12).x_label_area_size(44).y_label_area_size(72);
        let mut chart = builder.build_cartesian_2d(span(|p| p.0), span(|p| p.1))?;
        let label = |value: &f64| ((value * 100.0).round() / 100.0).to_string();
        // No depth lies between two whole numbers.
        let are_whole = points.iter().all(|point| point.1.fract() == 0.0);
        let label_up = |value: &f64| match label(value) {
            text if are_whole && text.contains('.') => String::new(),
            text => text,
        };
        (chart
            .configure_mesh()
            .x_desc(across)
            .y_desc(up)
            .x_labels(7)
            .y_labels(7)
            .max_light_lines(0))
        .label_style(("sans-serif", 16))
        .x_label_formatter(&label)
        .y_label_formatter(&label_up)
        .draw()?;
        draw(&mut chart)?;
        area.present()?;
    }
    Ok(svg)
}

fn buttons(find: &Leader) -> String {
    // A page that came without HTTPS has no clipboard.
    const COPY: &str = "(async () => navigator.clipboard.writeText(value))()\
        .then(() => textContent = 'Copied', () => prompt('Copy this line:', value))";
    let (line, link) =
        (find.puzzle, Player::default().link(&find.puzzle.into()).unwrap_or_default());
    format!("<button value=\"{line}\" onclick=\"{COPY}\">Copy</button> <a href=\"{link}\">Play</a>")
}

fn card(rank: usize, find: &Leader) -> String {
    let cell = |cell: Cell| {
        format!("<i>{}</i>", find.puzzle.get(cell).map_or(String::new(), |digit| digit.to_string()))
    };
    format!(
        "<figure><figcaption><b>No. {rank}</b> {}</figcaption><div class=\"grid\">{}</div><p>{}</p></figure>\n",
        find.find().measures(),
        Cell::all().map(cell).collect::<String>(),
        buttons(find),
    )
}

fn row(rank: usize, find: &Leader, settings: &Settings) -> String {
    let first = [rank.to_string(), format!("{:.1}", find.score), find.se.to_string()];
    let details = Leader::details_as_text(Some(find), settings).into_iter().map(|(_, text)| text);
    let last = [
        find.puzzle.clues().to_string(),
        time(find.seconds),
        find.origin.to_string(),
        escape_markup(&find.seed),
        buttons(find),
        format!("<code>{}</code>", find.puzzle),
    ];
    let columns = first.into_iter().chain(details).chain(last);
    format!("<tr>{}</tr>\n", columns.map(|column| format!("<td>{column}</td>")).collect::<String>())
}
