//! A page of HTML with its styles, its scripts and its data inside.

use std::collections::BTreeMap;

use engine::Named;
use engine::words::{Language, Message};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use crate::write::escape_markup;

/// What would end or change a `data:` address, or the script that it stands in.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<');

pub(super) struct Template<'a> {
    pub page: &'a str,
    pub style: &'a str,
    /// Each name with its code, for the page's import map.
    pub modules: &'a [(&'a str, &'a str)],
    pub language: Language,
}

impl Template<'_> {
    /// All but its title.
    pub fn filled(&self, data: &impl Serialize) -> String {
        let styles = [include_str!("colours.css"), include_str!("board.css"), self.style];
        let address = |code| {
            format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(code, ESCAPED))
        };
        let imports: BTreeMap<_, _> =
            self.modules.iter().map(|&(name, code)| (name, address(code))).collect();
        let data = serde_json::to_string(data).expect("its keys are texts");
        let word =
            |id: &'static str| escape_markup(&self.language.tell(Message::new(id))).to_string();
        (self.page.replace("/*LANGUAGE*/", self.language.name()))
            .replace("/*NO SCRIPT*/", &word("page-needs-script"))
            .replace("/*TOO OLD*/", &word("page-too-old"))
            .replace("/*BOARD*/", &word("page-board"))
            .replace("/*STYLE*/", &styles.concat())
            .replace("/*MODULES*/", &serde_json::json!({ "imports": imports }).to_string())
            // A `<` in the data could end its script, and a `*` pass for the title's place.
            .replace("/*DATA*/", &data.replace('<', "\\u003c").replace('*', "\\u002a"))
    }
}

/// The messages that the scripts ask for and these others, with their arguments left open, like `{count}`.
pub(super) fn words_of(
    modules: &[(&str, &str)],
    others: impl Iterator<Item = String>,
    language: Language,
) -> BTreeMap<String, String> {
    const ARGUMENTS: [&str; 6] = ["number", "count", "digit", "row", "column", "chain"];
    let texts = modules.iter().flat_map(|(_, code)| code.split('"'));
    let own = texts.filter(|text| text.starts_with("page-")).map(String::from);
    let open = |message: Message, name| message.with(name, format!("{{{name}}}"));
    let worded = |id: String| {
        let words = language.tell(ARGUMENTS.into_iter().fold(Message::new(id.clone()), open));
        (id, words)
    };
    own.chain(others).map(worded).collect()
}
