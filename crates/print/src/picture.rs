//! One grid as a file of its own.

use engine::Monitor;
use serde::{Deserialize, Serialize};

use crate::draw::fonts::Fonts;
use crate::draw::pdf::Pdf;
use crate::draw::text::Typesetter;
use crate::draw::{raster, svg};
use crate::layout::block;
use crate::layout::card::Card;
use crate::layout::grade::Grade;
use crate::limits::PNG_WIDTHS;
use crate::{Book, Entry, INCH, Item, PictureFormat, PrintError, Printed, Solutions, Tools};

/// How to make a picture of one grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Picture {
    /// SVG by default.
    pub format: PictureFormat,
    /// Of a PNG, by default 300. A classic grid is 104 mm wide.
    pub dpi: Option<u32>,
    /// Of a PNG in pixels, in place of `dpi`.
    pub width: Option<u32>,
    /// The grid alone, with no label and no margin.
    pub no_labels: bool,
    /// For the label of one of a series.
    pub number: Option<usize>,
}

impl Picture {
    /// Pixels to a point, for a scene of this width.
    fn scale(&self, points: f32) -> Result<f32, PrintError> {
        let scale =
            self.width.map_or(self.dpi.unwrap_or(300) as f32 / INCH, |width| width as f32 / points);
        let width = (scale * points).round() as u32;
        if PNG_WIDTHS.contains(&width) { Ok(scale) } else { Err(PrintError::PictureWidth(width)) }
    }
}

impl Book {
    /// One grid, and its solution if those are [separate](Solutions::Separate). A picture has no
    /// pages, so the paper and what depends on it play no part.
    ///
    /// ```
    /// use ninefold::print::{Book, Entry, Picture, PictureFormat};
    ///
    /// let entry = Entry::new(ninefold::Recipe::new("2027").id(1).puzzle()?);
    /// let mut picture = Picture::default();
    /// (picture.format, picture.width) = (PictureFormat::Png, Some(400));
    /// assert!(Book::default().picture(&entry, &picture, ninefold::Monitor::NONE)?.main.starts_with(b"\x89PNG"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the picture is too small or too large, a text cannot be set, or the monitor cancels it.
    pub fn picture(
        &self,
        entry: &Entry,
        picture: &Picture,
        monitor: Monitor<'_>,
    ) -> Result<Printed, PrintError> {
        let fonts = Fonts::covering(Tools::ALL.fonts, self, entry.name.as_deref().into_iter())?;
        let typesetter = Typesetter::new(&fonts);
        let mut item = Item::unrated(self, entry.clone(), Grade::of(entry, self))?;
        item.number = picture.number.unwrap_or(0);
        item.rate(self, monitor)?;
        let write = |solved: bool| {
            let scene = match self.block {
                Some(_) => block::draw(self, &item, solved, !picture.no_labels, &typesetter)?,
                None => {
                    Card::alone(self, &item, solved, !picture.no_labels).picture(&typesetter)?
                }
            };
            match picture.format {
                PictureFormat::Svg => {
                    let grid = if solved { item.puzzle.solution() } else { item.puzzle.givens() };
                    let svg =
                        svg::write(&scene, &fonts, &format!("Sudoku {grid}"), svg::FOR_PRINT)?;
                    Ok(formats::seal::markup(svg).into_bytes())
                }
                PictureFormat::Png => raster::write(&scene, &fonts, picture.scale(scene.width)?),
                PictureFormat::Pdf => {
                    let mut pdf = Pdf::new(self, &fonts, None)?;
                    pdf.add_page(&scene)?;
                    pdf.finish()
                }
            }
        };
        let solutions = (self.solutions == Solutions::Separate).then(|| write(true)).transpose()?;
        Ok(Printed { main: write(false)?, pages: 1, solutions, cover: None })
    }
}
