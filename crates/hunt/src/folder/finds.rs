//! The list of all finds above the bar. It only grows, and is synced before each checkpoint. So a
//! kill loses only finds that the hunt will make again, and it knows the others when it does.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use formats::files::{AtomicFile, FileError, sync};

use crate::Objective;
use crate::kept::KeptFind;

const TITLE: &str = "# ninefold finds, version ";
const VERSION: u64 = 1;
const BATCH: usize = 50_000;
/// Far more than any row.
const LONGEST_LAST_LINE: u64 = 1 << 16;

fn row(find: &KeptFind, objective: Objective) -> String {
    let KeptFind { puzzle, value, origin, rating, is_minimal } = find;
    let decimals = objective.aim().decimals;
    let rating = rating.map_or("-".into(), |[se, ep, ed]| format!("{se}/{ep}/{ed}"));
    let minimal = is_minimal.map_or("-", |is_minimal| if is_minimal { "yes" } else { "no" });
    format!("{puzzle} {value:10.decimals$}  {origin:6}  {rating:14}  {minimal}\n")
}

/// Only the first three columns have to be there.
fn parse_row(line: &str) -> Option<KeptFind> {
    let mut words = line.split_whitespace();
    let (puzzle, value, origin) = (words.next()?, words.next()?, words.next()?);
    let rating = |word: &str| word.split('/').flat_map(str::parse).collect::<Vec<_>>().try_into();
    Some(KeptFind {
        puzzle: puzzle.parse().ok()?,
        value: value.parse().ok()?,
        origin: origin.parse().ok()?,
        rating: words.next().and_then(|word| rating(word).ok()),
        is_minimal: words.next().filter(|word| ["yes", "no"].contains(word)).map(|w| w == "yes"),
    })
}

/// For the last line, where that has no end. One that stops at its origin may be a row of three columns.
fn is_whole(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let has_all = matches!(words[..], [_, _, _, _, "yes" | "no" | "-", ..]);
    line.contains('#')
        || parse_row(line).is_some() && (has_all || words.len() == 3 && !line.ends_with(' '))
}

/// Hands on the finds in batches. Half a row at the very end is from a kill or a running hunt.
pub(super) fn read(path: &Path, mut take: impl FnMut(Vec<KeptFind>)) -> Result<(), FileError> {
    let unreadable = |cause| FileError::Read { path: path.into(), cause };
    let damaged = |number: u64, cause: &str| FileError::Damaged {
        path: path.into(),
        cause: format!("line {number} {cause}"),
    };
    let mut text = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        file => BufReader::new(file.map_err(unreadable)?),
    };
    let (mut bytes, mut batch) = (Vec::new(), Vec::new());
    for number in 1.. {
        bytes.clear();
        if text.read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
            break;
        }
        let line = String::from_utf8_lossy(&bytes);
        let is_cut = !line.ends_with('\n') && !is_whole(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if number == 1 {
            match line.strip_prefix(TITLE).and_then(|version| version.parse().ok()) {
                Some(..=VERSION) => {}
                Some(version) => return Err(FileError::Newer { path: path.into(), version }),
                None => return Err(damaged(number, &format!("is not \"{TITLE}{VERSION}\""))),
            }
        } else if let Some(find) = parse_row(line).filter(|_| !is_cut) {
            batch.push(find);
        } else if !line.is_empty() && !line.starts_with('#') && bytes.ends_with(b"\n") {
            return Err(damaged(number, "is not a puzzle with its value and its origin"));
        }
        if batch.len() == BATCH {
            take(std::mem::take(&mut batch));
        }
    }
    take(batch);
    Ok(())
}

pub(super) fn append(path: &Path, finds: &[KeptFind], objective: Objective) -> io::Result<()> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        let columns = format!("{:81} {objective:>10}  origin  ER/EP/ED        minimal", "# puzzle");
        let head = format!("{TITLE}{VERSION}\n{columns}\n");
        AtomicFile::replace(path, head.as_bytes())?;
    }
    let mut file = File::options().read(true).write(true).open(path)?;
    let end = end_last_line(&mut file)?;
    let rows: String = finds.iter().map(|find| row(find, objective)).collect();
    // Taken back on a full disk, since the next try writes them all.
    let written = file.write_all(rows.as_bytes()).and_then(|()| sync(&file));
    written.or_else(|error| file.set_len(end).and(Err(error)))
}

/// Drops half a row, or ends a whole line. Returns the new end, to which it has moved.
fn end_last_line(file: &mut File) -> io::Result<u64> {
    let (length, mut tail) = (file.metadata()?.len(), Vec::new());
    file.seek(SeekFrom::Start(length.saturating_sub(LONGEST_LAST_LINE)))?;
    file.read_to_end(&mut tail)?;
    let last = tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let line = String::from_utf8_lossy(last);
    if is_whole(&line) {
        file.write_all(b"\n")?;
    } else {
        file.set_len(length - last.len() as u64)?;
    }
    file.seek(SeekFrom::End(0))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use engine::classic::samples;

    use super::*;
    use crate::Origin;

    fn all(path: &Path) -> Result<Vec<KeptFind>, FileError> {
        let mut finds = Vec::new();
        read(path, |batch| finds.extend(batch)).map(|()| finds)
    }

    fn three_finds(path: &Path) -> Vec<KeptFind> {
        let find = |(puzzle, origin): (&engine::classic::Puzzle, Origin)| KeptFind {
            puzzle: *puzzle.givens(),
            value: 10.5,
            origin,
            rating: Some(["10.5", "10.5", "2.6"].map(|se| se.parse().unwrap())),
            is_minimal: Some(true),
        };
        let origins = [Origin::New, Origin::Twin, Origin::Input];
        let finds: Vec<KeptFind> =
            samples::minimal_puzzles(3).iter().zip(origins).map(find).collect();
        append(path, &finds, Objective::Se).unwrap();
        finds
    }

    #[test]
    fn a_cut_at_any_byte_loses_and_doubles_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("finds.txt");
        let finds = three_finds(&path);
        let whole = fs::read(&path).unwrap();
        for length in whole.len() - 200..whole.len() {
            fs::write(&path, &whole[..length]).unwrap();
            append(&path, &finds[all(&path).unwrap().len()..], Objective::Se).unwrap();
            // Cut just after its origin, a row passes for one of three columns, and stays so.
            let (before, after) = whole.split_at(length);
            let is_a_row = [&b"twin"[..], b"input"].iter().any(|origin| before.ends_with(origin));
            let end = after.iter().position(|&byte| byte == b'\n').filter(|_| is_a_row);
            let expected = [before, &after[end.unwrap_or(0)..]].concat();
            assert!(fs::read(&path).unwrap() == expected, "{length}");
            assert_eq!(all(&path).unwrap().len(), finds.len());
        }
    }

    #[test]
    fn an_editor_does_no_harm_and_damage_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("finds.txt");
        let finds = three_finds(&path);
        let clean = fs::read_to_string(&path).unwrap();
        let reread = |text: String| {
            fs::write(&path, text).unwrap();
            all(&path).map_err(|error| error.to_string())
        };
        let noted = clean.replacen("yes\n", "yes  # posted\n\n# mine\n", 1);
        assert_eq!(reread(format!("\u{feff}{}", noted.replace('\n', "\r\n"))), Ok(finds));
        for (from, to, cause) in [
            ("twin", "", "line 4 is not a puzzle"),
            ("version 1", "version 2", "needs a newer"),
            (TITLE, "", "line 1 is not"),
        ] {
            assert!(reread(clean.replace(from, to)).unwrap_err().contains(cause), "{cause}");
        }
    }
}
