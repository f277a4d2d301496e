//! The author's own pages.

use std::path::Path;

use engine::named;
use formats::read::{self, Cause, Encoding};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::{Attachment, Book};
use crate::PrintError;

/// A page or more of the author's own, such as a preface, in Markdown. Line breaks are kept, unless
/// the text is from a `.md` file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct TextPage {
    /// If a `file` has none, its first line is the title.
    pub title: Option<String>,
    /// The words.
    pub text: Option<String>,
    /// A text file, which follows `text`.
    pub file: Option<Attachment>,
    /// Where in the book.
    pub place: Place,
    /// Those that its text names, once that is [decoded](Book::decode_texts), for the caller to fill.
    /// Their names count from the folder of its file.
    #[serde(skip)]
    pub pictures: Vec<Attachment>,
    /// The words of the heading that its file starts with, once that is decoded.
    #[serde(skip)]
    pub(crate) heading: Option<String>,
}

named! {
    /// Where a [`TextPage`] goes.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Place {
        /// Before the puzzles.
        #[default]
        Front,
        /// After the solutions.
        Back,
    }
}

/// The text of the file with this name.
pub(crate) fn decoded(
    bytes: &[u8],
    name: &Path,
    encoding: Option<Encoding>,
) -> Result<String, PrintError> {
    read::text(bytes, encoding)
        .map_err(|cause| PrintError::Text(name.display().to_string(), cause.to_string()))
}

impl Book {
    /// Turns the files of its own pages into UTF-8, once they are filled, and lists their
    /// [pictures](TextPage::pictures). `folder` is for the names in errors.
    ///
    /// # Errors
    ///
    /// If one is no text in UTF-8, in the encoding of its byte order mark, or else in this one.
    pub fn decode_texts(
        &mut self,
        folder: &Path,
        encoding: Option<Encoding>,
    ) -> Result<(), PrintError> {
        for page in &mut self.pages {
            if let Some(file) = &mut page.file {
                let text = decoded(&file.data, &folder.join(&file.name), encoding)?;
                page.heading = first_heading(&text);
                file.data = text.into_bytes().into();
            }
            let picture = |event| match event {
                Event::Start(Tag::Image { dest_url, .. }) => Some(picture_name(&dest_url)),
                _ => None,
            };
            let mut names = Vec::from_iter(Parser::new(&page.words()?.1).filter_map(picture));
            names.sort();
            names.dedup();
            page.pictures = names.into_iter().map(Attachment::named).collect();
        }
        Ok(())
    }
}

/// Without its marks of emphasis.
fn first_heading(text: &str) -> Option<String> {
    let mut events = Parser::new(text.trim_start_matches('\u{feff}').trim_start());
    events.next().filter(|first| matches!(first, Event::Start(Tag::Heading { .. })))?;
    let words = |event| match event {
        Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => {
            Some(words.to_string())
        }
        _ => None,
    };
    let is_its_end =
        |event: &Event<'_>| matches!(event, Event::End(TagEnd::Heading(_)) | Event::SoftBreak);
    Some(events.take_while(|event| !is_its_end(event)).filter_map(words).collect())
}

/// Editors write a space in a link as `%20`.
pub(crate) fn picture_name(link: &str) -> String {
    percent_encoding::percent_decode_str(link).decode_utf8_lossy().into()
}

impl TextPage {
    /// Whether a line break is only where an editor has wrapped the text.
    pub(crate) fn joins_lines(&self) -> bool {
        let name = self.file.as_ref().map(|file| file.name.to_lowercase()).unwrap_or_default();
        name.ends_with(".md") || name.ends_with(".markdown")
    }

    /// The title, which may be empty, and the text.
    pub(crate) fn words(&self) -> Result<(String, String), PrintError> {
        let (title, text) = (self.title.clone(), self.text.clone().unwrap_or_default());
        let Some(file) = &self.file else { return Ok((title.unwrap_or_default(), text)) };
        let more = str::from_utf8(&file.data)
            .map_err(|_| PrintError::Text(file.name.clone(), Cause::NotUtf8.to_string()))?;
        let more = more.trim_start_matches('\u{feff}');
        let (first, rest) = more.trim().split_once('\n').unwrap_or(("", more));
        let is_a_heading = first.starts_with('#') || rest.starts_with("==");
        Ok(match title {
            None if is_a_heading || !self.joins_lines() => {
                let title = self.heading.as_deref().unwrap_or(first.trim_start_matches('#'));
                (title.trim().into(), format!("{text}\n\n{}", rest.trim_start_matches('=')))
            }
            title => (title.unwrap_or_default(), format!("{text}\n\n{more}")),
        })
    }
}
