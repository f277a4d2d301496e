//! The colours that go with a cover's own.

use crate::draw::scene::{BLACK, WHITE};
use crate::{Book, Colour, Style};

const GOLD: Colour = Colour([0xf6, 0xb9, 0x3b]);
const CORAL: Colour = Colour([0xe8, 0x5d, 0x3f]);
const TEAL: Colour = Colour([0x2a, 0x9d, 0x8f]);
const NAVY: Colour = Colour([0x1d, 0x35, 0x57]);
const CREAM: Colour = Colour([0xfb, 0xf5, 0xe6]);

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub own: Colour,
    /// A little lighter and a little darker than that.
    pub tint: Colour,
    pub shade: Colour,
    /// It stands out from the own one.
    pub accent: Colour,
    /// It differs from both.
    pub third: Colour,
    pub paper: Colour,
    /// For text on the paper.
    pub dark: Colour,
}

impl Palette {
    pub fn of(book: &Book) -> Palette {
        let own = book.cover.as_ref().and_then(|cover| cover.colour).unwrap_or(Colour(match book
            .style
        {
            Style::Modern => [0x1d, 0x4e, 0x89],
            Style::Classic => [0x6b, 0x1f, 0x2a],
            Style::LargePrint => [0x14, 0x53, 0x3c],
            Style::Children => [0xff, 0xc9, 0x3c],
        }));
        let (is_light, [red, green, blue]) = (own.contrast() == BLACK, own.0.map(u16::from));
        let is_red = 2 * red > 3 * green && red > blue;
        Palette {
            own,
            tint: own.mixed(WHITE, if is_light { 0.3 } else { 0.12 }),
            shade: own.mixed(BLACK, if is_light { 0.15 } else { 0.3 }),
            accent: if is_light { NAVY } else { GOLD },
            third: if is_red { TEAL } else { CORAL },
            paper: CREAM,
            dark: if is_light { NAVY } else { own.mixed(BLACK, 0.15) },
        }
    }
}
