//! Who gets a sheet of a class set, and from which sections.

use serde::{Deserialize, Serialize};

use super::{Book, Section};
use crate::PrintError;

/// The pupils of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "this has to be a number of pupils, a list of names in quotes, or a list like [{ name = \"Ada\", group = \"red\" }]"
)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pupils {
    /// So many, who write their own names.
    Count(usize),
    /// Each is printed on a sheet.
    Names(Vec<String>),
    /// Each gets the sections of a [group](Section::group). No sheet tells its group or its grade.
    Grouped(Vec<Pupil>),
}

/// A pupil in a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pupil {
    /// Printed on the sheet.
    pub name: String,
    /// Letter case plays no part in it.
    #[serde(default, deserialize_with = "super::typed::text")]
    pub group: String,
}

fn are_one_group(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

impl Pupils {
    pub(crate) fn count(&self) -> usize {
        match self {
            Pupils::Count(count) => *count,
            Pupils::Names(names) => names.len(),
            Pupils::Grouped(pupils) => pupils.len(),
        }
    }

    pub(crate) fn name(&self, index: usize) -> Option<&str> {
        match self {
            Pupils::Count(_) => None,
            Pupils::Names(names) => names.get(index).map(String::as_str),
            Pupils::Grouped(pupils) => pupils.get(index).map(|pupil| &*pupil.name),
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        (0..).map_while(|index| self.name(index))
    }
}

impl Book {
    pub(crate) fn grouped_pupils(&self) -> &[Pupil] {
        if let Some(Pupils::Grouped(pupils)) = &self.pupils { pupils } else { &[] }
    }

    /// The indices of the pupils who get a section's puzzles. A book is for one reader.
    pub(crate) fn readers_of(&self, section: &Section) -> impl Iterator<Item = usize> {
        let (pupils, group) = (self.grouped_pupils(), section.group.clone());
        let is_in = move |&index: &usize| {
            let own = pupils.get(index).map_or("", |pupil| &pupil.group);
            group.as_ref().is_none_or(|group| are_one_group(group, own))
        };
        (0..self.pupils.as_ref().map_or(1, Pupils::count)).filter(is_in)
    }

    /// The groups of its pupils, in the order in which they first come.
    pub fn groups(&self) -> Vec<&str> {
        let mut groups: Vec<&str> = Vec::new();
        for Pupil { group, .. } in self.grouped_pupils() {
            if !group.trim().is_empty() && !groups.iter().any(|known| are_one_group(known, group)) {
                groups.push(group.trim());
            }
        }
        groups
    }

    /// Gives each group of its pupils sections of its own, like those that are for no group. A list like
    /// `red:1,blue:6x6+2` has each group's [kind](Section::varied). A group that it lacks has to be named like a kind.
    ///
    /// ```
    /// use ninefold::print::{Book, Pupils, Section};
    ///
    /// let mut book = Book::default();
    /// book.pupils = Some(Pupils::grouped("Name,Group\nAda,red\nAlan,hard", &[], None)?);
    /// book.sections = vec![Section::default()];
    /// book.divide_by_group("red:4x4+1")?;
    /// assert_eq!((book.sections[0].size, book.sections[1].group.as_deref()), (Some(4), Some("hard")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a group has no kind, or the list has a group that no pupil is in.
    pub fn divide_by_group(&mut self, list: &str) -> Result<(), PrintError> {
        let items = list.split(',').filter(|item| !item.trim().is_empty());
        let kinds =
            Vec::from_iter(items.map(|item| item.rsplit_once([':', '=']).unwrap_or((item, ""))));
        let groups = self.groups();
        let is_empty = |group: &str| !groups.iter().any(|known| are_one_group(known, group));
        if let Some((group, _)) = kinds.iter().find(|(group, _)| is_empty(group)) {
            return Err(PrintError::EmptyGroup(group.trim().into()));
        }
        for (n, (group, _)) in kinds.iter().enumerate() {
            if kinds[..n].iter().any(|(earlier, _)| are_one_group(earlier, group)) {
                return Err(PrintError::GroupTwice(group.trim().into()));
            }
        }
        let (mut own, shared): (Vec<Section>, Vec<Section>) =
            self.sections.iter().cloned().partition(|section| section.group.is_some());
        for group in groups {
            let kind = kinds.iter().find(|(name, _)| are_one_group(name, group));
            for section in &shared {
                let varied = section.varied(kind.map_or(group, |(_, kind)| kind));
                let varied = varied.map_err(|cause| PrintError::GroupKind(group.into(), cause))?;
                own.push(Section { group: Some(group.into()), ..varied });
            }
        }
        self.sections = own;
        Ok(())
    }

    /// Refuses a pupil who would go without the puzzles that are meant.
    pub(super) fn check_groups(&self) -> Result<(), PrintError> {
        let named = Vec::from_iter(self.sections.iter().flat_map(|section| &section.group));
        let is_left_out = |pupil: &&Pupil| !named.iter().any(|it| are_one_group(it, &pupil.group));
        match (named.first(), self.grouped_pupils()) {
            (Some(group), []) => Err(PrintError::EmptyGroup(group.to_string())),
            (_, pupils) => pupils.iter().find(is_left_out).map_or(Ok(()), |pupil| {
                Err(PrintError::NoGroup(pupil.name.clone(), pupil.group.clone()))
            }),
        }
    }
}
