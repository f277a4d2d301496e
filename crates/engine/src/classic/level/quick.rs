//! A puzzle's level without its steps. `Level::exhaust` is the plain twin.

use super::sheet::Sheet;
use super::singles::Singles;
use crate::classic::simd::{Kernel, Lanes};
use crate::classic::solve::Position;
use crate::scales::Level;

pub(super) struct FindLevel<'a>(pub &'a Position);

impl Kernel for FindLevel<'_> {
    type Output = Level;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Level {
        let mut singles = Singles::new(self.0);
        if singles.play::<V>(true) {
            return Level::Easy;
        } else if singles.play::<V>(false) {
            return Level::Medium;
        }
        let (mut sheet, mut level) = (Sheet::new(self.0, &singles), Level::Hard);
        loop {
            sheet.catch_up(&singles);
            if !sheet.use_hard_patterns(level == Level::Expert, &mut singles) {
                if !sheet.use_expert_patterns(&mut singles) {
                    return Level::Extreme;
                }
                level = Level::Expert;
            }
            if singles.play::<V>(false) {
                return level;
            }
        }
    }
}
