//! `--keep-columns`

use std::sync::Arc;

use anyhow::{Result, ensure};
use ninefold::read::Record;
use ninefold::write::{Field, Table};

/// The headings of the input's columns, if those are passed through.
pub struct KeptColumns(Option<Vec<Arc<str>>>);

impl KeptColumns {
    pub fn of(first: Option<&Record>) -> KeptColumns {
        let headings = |first: &Record| first.columns.iter().map(|(own, _)| own.clone()).collect();
        KeptColumns(first.map(headings))
    }

    /// All columns of the output.
    pub fn after<'a>(&self, own: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        Table::joined_columns(own, self.0.as_deref().unwrap_or_default())
    }

    pub fn fields<'a>(
        &self,
        record: &'a Record,
    ) -> Result<impl Iterator<Item = Field<'a>> + use<'a>> {
        let columns = if self.0.is_some() { &record.columns[..] } else { &[] };
        ensure!(
            columns.iter().map(|(heading, _)| heading).eq(self.0.iter().flatten()),
            "the record on {} has other columns than the first; give each table on its own",
            record.place
        );
        Ok(columns.iter().map(|(_, field)| Field::Verbatim(field)))
    }
}
