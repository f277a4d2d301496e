//! The trails of one search, which keep their memory for the next.

use std::ops::{Index, IndexMut};

use super::trail::Trail;
use crate::classic::marks::Marks;
use crate::classic::unit::Literal;

pub(super) struct Trails {
    /// The first `used` belong to the current search, where `by_assumption` finds them.
    all: Vec<Trail>,
    used: u16,
    by_assumption: Vec<Option<u16>>,
}

impl Trails {
    pub fn new() -> Trails {
        Trails { all: Vec::new(), used: 0, by_assumption: vec![None; Literal::COUNT] }
    }

    pub fn clear(&mut self) {
        self.by_assumption.fill(None);
        self.used = 0;
    }

    pub fn of(&self, assumption: Literal) -> Option<u16> {
        self.by_assumption[assumption.index()]
    }

    /// Adds a trail that has only its assumption.
    pub fn begin(&mut self, marks: &Marks, assumption: Literal) -> u16 {
        let trail = self.used;
        if self.all.len() == usize::from(trail) {
            self.all.push(Trail::new(marks));
        }
        self[trail].begin(marks, assumption);
        (self.by_assumption[assumption.index()], self.used) = (Some(trail), trail + 1);
        trail
    }

    pub fn iter(&self) -> impl Iterator<Item = &Trail> {
        self.all[..self.used.into()].iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Trail> {
        self.all[..self.used.into()].iter_mut()
    }
}

impl Index<u16> for Trails {
    type Output = Trail;

    fn index(&self, trail: u16) -> &Trail {
        &self.all[usize::from(trail)]
    }
}

impl IndexMut<u16> for Trails {
    fn index_mut(&mut self, trail: u16) -> &mut Trail {
        &mut self.all[usize::from(trail)]
    }
}
