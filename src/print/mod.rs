//! Puzzles on paper. The layout makes a scene of lines and glyphs, which PDF and SVG both draw.
//!
//! Lengths are in points, from the top left corner.

mod card;
mod fonts;
mod front;
mod grid;
mod language;
mod pages;
mod paper;
mod pdf;
mod plan;
mod scene;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use language::Language;
pub(crate) use paper::Paper;

use crate::logic::{Level, Se};
use crate::solve::Puzzle;
use crate::write::Player;
use fonts::Fonts;
use pages::Pages;
use plan::{Part, Plan};
use text::Typesetter;

const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;
/// No printer is asked for smaller type.
const SMALLEST_TYPE: f32 = 7.0;

/// A puzzle with what its label says.
pub(crate) struct Item {
    pub puzzle: Puzzle,
    pub level: Level,
    pub name: Option<String>,
    pub id: Option<String>,
    pub score: Option<f64>,
    pub se: Option<Se>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Solutions {
    #[default]
    Back,
    Separate,
    None,
}

impl Solutions {
    pub const NAMED: [(&'static str, Solutions); 3] =
        [("back", Solutions::Back), ("separate", Solutions::Separate), ("none", Solutions::None)];
}

#[derive(Default)]
pub(crate) struct Design {
    pub paper: Paper,
    pub per_page: Option<usize>,
    /// With a title it is a book, and without one a worksheet.
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    /// At the top of each page of puzzles.
    pub heading: Option<String>,
    pub solutions: Solutions,
    pub large_print: bool,
    pub pencil_marks: bool,
    pub qr: Option<Player>,
    pub language: Language,
    /// Meet Amazon KDP's rules for an interior.
    pub kdp: bool,
    /// Font files, each with a name for messages.
    pub fonts: Vec<(String, Vec<u8>)>,
}

/// Why nothing can be printed, and what to do about it.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PrintError(String);

pub(crate) struct Printed {
    pub main: Vec<u8>,
    pub pages: usize,
    /// Only for [`Solutions::Separate`].
    pub solutions: Option<Vec<u8>>,
}

impl Design {
    fn fonts_for(&self, items: &[Item]) -> Result<Fonts, PrintError> {
        let own = [&self.title, &self.subtitle, &self.author, &self.heading];
        let texts = own.into_iter().chain(items.iter().map(|item| &item.name)).flatten();
        Fonts::covering(texts.map(String::as_str), &self.fonts)
    }
}

/// `progress` hears of each page that is drawn, and of how many there are.
pub(crate) fn pdf(
    design: &Design,
    items: &[Item],
    progress: impl Fn(usize, usize),
) -> Result<Printed, PrintError> {
    let fonts = design.fonts_for(items)?;
    let typesetter = Typesetter::new(&fonts);
    let write = |part: Part| {
        let plan = Plan::new(design, items, part, &typesetter)?;
        let pages = Pages { design, items, plan: &plan, typesetter: &typesetter };
        let count = plan.pages.len();
        let scenes = (1..=count).inspect(|&number| progress(number, count)).map(|n| pages.draw(n));
        Ok((pdf::write(scenes, &fonts, design)?, count))
    };
    let (main, pages) = write(Part::Main)?;
    let solutions = (design.solutions == Solutions::Separate).then(|| write(Part::Solutions));
    Ok(Printed { main, pages, solutions: solutions.transpose()?.map(|(bytes, _)| bytes) })
}

/// One grid with its label, in outlines that need no font.
pub(crate) fn svg(design: &Design, item: &Item) -> Result<Printed, PrintError> {
    let fonts = design.fonts_for(std::slice::from_ref(item))?;
    let typesetter = Typesetter::new(&fonts);
    let write = |solved: bool| {
        let grid = if solved { item.puzzle.solution() } else { item.puzzle.givens() };
        let scene = card::Card::alone(design, item, solved).picture(&typesetter)?;
        Ok(svg::write(&scene, &fonts, &format!("Sudoku {grid}")).into_bytes())
    };
    let solutions = (design.solutions == Solutions::Separate).then(|| write(true)).transpose()?;
    Ok(Printed { main: write(false)?, pages: 1, solutions })
}
