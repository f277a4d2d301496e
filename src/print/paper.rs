//! Paper sizes.

use std::str::FromStr;

use super::{INCH, MM};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Paper {
    pub const SIX_BY_NINE: Paper = Paper { width: 6.0 * INCH, height: 9.0 * INCH };
}

impl Default for Paper {
    fn default() -> Paper {
        Paper { width: 210.0 * MM, height: 297.0 * MM }
    }
}

impl FromStr for Paper {
    type Err = &'static str;

    /// A name, or width by height in inches unless `mm`, `cm` or `pt` follows.
    fn from_str(text: &str) -> Result<Paper, &'static str> {
        let text = text.to_lowercase().replace(' ', "");
        let text = match text.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "b5" => "176x250mm",
            "letter" => "8.5x11",
            "legal" => "8.5x14",
            size => size,
        };
        let units = [("mm", MM), ("cm", 10.0 * MM), ("pt", 1.0), ("in", INCH), ("", INCH)];
        let (name, unit) =
            units.into_iter().find(|(name, _)| text.ends_with(name)).unwrap_or(units[4]);
        let length = |part: &str| part.strip_suffix(name).unwrap_or(part).parse::<f32>().ok();
        let sides = text.split_once(['x', '×']).and_then(|(w, h)| Some([length(w)?, length(h)?]));
        let sides = sides.ok_or("write a4, a5, letter, 6x9 (inches) or 170x240mm")?;
        let [width, height] = sides.map(|side| side * unit);
        if [width, height].iter().all(|side| (INCH..=60.0 * INCH).contains(side)) {
            Ok(Paper { width, height })
        } else {
            Err("a side must be from 1 to 60 inches; for millimetres, write 170x240mm")
        }
    }
}
