//! A line at the end of each page or picture that ninefold makes, by which it knows the file again.
//!
//! The line has a digest of all that comes before it. So a file that someone has worked on since is no
//! longer ninefold's to replace.

use sha2::{Digest, Sha256};

const WORDS: &str = "made by ninefold ";
const DIGITS: usize = 16;

fn seal_of(before: &[u8]) -> String {
    let digest: String = Sha256::digest(before).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{WORDS}{}", &digest[..DIGITS])
}

/// Puts the seal at `at`, between the two halves of a comment.
fn sealed(mut file: Vec<u8>, at: usize, [opening, closing]: [&[u8]; 2]) -> Vec<u8> {
    let rest = file.split_off(at);
    file.extend(opening);
    file.extend([seal_of(&file).as_bytes(), closing, &rest].concat());
    file
}

/// For SVG and HTML.
pub fn markup(text: String) -> String {
    let length = text.len();
    String::from_utf8(sealed(text.into(), length, [b"<!-- ", b" -->\n"])).expect("a seal is ASCII")
}

/// For JavaScript.
pub fn script(text: String) -> Vec<u8> {
    let length = text.len();
    sealed(text.into(), length, [b"// ", b"\n"])
}

/// After the last object, so that no offset changes.
pub fn pdf(file: Vec<u8>) -> Vec<u8> {
    let at = memchr::memmem::rfind(&file, b"startxref").unwrap_or(file.len());
    sealed(file, at, [b"%", b"\n"])
}

/// As a chunk of text before the closing one.
pub fn png(file: Vec<u8>) -> Vec<u8> {
    const LAST_CHUNK: usize = 12;
    const HEAD: &[u8] = b"tEXtSoftware\0";
    let (at, length) = (file.len() - LAST_CHUNK, HEAD.len() - 4 + WORDS.len() + DIGITS);
    let mut file = sealed(file, at, [&[&(length as u32).to_be_bytes(), HEAD].concat(), &[0; 4]]);
    let (end, mut checksum) = (at + 8 + length, flate2::Crc::new());
    checksum.update(&file[at + 4..end]);
    file[end..end + 4].copy_from_slice(&checksum.sum().to_be_bytes());
    file
}

/// Whether the file is just as ninefold made it.
#[cfg(feature = "files")]
pub(crate) fn is_intact(file: &[u8]) -> bool {
    /// The most that any of the formats has from the start of its seal on.
    const LONGEST_END: usize = 64;
    let end = file.len().saturating_sub(LONGEST_END);
    let at = memchr::memmem::rfind(&file[end..], WORDS.as_bytes()).map(|at| end + at);
    at.is_some_and(|at| file[at..].starts_with(seal_of(&file[..at]).as_bytes()))
}
