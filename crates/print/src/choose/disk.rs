//! The files of a book, on this machine's disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use engine::Monitor;
use formats::files::{AtomicFile, hunt_folder};
use formats::read::Encoding;

use crate::book::own_page::decoded;
use crate::{
    Attachment, Book, Files, NameColumnError, PrintError, Pupils, Remark, Selection, TextPage,
};

/// No font, picture or text is larger.
const LARGEST_FILE: u64 = 256 << 20;

/// Where the names of a book's files count from, and how far they may reach.
///
/// A book file may come from anyone, and could print any file that it names. So its names stay within
/// its folder, wherever `..` or a link would lead them, unless more is allowed.
///
/// ```
/// use ninefold::print::{Book, Folder, PrintError};
///
/// let mut book = Book::from_toml("version = 1\n[[page]]\nfile = '../Cargo.toml'\n[[section]]\nseed = 1")?;
/// let folder = Folder::of_book_file("examples/theirs.toml".as_ref());
/// assert!(matches!(book.attach(&folder), Err(PrintError::Outside(..))));
/// assert!(book.attach(&folder.allowing("Cargo.toml")).is_ok());
/// # Ok::<(), ninefold::print::LineError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Folder {
    path: PathBuf,
    /// Whether the names are those of a book file, rather than the user's own.
    is_of_a_file: bool,
    allowed: Vec<PathBuf>,
    encoding: Option<Encoding>,
    /// The paths behind names that are not their whole text.
    untypable: Vec<PathBuf>,
}

impl Folder {
    /// For names that the user has given, which may lead anywhere. The default is the current folder.
    /// A book file among them still stays within its own.
    pub fn of_the_user(path: impl Into<PathBuf>) -> Folder {
        Folder { path: path.into(), ..Folder::default() }
    }

    /// For the names in this book file.
    pub fn of_book_file(file: &Path) -> Folder {
        Folder { is_of_a_file: true, ..Folder::of_the_user(file.parent().unwrap_or(file)) }
    }

    /// Lets book files read this file too, or all in this folder.
    pub fn allowing(mut self, path: impl Into<PathBuf>) -> Folder {
        self.allowed.push(path.into());
        self
    }

    /// Takes texts and lists of puzzles to be in this encoding. A book file is always UTF-8.
    pub fn encoding(self, encoding: Option<Encoding>) -> Folder {
        Folder { encoding, ..self }
    }

    /// The name by which a book finds this file, even if its path is no text.
    pub fn name_of(&mut self, path: &Path) -> String {
        self.untypable.extend(path.to_str().is_none().then(|| path.into()));
        path.to_string_lossy().into()
    }

    /// The file itself, with all links followed. `volume` is the book file that led to it, if that is
    /// not this folder's own.
    fn locate(&self, path: &Path, volume: Option<&Path>) -> Result<PathBuf, PrintError> {
        let whole =
            self.untypable.iter().find(|whole| self.path.join(&*whole.to_string_lossy()) == path);
        let path = whole.map_or(path.into(), |whole| self.path.join(whole));
        let own = self.is_of_a_file.then_some(&*self.path);
        let Some(home) = volume.and_then(Path::parent).or(own) else {
            // Standard input and the names of pipes lead to no file.
            return Ok(path
                .canonicalize()
                .ok()
                .filter(|real| real.is_file() && path != Path::new("-"))
                .unwrap_or(path));
        };
        let real = |path: &Path| AtomicFile::destination_of(&Path::new(".").join(path));
        let file = real(&path).map_err(|cause| PrintError::of_file(&path, &cause))?;
        let mut reach = self.allowed.iter().map(PathBuf::as_path).chain(own).chain([home]);
        match reach.any(|root| real(root).is_ok_and(|root| file.starts_with(root))) {
            true => Ok(file),
            false => Err(PrintError::Outside(path.display().to_string(), file)),
        }
    }
}

/// `name` is what the user knows the file by.
fn contents(path: &Path, name: &Path) -> Result<Vec<u8>, PrintError> {
    let mut data = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut data));
    if read.map_err(|cause| PrintError::of_file(name, &cause))? as u64 > LARGEST_FILE {
        let cause = format!("it is over {} MiB", LARGEST_FILE >> 20);
        return Err(PrintError::Unreadable(name.display().to_string(), cause));
    }
    Ok(data)
}

impl Book {
    /// As [`from_toml`](Self::from_toml). The names in it count from [its folder](Folder::of_book_file).
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has a slip.
    pub fn from_file(path: &Path) -> Result<Book, PrintError> {
        Book::from_toml(contents(path, path)?)
            .map_err(|slip| PrintError::Line(path.display().to_string(), slip))
    }

    /// Fills each attachment from its file, and returns those files.
    ///
    /// # Errors
    ///
    /// If one cannot be read, or lies beyond the folder's reach.
    pub fn attach(&mut self, folder: &Folder) -> Result<Vec<PathBuf>, PrintError> {
        let fill = |attachment: &mut Attachment, text: Option<&Path>| {
            let name = text.and_then(Path::parent).unwrap_or(&folder.path).join(&attachment.name);
            // A text may come from anyone too.
            let path = folder.locate(&name, text)?;
            attachment.data = contents(&path, &name)?.into();
            Ok(path)
        };
        let mut files: Vec<PathBuf> = self
            .attachments_mut()
            .map(|file| fill(file, None))
            .collect::<Result<_, PrintError>>()?;
        self.decode_texts(&folder.path, folder.encoding)?;
        for TextPage { file, pictures, .. } in &mut self.pages {
            let text = file.as_ref().map(|file| folder.path.join(&file.name));
            for picture in pictures {
                files.push(fill(picture, text.as_deref())?);
            }
        }
        Ok(files)
    }
}

impl Pupils {
    /// As [`listed`](Self::listed).
    ///
    /// # Errors
    ///
    /// If the file cannot be read or decoded, or it is unclear which column has the names.
    pub fn from_file(
        path: &Path,
        encoding: Option<Encoding>,
        columns: &[String],
    ) -> Result<Pupils, PrintError> {
        class_list(path, encoding, |text| Pupils::listed(text, columns))
    }

    /// As [`from_file`](Self::from_file), with whether the list has groups, which are left out.
    #[doc(hidden)]
    pub fn from_file_noting_groups(
        path: &Path,
        encoding: Option<Encoding>,
        columns: &[String],
    ) -> Result<(Pupils, bool), PrintError> {
        class_list(path, encoding, |text| {
            let has_groups = matches!(Pupils::grouped(text, columns, None), Ok(Pupils::Grouped(_)));
            Ok((Pupils::listed(text, columns)?, has_groups))
        })
    }

    /// As [`grouped`](Self::grouped), for a list that has to have groups.
    ///
    /// # Errors
    ///
    /// As [`from_file`](Self::from_file), and if no column has the groups.
    pub fn grouped_from_file(
        path: &Path,
        encoding: Option<Encoding>,
        columns: &[String],
        group: Option<&str>,
    ) -> Result<Pupils, PrintError> {
        class_list(path, encoding, |text| match Pupils::grouped(text, columns, group)? {
            // This names the columns that there are, unless all pupils are in one group.
            Pupils::Names(_) => Pupils::grouped(text, columns, Some("group")),
            pupils => Ok(pupils),
        })
    }
}

fn class_list<T>(
    path: &Path,
    encoding: Option<Encoding>,
    read: impl FnOnce(&str) -> Result<T, NameColumnError>,
) -> Result<T, PrintError> {
    let pupils = read(&decoded(&contents(path, path)?, path, encoding)?);
    pupils.map_err(|doubt| PrintError::NameColumn(path.display().to_string(), doubt))
}

impl Selection {
    /// As [`gather`](Self::gather), where a hunt's folder stands for its leaderboard and the user's `-`
    /// for standard input. Returns the files that no output should replace.
    ///
    /// # Errors
    ///
    /// As `gather`, and if a file lies beyond the folder's reach.
    pub fn gather_from_disk(
        &mut self,
        book: &Book,
        folder: &Folder,
        monitor: Monitor<'_>,
        tell: impl FnMut(Remark),
    ) -> Result<Vec<PathBuf>, PrintError> {
        let mut disk = Disk { folder, opened: Vec::new(), tell };
        self.gather(book, &folder.path, &mut disk, monitor).map(|()| disk.opened)
    }
}

struct Disk<'a, T> {
    folder: &'a Folder,
    opened: Vec<PathBuf>,
    tell: T,
}

impl<T: FnMut(Remark)> Files for Disk<'_, T> {
    fn locate(&mut self, path: &Path, volume: Option<&Path>) -> Result<PathBuf, PrintError> {
        self.folder.locate(&hunt_folder::list_at(path), volume)
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.opened.extend([path.into()].into_iter().chain(hunt_folder::files_in(path)));
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn encoding(&self) -> Option<Encoding> {
        self.folder.encoding
    }

    fn tell(&mut self, remark: Remark) {
        (self.tell)(remark);
    }
}
