//! A daily series, and its blocks for a paper's page.

use super::*;

fn series(daily: &str, more: &str) -> Book {
    let week = "section = [{ weekdays = 'mon..fri', stars = 1 }, { weekdays = 'sat', size = 6, variant = 'killer' }]";
    book(&format!("seed = 'hush'\ndaily = {{ first_day = 2027-01-06, {daily} }}\n{more}\n{week}"))
}

#[test]
fn numbers_and_yesterday_skip_the_days_off_whatever_the_range() {
    let all = entries(&series("first_number = 100, from = 2027-01-01, days = 21", ""));
    assert!(all.iter().map(|entry| entry.number).eq((100..114).map(Some)));
    assert!(all[0].yesterday.is_none() && all[3].puzzle.givens().kind().size() == 6);
    assert!(all.windows(2).all(|pair| pair[1].yesterday.as_deref() == Some(&pair[0].puzzle)));
    assert_eq!(entries(&series("first_number = 100, from = 2027-01-11", "")), all[4..5]);
}

#[test]
fn a_weekday_has_one_section() {
    let twice = "version = 2\nseed = 1\ndaily.from = 2027-01-04\nsection = [{ weekdays = 'mon..fri' }, { weekdays = 'fri' }]";
    let outcome = Book::from_toml(twice).map_err(|error| error.to_string()).and_then(|book| {
        Selection::default().complete(&book, Monitor::NONE).map_err(|error| error.to_string())
    });
    assert!(outcome.unwrap_err().contains(&PrintError::WeekdayTaken(2).to_string()));
}

#[test]
fn a_block_has_its_width_its_lines_and_no_solution_but_yesterdays() {
    for (place, millimetres) in [("beside", 110.0), ("below", 70.0), ("none", 55.0)] {
        let block = format!(
            "block = {{ width = '{millimetres}mm', thin_lines = '0.4pt', thick_lines = '1.2pt' }}"
        );
        let book = series(&format!("from = 2027-01-07, days = 2, yesterday = '{place}'"), &block);
        let entries = entries(&book);
        let scenes = book.with_plan(&entries, Monitor::NONE, Tools::ALL, |plan, _| {
            (1..=plan.pages.len()).map(|number| plan.draw(number)).collect::<Result<Vec<_>, _>>()
        });
        let [_, scene] = &scenes.unwrap()[..] else { panic!("there is not one block a day") };
        let whole = Rect { x: 0.0, y: 0.0, width: scene.width, height: scene.height };
        assert!((scene.width - millimetres * MM).abs() < 0.01);
        assert!(scene.shapes.iter().all(|shape| holds(whole, bounds(shape))));
        for weight in [0.4, 1.2] {
            let has_it = |it: &Shape| matches!(it, Shape::Lines { width, .. } if (width - weight).abs() < 0.001);
            assert!(scene.shapes.iter().any(has_it), "{place} {weight}");
        }
        let text = words(scene).concat();
        let solves = |day: usize| text.contains(&entries[day].puzzle.solution().to_string());
        assert!(
            text.replace('\u{a0}', " ").contains("No. 3")
                && solves(0) == (place != "none")
                && !solves(1)
        );
    }
}

#[test]
fn a_site_has_no_seed_and_each_puzzle_in_its_own_file_alone() {
    let book = series("from = 2027-01-06, days = 5", "heading = '</title><script>'\nids = true");
    let entries = entries(&book);
    let files = book.site(&entries, None).unwrap();
    assert_eq!(files.len(), 5);
    for (n, (_, contents)) in files.iter().enumerate() {
        let text = std::str::from_utf8(contents).unwrap();
        let has = |entry: &Entry| text.contains(&entry.puzzle.solution().cells().to_string());
        assert!(!text.contains("hush") && !text.contains("</title><script>"));
        assert!((1..).zip(&entries).all(|(day, entry)| has(entry) == (day == n)));
    }
}

#[test]
fn a_new_schedule_keeps_the_earlier_days_and_their_numbers_run_on() {
    let mut book = series("from = 2027-01-01, days = 31", "");
    let old = entries(&book);
    let weekends = Some(vec![Weekday::Saturday, Weekday::Sunday]);
    book.sections.push(Section {
        since: "2027-01-13".parse().ok(),
        weekdays: weekends,
        size: Some(4),
        ..Section::default()
    });
    let new = entries(&book);
    assert!(new[..6] == old[..6] && new.iter().map(|entry| entry.number).eq((1..=12).map(Some)));
    assert!(new[6..].iter().all(|entry| entry.puzzle.givens().kind().size() == 4));
    book.daily.as_mut().unwrap().from = new[6].date;
    assert_eq!(entries(&book)[0].yesterday.as_deref(), Some(&old[5].puzzle));
}

#[test]
fn a_block_that_is_too_narrow_for_one_weekday_is_refused_on_any() {
    let week = "section = [{ weekdays = 'sat', variant = 'killer' }, {}]";
    let book = book(&format!("seed = 1\ndaily.from = 2027-01-04\nblock.width = '70mm'\n{week}"));
    let target = Target::new("{date}.svg".as_ref(), Picture::default()).unwrap();
    assert!(matches!(target.check(&book), Err(PrintError::BlockTooNarrow(..))));
}
