//! `--keep-columns`

use std::sync::Arc;

use anyhow::{Result, ensure};
use ninefold::read::Record;
use ninefold::write::{Field, Table};

use crate::program::input::Source;

/// The headings of the input's columns, if those are passed through.
pub struct KeptColumns(Option<Vec<Arc<str>>>);

impl KeptColumns {
    pub fn of(source: &mut Source, are_kept: bool) -> Result<KeptColumns> {
        Ok(KeptColumns(if are_kept { Some(Record::headings(&source.opening()?)) } else { None }))
    }

    /// All columns of the output.
    pub fn after<'a>(&self, own: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        Table::joined_columns(own, self.0.as_deref().unwrap_or_default())
    }

    pub fn fields<'a>(
        &self,
        record: &'a Record,
    ) -> Result<impl Iterator<Item = Field<'a>> + use<'a>> {
        let fields =
            self.0.as_ref().map_or(Some(Vec::new()), |headings| record.fields_under(headings));
        ensure!(
            fields.is_some(),
            "the record on {} has other columns than the first ones; give each table on its own",
            record.place
        );
        Ok(fields.into_iter().flatten().map(Field::Verbatim))
    }
}
