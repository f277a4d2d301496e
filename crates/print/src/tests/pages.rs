//! Whole pages beside their reference pictures. After a change of the look that is meant, run the tests
//! with `NINEFOLD_NEW_PAGES=1`, and look at the new pictures.

use engine::Named;
use engine::words::Language;

use super::*;
use crate::draw::raster;

const BOOK: &str = "version = 1
title = 'Winter'
author = 'Ninefold'
seed = 1
paper = 'a5'
how_to_play = true
section = [{ level = 'easy', count = 2, per_page = 2 }, { variant = 'killer+x' }]";

#[test]
fn the_pages_of_a_small_book_look_like_their_pictures() {
    let (book, mut selection) = (Book::from_toml(BOOK).unwrap(), Selection::default());
    selection.complete(&book, Monitor::NONE).unwrap();
    let pictures = book.with_plan(selection.entries(), Monitor::NONE, Tools::ALL, |plan, fonts| {
        (1..=plan.pages.len())
            .map(|page| raster::write(&plan.draw(page)?, fonts, 1.0))
            .collect::<Result<Vec<_>, _>>()
    });
    let (pictures, folder) =
        (pictures.unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/pages"));
    for (page, picture) in (1..).zip(&pictures) {
        let path = format!("{folder}/{page}.png");
        if std::env::var_os("NINEFOLD_NEW_PAGES").is_some() {
            std::fs::write(&path, picture).unwrap();
        }
        let [own, reference] = [picture.clone(), std::fs::read(&path).unwrap()]
            .map(|file| image::load_from_memory(&file).unwrap().into_luma8());
        // Processors round the edges of shapes differently.
        let changed =
            own.iter().zip(reference.iter()).filter(|(a, b)| a.abs_diff(**b) > 48).count();
        assert!(
            own.dimensions() == reference.dimensions() && changed < 5,
            "page {page} differs in {changed} pixels"
        );
    }
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), pictures.len());
}

#[test]
fn a_plain_preview_equals_the_full_one_in_every_language() {
    let worksheet = "version = 2
seed = 1
heading = 'Žiaci – Größe “5°” œ ñ'
show = ['stars', 'minutes', 'score', 'se']
section = [{ stars = 1 }, { size = 16, stars = 1 }, { variant = 'killer+xv+sandwich', stars = 1 }]";
    let (mut book, mut selection) = (Book::from_toml(worksheet).unwrap(), Selection::default());
    selection.complete(&book, Monitor::NONE).unwrap();
    let entries = selection.entries();
    for &language in Language::ALL {
        book.language = language;
        for page in 1..=4 {
            let full = book.preview(entries, Part::Main, page, Monitor::NONE).unwrap();
            assert_eq!(book.plain_preview(entries, Part::Main, page, Monitor::NONE), Ok(full));
        }
    }
}
