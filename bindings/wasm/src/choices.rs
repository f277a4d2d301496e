//! What the app's forms offer. They show before any module has loaded.

use ninefold::print::{
    Block, Book, Cover, Daily, Design, Extra, Language, Paper, Place, Printer, Section, Solutions,
    Stock, Style, TextPage, Weekday, Yesterday,
};
use ninefold::variant::{Kind, Rule};
use ninefold::write::Player;
use ninefold::{Grid, Level, Named, Pace, Stars, Symmetry, Technique};
use serde_json::{Map, Value, json};

fn by_name<T: Named>(describe: impl Fn(T) -> Value) -> Map<String, Value> {
    T::ALL.iter().map(|&value| (value.name().into(), describe(value))).collect()
}

/// The first so many rules are offered in plain sight.
const COMMON_RULES: usize = 5;

/// Each size with each mix of the common rules, and with each other rule alone.
fn listed_kinds() -> Vec<Kind> {
    let plain = Vec::from_iter(Kind::SIZES.into_iter().flat_map(Kind::sized));
    let mut kinds = plain.clone();
    for (n, &rule) in Rule::ALL.iter().enumerate() {
        let bases = if n < COMMON_RULES { kinds.clone() } else { plain.clone() };
        kinds.extend(bases.into_iter().flat_map(|kind| kind.with(rule)));
    }
    kinds.retain(|kind| !kind.levels().is_empty());
    kinds.sort();
    kinds
}

/// As JSON. The build asks for them, and puts them into the page.
pub fn choices() -> String {
    let kinds = listed_kinds();
    let range = |kind: &Kind| (kind.to_string(), json!([kind.levels().len(), kind.stars().len()]));
    let is_typable = |kind: &&Kind| {
        let is_offered = |rule| kind.size() == 9 || Rule::ALL[..COMMON_RULES].contains(&rule);
        kind.rules().all(|rule| rule.parts().is_none() && is_offered(rule))
    };
    let blank = |&kind: &Kind| json!({ "kind": kind, "puzzle": Grid::blank(kind) });
    let lesson = |technique: Technique| {
        let mut section = Section::default();
        section.technique = Some(technique);
        json!({ "key": json!(section)["technique"], "name": technique })
    };
    // The app puts in a seed and the first day.
    let series = "2000-01-01".parse().ok().map(|day| Book::starting_series("", day));
    let all = json!({
        "sizes": Kind::SIZES,
        "rules": Vec::from_iter(Rule::ALL.iter().filter(|rule| rule.can_be_generated())),
        "commonRules": COMMON_RULES,
        "levels": Level::ALL,
        "ranges": kinds.iter().map(range).collect::<Map<String, Value>>(),
        "grades": Stars::ALL.map(Stars::word),
        "paces": Pace::ALL,
        "hoursFrom": Pace::HOURS,
        "blanks": kinds.iter().filter(is_typable).map(blank).collect::<Vec<_>>(),
        "lessons": Technique::lessons().map(lesson).collect::<Vec<_>>(),
        "techniques": Technique::set_named("all").unwrap_or_default(),
        "symmetries": Symmetry::ALL,
        "papers": Paper::names().collect::<Vec<_>>(),
        "perPage": Book::PER_PAGE,
        "languages": Language::ALL,
        "styles": Style::ALL,
        "styleFonts": by_name(|style: Style| style.font_file().into()),
        "solutions": Solutions::ALL,
        "extras": Extra::ALL,
        "stocks": Stock::ALL,
        "places": Place::ALL,
        "printers": Printer::ALL,
        "designs": Design::ALL,
        "weekdays": Weekday::ALL,
        "yesterdays": Yesterday::ALL,
        "series": series.and_then(|file| Book::draft_from_toml(file.as_bytes()).ok()),
        "players": Player::SITES,
        "defaults": {
            "book": Book::default(),
            "section": Section::default(),
            "cover": Cover::default(),
            "daily": Daily::default(),
            "block": Block::default(),
            "page": TextPage::default(),
        },
    });
    format!("{all:#}")
}
