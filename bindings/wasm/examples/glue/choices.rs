//! What the app's forms offer. They show before any module has loaded.

use anyhow::Result;
use ninefold::print::{
    Book, Cover, Extra, Language, Paper, Place, Section, Solutions, Stock, Style, TextPage,
};
use ninefold::variant::{AnyGrid, Grid, Kind, Rule};
use ninefold::write::Player;
use ninefold::{Level, Named, Symmetry, Technique};
use serde_json::{Map, Value, json};

fn by_name<T: Named>(describe: impl Fn(T) -> Value) -> Map<String, Value> {
    T::ALL.iter().map(|&value| (value.name().into(), describe(value))).collect()
}

pub fn all() -> Result<Value> {
    let kinds = kinds()?;
    let levels: Map<String, Value> =
        kinds.iter().map(|kind| (kind.to_string(), json!(kind.levels()))).collect();
    let is_typable =
        |kind: &&Kind| kind.rules().all(|rule| matches!(rule, Rule::X | Rule::Windoku));
    let blank = |kind: &Kind| {
        let grid = kind.rules().try_fold(Grid::new(vec![0; kind.size().pow(2)])?, Grid::with)?;
        Ok(json!({ "kind": kind, "puzzle": AnyGrid::from(grid) }))
    };
    let lesson = |&technique: &Technique| {
        let mut section = Section::default();
        section.technique = Some(technique);
        json!({ "key": json!(section)["technique"], "name": technique })
    };
    Ok(json!({
        "sizes": Kind::SIZES,
        "rules": Rule::ALL,
        "levels": Level::ALL,
        "levelsOfKinds": levels,
        "blanks": kinds.iter().filter(is_typable).map(blank).collect::<Result<Vec<_>>>()?,
        "lessons": Technique::LESSONS.iter().map(lesson).collect::<Vec<_>>(),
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
    }))
}

/// Every size with every set of rules that it allows.
fn kinds() -> Result<Vec<Kind>> {
    let mut kinds = Kind::SIZES.into_iter().map(Kind::sized).collect::<Result<Vec<_>, _>>()?;
    for &rule in Rule::ALL {
        kinds.extend(kinds.clone().into_iter().filter_map(|kind| kind.with(rule).ok()));
    }
    kinds.sort_by_key(|kind| kind.size());
    Ok(kinds)
}
