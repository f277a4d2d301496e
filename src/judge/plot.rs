//! A summary as a picture.

use formats::write::escape_markup;
use thousands::Separable;

use super::{Bin, Measure, Summary};

const WIDTH: u64 = 640;
const LINE: u64 = 22;
const MARGIN: u64 = 20;
const BARS_START: u64 = 160;
const LONGEST_BAR: u64 = 320;

impl Summary {
    /// An SVG picture with a histogram for each of the measures that has one.
    ///
    /// ```
    /// use ninefold::judge::{Judge, Summary};
    ///
    /// let (judge, mut summary) = (Judge::default(), Summary::default());
    /// summary.count(&judge.judge(&[".1....2..3....3.".parse()?], ninefold::Monitor::NONE)?[0]);
    /// assert!(summary.plot(&judge.measures).contains(">Level<"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plot(&self, measures: &[Measure]) -> String {
        let puzzles = if self.kept() == 1 { "puzzle" } else { "puzzles" };
        let title = format!("{} {puzzles}", self.kept().separate_with_commas());
        let mut lines = vec![heading(&title, 18)];
        for (measure, bins) in self.histograms(measures) {
            let most = bins.iter().map(|bin| bin.count).max().unwrap_or(1);
            lines.extend([String::new(), heading(measure.title(), 14)]);
            lines.extend(bins.iter().map(|bin| bar(bin, most, self.kept())));
        }
        let height = LINE * lines.len() as u64 + 2 * MARGIN;
        let placed = |(n, line): (u64, String)| {
            format!("<g transform=\"translate(0 {})\">{line}</g>\n", MARGIN + LINE * n)
        };
        formats::seal::markup(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" font-family=\"sans-serif\" font-size=\"13\">\n\
             <title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
            (0..).zip(lines).map(placed).collect::<String>()
        ))
    }
}

fn heading(text: &str, size: u8) -> String {
    format!("<text x=\"{MARGIN}\" y=\"14\" font-size=\"{size}\" font-weight=\"bold\">{text}</text>")
}

fn bar(Bin { label, count }: &Bin, most: u64, total: u64) -> String {
    let (length, share) = ((count * LONGEST_BAR).div_ceil(most), *count as f64 / total as f64);
    format!(
        "<text x=\"{}\" y=\"14\" text-anchor=\"end\">{}</text>\
         <rect x=\"{BARS_START}\" y=\"1\" width=\"{length}\" height=\"17\" fill=\"#005aa0\"/>\
         <text x=\"{}\" y=\"14\" fill=\"#444\">{} ({:.1}%)</text>",
        BARS_START - 8,
        escape_markup(label),
        BARS_START + length + 6,
        count.separate_with_commas(),
        100.0 * share,
    )
}
