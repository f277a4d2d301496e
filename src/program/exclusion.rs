//! Reading a list of puzzles to leave out.

use anyhow::{Result, bail};
use ninefold::Grid;
use ninefold::read::Record;

use crate::program::input::Source;
use crate::program::{Status, pipeline};

/// Gives `take` what `work` makes of each batch.
pub fn read<T: Send>(
    source: Source,
    flag: &str,
    work: impl Fn(Vec<Grid>) -> T + Sync,
    mut take: impl FnMut(T) + Send,
) -> Result<()> {
    // An empty list is a fair start, but a damaged one would let known puzzles through.
    let mut source = source.allowing_empty();
    let of_batch =
        |records: Vec<Record>| work(records.into_iter().map(|record| record.grid).collect());
    pipeline::run(&mut source, pipeline::QUICK_BATCH, of_batch, |batch| {
        take(batch);
        Ok(())
    })?;
    if source.finish(0) != Status::AllWell {
        bail!("{flag} has records that cannot be read; mend or remove them");
    }
    Ok(())
}
