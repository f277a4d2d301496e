//! What the app's forms offer. They show before any module has loaded.

use ninefold::print::{
    Book, Cover, Extra, Language, Paper, Place, Section, Solutions, Stock, Style, TextPage,
};
use ninefold::variant::{Kind, Rule};
use ninefold::write::Player;
use ninefold::{Grid, Level, Named, Pace, Stars, Symmetry, Technique};
use serde_json::{Map, Value, json};

fn by_name<T: Named>(describe: impl Fn(T) -> Value) -> Map<String, Value> {
    T::ALL.iter().map(|&value| (value.name().into(), describe(value))).collect()
}

/// As JSON. The build asks for them, and puts them into the page.
pub fn choices() -> String {
    let kinds = Kind::all();
    let levels: Map<String, Value> =
        kinds.iter().map(|kind| (kind.to_string(), json!(kind.levels()))).collect();
    let most_stars: Map<String, Value> =
        kinds.iter().map(|kind| (kind.to_string(), kind.stars().len().into())).collect();
    let grade = |stars: Stars| json!({ "word": stars.word(), "meaning": stars.meaning() });
    let is_typable = |kind: &&Kind| kind.rules().all(|rule| rule.parts().is_none());
    let blank = |&kind: &Kind| json!({ "kind": kind, "puzzle": Grid::blank(kind) });
    let lesson = |technique: Technique| {
        let mut section = Section::default();
        section.technique = Some(technique);
        json!({ "key": json!(section)["technique"], "name": technique })
    };
    let all = json!({
        "sizes": Kind::SIZES,
        "rules": Rule::ALL,
        "levels": Level::ALL,
        "levelsOfKinds": levels,
        "grades": Stars::ALL.map(grade),
        "mostStarsOfKinds": most_stars,
        "paces": Pace::ALL,
        "hoursFrom": Pace::HOURS,
        "blanks": kinds.iter().filter(is_typable).map(blank).collect::<Vec<_>>(),
        "lessons": Technique::lessons().map(lesson).collect::<Vec<_>>(),
        "levelMeanings": by_name(|level: Level| level.meaning().into()),
        "techniqueMeanings": by_name(|technique: Technique| technique.meaning().into()),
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
        "players": Player::SITES,
        "defaults": {
            "book": Book::default(),
            "section": Section::default(),
            "cover": Cover::default(),
            "page": TextPage::default(),
        },
    });
    format!("{all:#}")
}
