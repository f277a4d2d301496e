//! A line of the user's own making for each record.

use std::str::FromStr;

const FORUM: &str = "{puzzle} ED={se}/{ep}/{ed}";

/// Text with the names of columns in braces. `{score:.2}` rounds, `{{` and `}}` are braces, and `\t` and
/// `\n` are a tab and a new line. The word `forum` stands for `{puzzle} ED={se}/{ep}/{ed}`.
///
/// ```
/// use ninefold::write::{Field, Table};
///
/// let table = Table::template("{name}: {score:.1}".parse()?, ["score", "name"])?;
/// let mut out = Vec::new();
/// table.rows(&mut out, [[Field::of(456.19), Field::Text("Inkala")]]);
/// assert_eq!(out, b"Inkala: 456.2\n");
/// # Ok::<(), ninefold::write::TemplateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Column { name: String, decimals: Option<u8> },
}

/// Why a [`Template`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateError {
    /// It names no column, or has a brace without its partner.
    #[error("a template is `forum`, or text with columns in braces like '{{puzzle}} {{score:.2}}'")]
    Form,
    /// It names this column, and there are only these.
    #[error("the template names {{{}}}, and the columns are {}", .0, .1.join(", "))]
    Column(String, Vec<String>),
}

impl Template {
    /// The columns that it names.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Column { name, .. } => Some(name.as_str()),
        })
    }

    /// `field` gives a column's text, with so many decimals.
    pub(super) fn line(&self, field: impl Fn(&str, Option<u8>) -> String) -> String {
        let text = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Column { name, decimals } => field(name, *decimals),
        };
        self.0.iter().map(text).chain(["\n".into()]).collect()
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(text: &str) -> Result<Template, TemplateError> {
        const ESCAPES: [(&str, &str); 4] = [("{{", "{"), ("}}", "}"), ("\\t", "\t"), ("\\n", "\n")];
        let (mut rest, mut pieces) = (if text == "forum" { FORUM } else { text }, Vec::new());
        while let Some(first) = rest.chars().next() {
            let escape = ESCAPES.iter().find(|(written, _)| rest.starts_with(written));
            let (piece, length) = match (escape, first, rest.find('}')) {
                (Some(&(written, meant)), ..) => (Piece::Text(meant.into()), written.len()),
                (_, '{', Some(end)) => (column(&rest[1..end]).ok_or(TemplateError::Form)?, end + 1),
                (_, '{' | '}', _) => return Err(TemplateError::Form),
                _ => (Piece::Text(first.into()), first.len_utf8()),
            };
            pieces.push(piece);
            rest = &rest[length..];
        }
        Some(Template(pieces)).filter(|own| own.columns().count() > 0).ok_or(TemplateError::Form)
    }
}

fn column(inside: &str) -> Option<Piece> {
    let (name, decimals) = match inside.rsplit_once(":.") {
        Some((name, decimals)) => (name, Some(decimals.trim_end_matches('f').parse().ok()?)),
        None => (inside, None),
    };
    Some(Piece::Column { name: name.trim().into(), decimals })
}
