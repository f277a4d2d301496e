//! The days of a week, as a schedule names them.

use engine::{Named, ParseNameError, named};

named! {
    /// A day of the week.
    #[allow(missing_docs, reason = "their names say all")]
    pub enum Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday }
}

impl Weekday {
    /// From a list like `mon..fri,sunday`.
    pub(super) fn list(text: &str) -> Result<Vec<Weekday>, ParseNameError> {
        let place = |name: &str| {
            let name = name.trim().to_lowercase();
            let is_meant = |day: &Weekday| name.len() >= 3 && day.name().starts_with(&name);
            let place = Weekday::ALL.iter().position(is_meant);
            place.ok_or_else(|| ParseNameError::among::<Weekday>(&name))
        };
        let mut days = Vec::new();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let (first, last) =
                item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
            let (first, last) = (place(first)?, place(last)?);
            days.extend(Weekday::ALL.iter().cycle().skip(first).take((last + 7 - first) % 7 + 1));
        }
        Ok(days)
    }
}
