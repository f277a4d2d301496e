//! The one place where bytes become text.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use engine::{ParseNameError, serde_as_text};

/// How a file that is not UTF-8 writes its letters. It parses from the names that browsers know.
///
/// ```
/// use ninefold::read::{Encoding, text};
///
/// let central: Encoding = "windows-1250".parse()?;
/// assert_eq!(text(&b"Kov\xe1\xe8"[..], Some(central))?, "Kováč");
/// assert!(text(&b"Kov\xe1\xe8"[..], None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Encoding, ParseNameError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Encoding);
        known.ok_or_else(|| ParseNameError::new(name, "an encoding, like windows-1250 or utf-16le"))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

serde_as_text!(Encoding);

impl Encoding {
    /// What an XML declaration at the start of `head` names.
    pub(super) fn declared_in(head: &[u8]) -> Option<Encoding> {
        let declaration = head.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
        let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
        let named: Encoding = rest.split(['"', '\'']).nth(1)?.parse().ok()?;
        // A declaration that reads as ASCII is not in UTF-16, whatever it says.
        Some(Encoding(named.0.output_encoding()))
    }
}

pub(super) type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

/// Gives UTF-8. A byte order mark counts first, and then the `named` encoding. With neither, the
/// bytes pass as they are, and whoever takes them as UTF-8 sees whether they are.
pub(super) fn decoder<R: Read>(input: R, named: Option<Encoding>) -> Decoder<R> {
    let named = named.map(|named| named.0).filter(|&named| named != encoding_rs::UTF_8);
    DecodeReaderBytesBuilder::new()
        .encoding(named)
        .bom_override(true)
        .utf8_passthru(named.is_none())
        .strip_bom(true)
        .build(input)
}
