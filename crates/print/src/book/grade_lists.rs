//! Lists of grades or levels as they are typed, which stand for a section each.

use engine::{GenerateError, Level, ParseNameError};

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
