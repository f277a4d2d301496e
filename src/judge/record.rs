//! A judgement as a record of a table. Released columns keep their names and their order.

use std::sync::LazyLock;

use engine::{Measured, Named, Rating, Stars, Technique, Verdict};
use formats::write::{Field, Table};

use super::{Judge, Judgement, Measure, rating_parts};

/// Like `naked_pair`, which a data frame takes for a name.
static TECHNIQUE_COLUMNS: LazyLock<Vec<String>> =
    LazyLock::new(|| Technique::explained().map(|own| own.slug().replace('-', "_")).collect());

impl Measure {
    /// The one that a column of a [`Judge`] needs, if any.
    pub fn of_column(column: &str) -> Option<Measure> {
        let gives_it = |measures: Vec<Measure>| {
            let max_time = Some(Default::default());
            Judge { measures, max_time, ..Judge::default() }.columns().contains(&column)
        };
        let mut all = Measure::ALL.iter().copied();
        all.find(|&measure| gives_it(vec![measure])).filter(|_| !gives_it(Vec::new()))
    }
}

impl Judge {
    /// Its [`columns`](Self::columns), and then those of an input, each under a new name where its own is taken.
    pub fn columns_with(&self, headings: &[impl AsRef<str>]) -> Vec<String> {
        Table::joined_columns(self.columns(), headings)
    }

    /// The names of the [`fields`](Self::fields), for a [`Table`].
    pub fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["puzzle", "name", "verdict", "clues"];
        columns.extend(self.takes(Measure::Score).then_some("score"));
        columns.extend(self.takes(Measure::Level).then_some("level"));
        if self.takes(Measure::Se) {
            columns.extend(["se", "ep", "ed", "hardest"]);
            columns.extend(self.max_time.map(|_| "se_at_least"));
        }
        columns.extend(self.takes(Measure::Minutes).then_some("minutes"));
        for (measure, bound) in [(Measure::Depth, "depth_at_least"), (Measure::Bxb, "bxb_at_least")]
        {
            if self.takes(measure) {
                columns.push(measure.name());
                columns.extend(self.max_time.map(|_| bound));
            }
        }
        columns.extend(self.takes(Measure::Stars).then_some("stars"));
        columns.extend(self.takes(Measure::Minimal).then_some("minimal"));
        if self.takes(Measure::Techniques) {
            columns.extend(TECHNIQUE_COLUMNS.iter().map(String::as_str));
        }
        columns
    }

    /// One of its judgements, with null for what is not known.
    pub fn fields<'a>(&self, judged: &'a Judgement, name: Option<&'a str>) -> Vec<Field<'a>> {
        let grid = &judged.grid;
        let mut fields = Vec::with_capacity(16);
        fields.extend([
            Field::Grid(grid),
            Field::text(name),
            Field::Text(Verdict::name_of(judged.verdict)),
            Field::of(grid.clues()),
        ]);
        if self.takes(Measure::Score) {
            fields.push(Field::of(judged.score.map(|score| score.value)));
        }
        if self.takes(Measure::Level) {
            fields.push(Field::text(judged.level.map(Named::name)));
        }
        if self.takes(Measure::Se) {
            fields.extend(rating_fields(judged.rating));
            let least = judged.rating.map(|rating| f64::from(rating.at_least().se));
            fields.extend(self.max_time.map(|_| Field::of(least)));
        }
        if self.takes(Measure::Minutes) {
            fields
                .push(Field::of(judged.minutes.map(|minutes| (minutes * 1000.0).round() / 1000.0)));
        }
        for (measure, value) in [(Measure::Depth, judged.depth), (Measure::Bxb, judged.bxb)] {
            if self.takes(measure) {
                fields.push(Field::of(value.and_then(Measured::exact)));
                fields.extend(self.max_time.map(|_| Field::of(value.map(Measured::at_least))));
            }
        }
        if self.takes(Measure::Stars) {
            fields.push(Field::of(judged.stars.map(Stars::count)));
        }
        fields.extend(self.takes(Measure::Minimal).then(|| Field::of(judged.minimal)));
        if self.takes(Measure::Techniques) {
            fields.extend(Technique::explained().map(|own| Field::of(judged.count_of(own))));
        }
        fields
    }
}

impl Judgement {
    /// How many steps of its explanation have the technique.
    pub fn count_of(&self, technique: Technique) -> Option<usize> {
        Some(self.techniques.as_ref()?.iter().filter(|&&used| used == technique).count())
    }
}

fn rating_fields(rating: Option<Measured<Rating>>) -> [Field<'static>; 4] {
    let exact = rating.and_then(Measured::exact);
    let parts = rating.map_or([None; 3], |rating| rating_parts(rating).map(Measured::exact));
    let [se, ep, ed] = parts.map(|se| Field::of(se.map(f64::from)));
    [se, ep, ed, Field::text(exact.and_then(|rating| rating.hardest).map(Named::name))]
}
