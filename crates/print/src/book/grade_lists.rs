//! Lists of grades or levels as they are typed, which stand for a section each.

use engine::{GenerateError, Kind, Level, ParseNameError, Rule};

use super::section::{Section, refusal};

impl Section {
    /// One like this for each level of a list like `easy:20,hard,any:5`, with its count if it has one.
    ///
    /// # Errors
    ///
    /// If a level is unknown or listed twice, or a count is no whole number from 1.
    pub fn for_levels(&self, list: &str) -> Result<Vec<Section>, GenerateError> {
        let of_level =
            |name: &str| Ok(Section { level: Some(Level::or_any(name)?), ..self.clone() });
        Section::for_each_of(list, ["level", "easy:20"], of_level)
    }

    /// One like this for each grade of a list like `1:20,3..5`, with its count if it has one.
    ///
    /// # Errors
    ///
    /// If a grade is unknown or listed twice, or a count is no whole number from 1.
    pub fn for_stars(&self, list: &str) -> Result<Vec<Section>, GenerateError> {
        let of_stars = |name: &str| Ok(Section { stars: Some(name.parse()?), ..self.clone() });
        Section::for_each_of(
            &Vec::from_iter(list.split(',').map(spelt_out)).join(","),
            ["grade", "3:20"],
            of_stars,
        )
    }

    /// This one with another kind of puzzle: stars or a level, a size and rules, like `2` or `6x6+killer+hard`.
    ///
    /// # Errors
    ///
    /// If a word is none of those.
    pub fn varied(&self, kind: &str) -> Result<Section, ParseNameError> {
        let mut section = self.clone();
        for word in kind.split('+').map(str::trim) {
            if let Ok(level) = Level::or_any(word) {
                (section.stars, section.level, section.grades) = (None, Some(level), None);
            } else if let Ok(stars) = word.parse() {
                (section.stars, section.level, section.grades) = (Some(stars), None, None);
            } else if let Some(sized) =
                Kind::parse_size(word).ok().filter(|_| word.contains(['x', 'X']))
            {
                section.size = Some(sized.size());
            } else if let Ok(rule) = word.parse::<Rule>() {
                section.variant.get_or_insert_default().push(rule);
            } else {
                return Err(ParseNameError::new(
                    word,
                    "1 to 5 stars, a level, a size like 6x6, or a rule",
                ));
            }
        }
        Ok(section)
    }

    /// One for each of its [`grades`](Self::grades), or itself.
    pub(crate) fn parts(&self) -> Result<Vec<Section>, GenerateError> {
        let Some(list) = &self.grades else { return Ok(vec![self.clone()]) };
        if self.stars.is_some() || self.level.flatten().is_some() {
            return Err(refusal(
                "it has several grades and also stars or a level; give it one of them",
            ));
        }
        let single = Section { grades: None, level: None, ..self.clone() };
        single.for_levels(list).or_else(|cause| {
            let has_stars = list.trim().starts_with(char::is_numeric);
            single.for_stars(list).map_err(|own| if has_stars { own } else { cause })
        })
    }

    /// The puzzles that it asks for. Files without a count stand as one.
    pub(crate) fn total(&self) -> u64 {
        let parts = self.parts().unwrap_or_default();
        parts.iter().map(|part| part.count.unwrap_or(1)).fold(0, u64::saturating_add)
    }

    fn for_each_of(
        list: &str,
        [what, example]: [&str; 2],
        named: impl Fn(&str) -> Result<Section, ParseNameError>,
    ) -> Result<Vec<Section>, GenerateError> {
        let mut sections: Vec<Section> = Vec::new();
        for item in list.split(',') {
            let (name, count) = item
                .split_once([':', '='])
                .map_or((item, None), |(name, count)| (name, Some(count)));
            let own = named(name.trim()).map_err(refusal)?;
            let count = match count.map(|count| count.trim().parse()) {
                None => own.count,
                Some(Ok(count @ 1..)) => Some(count),
                Some(_) => {
                    return Err(refusal(format!(
                        "a count is a whole number from 1, as in {example}"
                    )));
                }
            };
            if sections
                .iter()
                .any(|earlier| (earlier.stars, earlier.level) == (own.stars, own.level))
            {
                return Err(refusal(format!(
                    "a {what} is listed twice, which would give the same puzzles twice"
                )));
            }
            sections.push(Section { count, ..own });
        }
        Ok(sections)
    }
}

/// An item of a list of grades, with a range like `2..4:10` as `2:10,3:10,4:10`.
fn spelt_out(item: &str) -> String {
    let (grades, count) = item.split_at(item.find([':', '=']).unwrap_or(item.len()));
    match engine::range::within(grades, 1..=5u8) {
        Ok(range) => Vec::from_iter(range.map(|stars| format!("{stars}{count}"))).join(","),
        Err(_) => item.into(),
    }
}
