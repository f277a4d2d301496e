//! Jobs on a class list.

use ninefold::print::{Book, Pupils, Section};
use serde::Deserialize;

use crate::{Failure, Job, host};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadNames {
    file: String,
}

impl Job for ReadNames {
    type Answer = Pupils;

    fn run(self) -> Result<Pupils, Failure> {
        let text = ninefold::read::text(&host::read(&self.file)?[..], None);
        let text = text.map_err(|error| format!("{}, {error}", self.file))?;
        let advice = "head that column Name, or paste it alone";
        Ok(Pupils::grouped(&text, &[], None).map_err(|doubt| format!("{doubt}; {advice}"))?)
    }
}

/// Gives each group of a class its own sections, for the form to go on from. A group that is
/// named like a grade gets that.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Divide {
    #[cfg_attr(feature = "typescript", ts(type = "Draft<Book>"))]
    book: Book,
}

impl Job for Divide {
    type Answer = Vec<Section>;

    fn run(self) -> Result<Vec<Section>, Failure> {
        let of_group = |group: &str, section: &Section| {
            let mut own = section.varied(group).unwrap_or_else(|_| section.clone());
            own.group = Some(group.into());
            own
        };
        let (groups, sections) = (self.book.groups(), &self.book.sections);
        Ok(groups.iter().flat_map(|group| sections.iter().map(|it| of_group(group, it))).collect())
    }
}
