use super::*;
use crate::samples::{self, SHOWPIECE};

fn game() -> Game {
    Game::new(samples::puzzle(SHOWPIECE), "Showpiece")
}

fn at(cell: usize, value: u8) -> Candidate {
    Cell::at(cell).holding(Digit::new(value).unwrap())
}

fn enter(game: &mut Game, cell: usize, value: u8) {
    game.enter(Cell::at(cell), Digit::new(value).unwrap());
}

#[test]
fn givens_stay_and_clashes_show() {
    let mut game = game();
    enter(&mut game, 0, 9);
    game.erase(Cell::at(1));
    assert!(game == self::game());
    enter(&mut game, 3, 3);
    assert_eq!(format!("{:?}", game.clashing_cells()), "[r1c2, r1c4]");
    enter(&mut game, 3, 3);
    assert!(game.clashing_cells().is_empty());
}

#[test]
fn undo_and_redo_restore_entries_with_the_marks_that_they_cleared() {
    let mut game = game();
    game.toggle_mark(at(2, 4));
    enter(&mut game, 3, 4);
    assert_eq!(game.marks(), PencilMarks::default());
    game.undo();
    assert!(game.marks().contains(at(2, 4)) && game.grid() == game.puzzle().givens());
    game.redo();
    game.restart();
    game.undo();
    assert_eq!(game.grid().get(Cell::at(3)), Digit::new(4));
}

#[test]
fn advice_mends_mistakes_and_then_solves() {
    let mut game = game();
    enter(&mut game, 2, 2);
    game.toggle_automatic_marks();
    game.toggle_mark(Cell::at(4).holding(game.puzzle().solution().get(Cell::at(4)).unwrap()));
    assert!(
        matches!(game.advice(Monitor::NONE).unwrap(), Advice::Mistakes(found) if found.len() == 2)
    );
    for _ in 0..200 {
        game.follow(&game.advice(Monitor::NONE).unwrap());
    }
    assert!(game.is_solved() && matches!(game.advice(Monitor::NONE).unwrap(), Advice::Solved));
}

#[cfg(feature = "files")]
#[test]
fn a_saved_game_comes_back_whole_and_a_newer_one_is_refused() {
    let (dir, mut game) = (tempfile::tempdir().unwrap(), game());
    game.toggle_mark(at(2, 4));
    enter(&mut game, 4, 7);
    game.undo();
    let givens = *game.puzzle().givens();
    let file = SaveFile::open(dir.path(), &givens).unwrap();
    file.save(&game).unwrap();
    assert_eq!(file.load().unwrap(), Some(game));
    assert!(matches!(SaveFile::open(dir.path(), &givens), Err(SaveError::Busy)));
    let path = dir.path().join(crate::write::with_zeros(&givens) + ".json");
    std::fs::write(path, "{\"version\": 2}").unwrap();
    assert!(matches!(
        file.load(),
        Err(SaveError::File(crate::files::FileError::Newer { version: 2, .. }))
    ));
}

#[cfg(feature = "files")]
#[test]
fn a_version_1_save_opens_whole() {
    let dir = samples::copy_of_fixture("play-v1");
    let givens = SaveFile::latest_puzzle(dir.path()).unwrap();
    let mut game = SaveFile::open(dir.path(), &givens).unwrap().load().unwrap().unwrap();
    assert_eq!(
        (game.grid().get(Cell::at(3)), game.marks().contains(at(2, 7))),
        (Digit::new(4), true)
    );
    (0..2).for_each(|_| game.undo());
    assert!(game.sheet == self::game().sheet);
}
