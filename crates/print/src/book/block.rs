//! A puzzle as a piece of someone else's page.

use serde::{Deserialize, Serialize};

use super::typed;
use crate::Length;

/// Makes each puzzle a block of its own, with no margin, to be placed in a paper's page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = super::flag::BLOCK))]
pub struct Block {
    /// Of the whole block, like 100mm, which is the default.
    #[cfg_attr(feature = "cli", arg(id = "block_width", long = "block", value_name = "WIDTH"))]
    #[serde(deserialize_with = "typed::parsed")]
    pub width: Option<Length>,
    /// The lines between cells. By default 0.5pt.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WIDTH"))]
    #[serde(deserialize_with = "typed::parsed")]
    pub thin_lines: Option<Length>,
    /// The lines round boxes. By default 1.5pt.
    #[cfg_attr(feature = "cli", arg(long, value_name = "WIDTH"))]
    #[serde(deserialize_with = "typed::parsed")]
    pub thick_lines: Option<Length>,
}
