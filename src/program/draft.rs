//! Output files on their way. If a signal or a failure ends the run, finished rows are kept.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ninefold::files::AtomicFile;
use ninefold::write::JsonArray;

use crate::program::{signals, terminal};

const INTERRUPTED: i32 = 130;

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
    length: u64,
    /// Where the bytes that are only kept for now start.
    lasting_length: u64,
    has_rows: bool,
    /// If its lines are to be one array: as of `length`, and as of `lasting_length`.
    array: Option<(JsonArray, JsonArray)>,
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
            lasting_length: 0,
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
        let lasts = worth != Worth::KeepingForNow;
        if lasts && self.length > self.lasting_length {
            (self.length, self.array) =
                (self.lasting_length, self.array.map(|(_, lasting)| (lasting, lasting)));
            self.file.truncate(self.length)?;
        }
        let mut array = self.array;
        let items = array.as_mut().map(|(array, _)| array.items(bytes));
        let bytes = items.as_deref().unwrap_or(bytes);
        self.file.write_all(bytes)?;
        (self.length, self.array) = (self.length + bytes.len() as u64, array);
        if lasts {
            (self.lasting_length, self.array) = (self.length, array.map(|(now, _)| (now, now)));
        }
        self.has_rows |= worth != Worth::AsPartOfTheWhole && !bytes.is_empty();
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        self.array.map_or(Ok(()), |(array, _)| self.file.write_all(array.end()))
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
