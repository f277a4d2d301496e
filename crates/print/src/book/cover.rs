//! What is asked of a cover.

use std::fmt;
use std::str::FromStr;

use engine::{ParseNameError, named, serde_as_text};
use serde::{Deserialize, Serialize};

use super::Attachment;

/// The wrap-round cover.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = super::flag::COVER))]
pub struct Cover {
    /// By default bold, or label in the classic style and mosaic in the children's.
    #[cfg_attr(feature = "cli", arg(long = "cover-design", requires = "cover", ignore_case = true, value_parser = super::flag::named::<Design>()))]
    pub design: Option<Design>,
    /// A name like teal, or like '#1d4e89'. By default the style's.
    #[serde(alias = "color")]
    #[cfg_attr(
        feature = "cli",
        arg(long = "cover-colour", alias = "cover-color", requires = "cover")
    )]
    pub colour: Option<Colour>,
    /// The text on the back. Its line breaks are kept, and long lines wrap.
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", requires = "cover"))]
    pub blurb: Option<String>,
    /// A JPEG or PNG of 300 dpi or more. It is cropped to fill the front.
    #[cfg_attr(
        feature = "cli",
        arg(long = "cover-picture", value_name = "FILE", requires = "cover")
    )]
    pub picture: Option<Attachment>,
    /// The picture has its own lettering, so none is put over it.
    #[cfg_attr(feature = "cli", arg(long, requires = "picture"))]
    pub picture_only: bool,
    /// The picture fills the back and the spine too.
    #[cfg_attr(feature = "cli", arg(long, requires = "picture"))]
    pub picture_wraps: bool,
}

named! {
    /// The artwork of a [`Cover`], and where its lettering stands.
    #[non_exhaustive]
    pub enum Design {
        /// A large title above a tilted grid.
        Bold,
        /// Tiles in several colours above the title.
        Mosaic,
        /// A label on patterned paper.
        Label,
    }
}

/// A colour. It parses from a name like `teal` or from `#1d4e89`, as in CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub(crate) [u8; 3]);

impl FromStr for Colour {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Colour, ParseNameError> {
        match csscolorparser::parse(&text.replace(' ', "")).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, u8::MAX]) => Ok(Colour([red, green, blue])),
            _ => Err(ParseNameError::new(text, "a solid colour, like teal or #1d4e89")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

serde_as_text!(Colour);
