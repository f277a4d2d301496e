//! Output files on their way. If a signal or a failure ends the run, finished rows are kept.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ninefold::files::AtomicFile;
use ninefold::write::{JsonArray, gzip};

use crate::program::{signals, terminal};

const INTERRUPTED: i32 = 130;
/// Each is an archive of its own, so that a file can be cut between them.
const PACKED_AT_A_TIME: usize = 1 << 20;

/// The signal handler has to reach them all. Its lock also keeps it from cutting a row in two.
static OPEN: Mutex<Vec<Option<OpenFile>>> = Mutex::new(Vec::new());

/// What some bytes are worth if the run does not reach its end.
#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    AsPartOfTheWhole,
    Keeping,
    KeepingForNow,
}

struct OpenFile {
    file: AtomicFile,
    /// That of the writes which went well.
    length: u64,
    /// The bytes that wait to be packed, if the file is.
    unpacked: Option<Vec<u8>>,
    has_rows: bool,
    /// If its lines are to be one array.
    array: Option<JsonArray>,
    /// The length and the array before the bytes that are only kept for now.
    lasting: Option<(u64, Option<JsonArray>)>,
}

/// A place in [`OPEN`].
pub struct Draft(usize);

fn open_files() -> MutexGuard<'static, Vec<Option<OpenFile>>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Draft {
    pub fn create(path: &Path) -> io::Result<Draft> {
        signals::handle(give_up_all_and_exit).map_err(io::Error::other)?;
        let mut files = open_files();
        let file = AtomicFile::create(path)?;
        files.push(Some(OpenFile {
            file,
            length: 0,
            unpacked: gzip::is_for(path).then(Vec::new),
            lasting: None,
            has_rows: false,
            array: None,
        }));
        Ok(Draft(files.len() - 1))
    }

    pub fn make_an_array(&mut self) {
        open_files()[self.0].iter_mut().for_each(|open| open.array = Some(Default::default()));
    }

    pub fn write(&mut self, bytes: &[u8], worth: Worth) -> io::Result<()> {
        open_files()[self.0].as_mut().map_or(Ok(()), |open| open.write(bytes, worth))
    }

    pub fn commit(self) -> io::Result<()> {
        open_files()[self.0]
            .take()
            .map_or(Ok(()), |mut open| open.end().and_then(|()| open.file.commit()))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        open_files()[self.0].take().into_iter().for_each(OpenFile::give_up);
    }
}

fn give_up_all_and_exit() {
    let mut files = open_files();
    terminal::end_progress();
    files.iter_mut().filter_map(Option::take).for_each(OpenFile::give_up);
    std::process::exit(INTERRUPTED);
}

impl OpenFile {
    fn write(&mut self, bytes: &[u8], worth: Worth) -> io::Result<()> {
        if worth == Worth::KeepingForNow && self.lasting.is_none() {
            self.pack()?;
            self.lasting = Some((self.length, self.array));
        } else if let Some(lasting) = self.lasting.take_if(|_| worth != Worth::KeepingForNow) {
            (self.length, self.array) = lasting;
            self.unpacked.iter_mut().for_each(Vec::clear);
            self.file.truncate(self.length)?;
        }
        let mut array = self.array;
        let items = array.as_mut().map(|array| array.items(bytes));
        self.append(items.as_deref().unwrap_or(bytes))?;
        self.array = array;
        self.has_rows |= worth != Worth::AsPartOfTheWhole && !bytes.is_empty();
        match &self.unpacked {
            Some(waiting) if waiting.len() >= PACKED_AT_A_TIME => self.pack(),
            _ => Ok(()),
        }
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.unpacked {
            Some(waiting) => waiting.write_all(bytes),
            None => self.store(bytes),
        }
    }

    fn store(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes).map(|()| self.length += bytes.len() as u64)
    }

    fn pack(&mut self) -> io::Result<()> {
        let waiting =
            self.unpacked.as_deref().filter(|bytes| !bytes.is_empty() || self.length == 0);
        if let Some(packed) = waiting.map(gzip::packed) {
            self.store(&packed)?;
            self.unpacked = Some(Vec::new());
        }
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        self.append(self.array.map_or(&[], JsonArray::end)).and_then(|()| self.pack())
    }

    fn give_up(mut self) {
        if self.has_rows {
            // A failed write may have left half a row.
            let whole = self.file.truncate(self.length).and_then(|()| self.end());
            terminal::say(match whole.and_then(|()| self.file.keep_as_partial()) {
                Ok(path) => format!("kept what was finished in {}", path.display()),
                Err(error) => format!("error: cannot keep what was finished: {error}"),
            });
        }
    }
}
