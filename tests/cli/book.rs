use std::fs;

use super::*;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/book-v1");

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn book_files_of_version_1_keep_their_puzzles_and_print() {
    let folder = tempfile::tempdir().unwrap();
    for name in names_in(Path::new(STORED)) {
        fs::copy(Path::new(STORED).join(&name), folder.path().join(name)).unwrap();
    }
    for name in ["second", "class"] {
        let listed = run_in(folder.path(), &format!("book {name}.toml -o -"), "");
        assert_eq!(listed.out, fs::read_to_string(format!("{STORED}/{name}.txt")).unwrap());
        assert_eq!(run_in(folder.path(), &format!("book {name}.toml"), "").code, 0);
    }
    assert!(
        ["second.pdf", "second-cover.pdf", "class.pdf"]
            .iter()
            .all(|name| folder.path().join(name).exists())
    );
}

#[test]
fn book_files_of_version_2_keep_their_puzzles() {
    let stored = STORED.replace("v1", "v2");
    for name in ["book", "press", "groups"] {
        let listed = run_in(Path::new(&stored), &format!("book {name}.toml -o -"), "");
        assert_eq!(listed.out, fs::read_to_string(format!("{stored}/{name}.txt")).unwrap());
    }
}

#[test]
fn a_book_file_of_version_1_is_saved_as_the_same_book() {
    use ninefold::print::Book;
    let file = fs::read(format!("{STORED}/second.toml")).unwrap();
    let (book, draft) = (Book::from_toml(&file).unwrap(), Book::draft_from_toml(&file).unwrap());
    assert!(book.ramp_as_in_version_1 && book.sections[2].as_in_version_1);
    for saved in [book.to_toml().unwrap(), Book::draft_to_toml(&draft).unwrap()] {
        assert!(saved.starts_with("version = 2"));
        assert_eq!(Book::from_toml(saved).unwrap(), book);
    }
}

#[test]
fn flags_and_a_file_make_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let sections = "section = [{ level = 'easy', count = 3 }, { level = 'hard', count = 2 }]";
    let file = format!(
        "\u{feff}version = 2\r\ntitle = 'T'\r\nseed = 5\r\nramp = true\r\ncover.colour = 'teal'\r\n{sections}"
    );
    fs::write(folder.path().join("a.toml"), file).unwrap();
    run_in(folder.path(), "book a.toml", "");
    run_in(
        folder.path(),
        "generate -s 5 -l easy:3,hard -n 2 --title T --ramp --cover --cover-colour teal -o b.pdf",
        "",
    );
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.pdf") == read("b.pdf") && read("a-cover.pdf") == read("b-cover.pdf"));
}

#[test]
fn a_later_volume_keeps_out_all_the_earlier_ones() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, except: &str| {
        let text =
            format!("version = 1\nexcept = [{except}]\nsection = [{{ seed = 5, count = 2 }}]");
        fs::write(folder.path().join(name), text).unwrap();
    };
    write("1.toml", "");
    write("2.toml", "'1.toml'");
    let third = run("generate -s 5 --start 5 -n 2", "").out;
    assert_eq!(run_in(folder.path(), "generate -s 5 -n 2 --except 2.toml", "").out, third);
    fs::write(folder.path().join("old.txt"), run("generate -s 5 -n 4", "").out).unwrap();
    let listed = run_in(folder.path(), "book 1.toml --except old.txt -o -", "").out;
    assert_eq!(run("convert -f line", &listed).out, third);
    write("1.toml", "'2.toml'");
    assert!(run_in(folder.path(), "book 1.toml", "").err.contains("keeps out its own puzzles"));
}

#[test]
fn a_section_takes_files_ids_and_puzzles_and_names_each_bad_line() {
    let folder = tempfile::tempdir().unwrap();
    let book = format!("version = 1\n[[section]]\nfiles = ['own.txt', '7:easy:1', '{SHOWPIECE}']");
    fs::write(folder.path().join("book.toml"), book).unwrap();
    fs::write(folder.path().join("own.txt"), SHOWPIECE).unwrap();
    let done = run_in(folder.path(), "book -o -", "");
    assert!(done.lines().len() == 2 && done.err.contains("left out"), "{}", done.err);
    fs::write(folder.path().join("own.txt"), format!("{}\n{TWO_SOLUTIONS}", &SHOWPIECE[1..]))
        .unwrap();
    let done = run_in(folder.path(), "book", "");
    let causes = ["own.txt, line 1: the puzzle has 80", "own.txt, line 2: there are several"];
    assert!(done.code == 1 && causes.iter().all(|cause| done.err.contains(cause)), "{}", done.err);
}

#[test]
fn init_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "book --init", "").code, 0);
    let first = fs::read(folder.path().join("book.toml")).unwrap();
    assert_eq!(run_in(folder.path(), "book --init", "").code, 2);
    assert_eq!(fs::read(folder.path().join("book.toml")).unwrap(), first);
}

#[test]
fn a_pattern_writes_a_file_for_each_puzzle_inside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("{SHOWPIECE} # ../up\n{INKALA}\n");
    assert_eq!(
        run_in(folder.path(), "print -o out/{name}.svg --solutions separate", &input).code,
        0
    );
    assert_eq!(names_in(folder.path()), ["out"]);
    assert_eq!(
        names_in(&folder.path().join("out")),
        ["2-solutions.svg", "2.svg", "_up-solutions.svg", "_up.svg"]
    );
}

/// Twenty volumes would take days if each were made again for each that excepts it.
#[test]
fn each_volume_of_a_long_series_has_new_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=20 {
        let earlier: Vec<String> = (1..number).map(|number| format!("v{number}.toml")).collect();
        let file = format!("version = 1\nseed = 1\nexcept = {earlier:?}\n[[section]]\ncount = 2");
        fs::write(folder.path().join(format!("v{number}.toml")), file).unwrap();
    }
    let last = run_in(folder.path(), "book v20.toml -o -", "").out;
    assert_eq!(run("convert", &last).lines(), run("generate -s 1 -n 40", "").lines()[38..]);
}

#[test]
fn a_vast_cover_picture_is_refused_by_its_size() {
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/trying/huge.png");
    let folder = tempfile::tempdir().unwrap();
    fs::copy(picture, folder.path().join("p.png")).unwrap();
    let done =
        run_in(folder.path(), "generate --title T --cover --cover-picture p.png -o a.pdf", "");
    assert!(done.code == 2 && done.err.contains("20000"), "{}", done.err);
}
