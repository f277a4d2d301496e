//! Under default settings no seed or private file leaks, and no file of the user's is lost.

use std::fs;

use super::*;

fn text_of(pdf: &Path) -> String {
    let document = lopdf::Document::load(pdf).unwrap();
    document.extract_text(&document.get_pages().into_keys().collect::<Vec<_>>()).unwrap()
}

#[test]
fn what_is_made_for_the_public_has_no_ids_unless_asked() {
    let folder = tempfile::tempdir().unwrap();
    let shows_seed = |arguments: &str| {
        let done = run_in(folder.path(), &format!("{arguments} -s hush -o out.pdf"), "");
        assert_eq!(done.code, 0, "{}", done.err);
        text_of(&folder.path().join("out.pdf")).contains("hush")
    };
    assert!(shows_seed("generate"));
    for public in [
        "daily",
        "generate --title T --cover",
        "generate --title T --isbn 978-0-306-40615-7",
        "generate --title T --kdp -n 24",
        "generate --pupils 2 -l easy",
    ] {
        assert!(!shows_seed(public) && shows_seed(&format!("{public} --ids")), "{public}");
    }
}

#[test]
fn no_name_or_file_for_readers_has_an_id_that_the_pages_hide() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    run_in(here, "print --title T --cover -o a.pdf", &format!("{SHOWPIECE}  # hush:easy:1, nice"));
    let text = text_of(&here.join("a.pdf"));
    assert!(text.contains("nice") && !text.contains("hush"), "{text}");
    fs::write(here.join("b.toml"), "version = 1\ntitle = 'T'\nseed = 'hush'\n[cover]\n[[section]]")
        .unwrap();
    for (output, file, has_id) in [
        ("{n}.sdk", "1.sdk", false),
        ("{n}.json", "1.json", false),
        ("b.opensudoku", "b.opensudoku", false),
        ("b.csv", "b.csv", true),
    ] {
        run_in(here, &format!("book b.toml -o {output}"), "");
        assert_eq!(fs::read_to_string(here.join(file)).unwrap().contains("hush"), has_id, "{file}");
    }
    run_in(here, "daily -s hush --no-ids -o {id}.svg", "");
    assert!(here.join("1.svg").exists());
}

/// A folder with `private.txt`, and a folder `theirs` for a book file.
fn with_book_file(keys: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let private = folder.path().join("private.txt");
    fs::write(&private, format!("Private\n{SHOWPIECE}\n")).unwrap();
    fs::create_dir(folder.path().join("theirs")).unwrap();
    let keys = keys.replace("ABSOLUTE", private.to_str().unwrap());
    let file = format!("version = 1\ntitle = 'T'\nseed = 1\n{keys}\n[[section]]");
    fs::write(folder.path().join("theirs/b.toml"), file).unwrap();
    folder
}

#[test]
fn a_book_file_reads_only_its_own_folder_unless_more_is_allowed() {
    for keys in [
        "[[page]]\nfile = '../private.txt'",
        "[[page]]\nfile = 'ABSOLUTE'",
        "except = ['../private.txt']",
        "[[section]]\nfiles = ['../private.txt']",
    ] {
        let folder = with_book_file(keys);
        let refused = run_in(folder.path(), "book theirs/b.toml", "");
        assert!(refused.code == 2 && refused.err.contains("--allow"), "{keys}: {}", refused.err);
        assert!(!folder.path().join("theirs/b.pdf").exists());
        assert_eq!(run_in(folder.path(), "book theirs/b.toml --allow private.txt", "").code, 0);
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_book_file_out_of_its_folder() {
    for (link, keys) in
        [("a.txt", "[[page]]\nfile = 'a.txt'"), ("b.pdf", ""), ("b-cover.pdf", "[cover]")]
    {
        let folder = with_book_file(keys);
        let private = folder.path().join("private.txt");
        std::os::unix::fs::symlink(&private, folder.path().join("theirs").join(link)).unwrap();
        assert_eq!(run_in(folder.path(), "book theirs/b.toml", "").code, 2, "{link}");
        assert!(fs::read_to_string(private).unwrap().starts_with("Private"));
    }
}

#[test]
fn a_file_that_was_not_named_is_replaced_only_if_it_is_as_ninefold_made_it() {
    for (arguments, unnamed) in [
        ("--title T --cover -o a.pdf", "a-cover.pdf"),
        ("--solutions separate -o a.png", "a-solutions.png"),
        ("--solutions separate -o a.svg", "a-solutions.svg"),
        ("-o {n}.pdf", "1.pdf"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let make = |seed| run_in(folder.path(), &format!("generate -s {seed} {arguments}"), "");
        assert_eq!([make(1).code, make(2).code], [0, 0], "{arguments}");
        let path = folder.path().join(unnamed);
        let mut edited = fs::read(&path).unwrap();
        edited[100] ^= 1;
        fs::write(&path, &edited).unwrap();
        let refused = make(3);
        assert!(refused.code == 2 && refused.err.contains(unnamed), "{}", refused.err);
        assert_eq!(fs::read(&path).unwrap(), edited);
    }
}

#[test]
fn two_books_without_a_name_are_both_kept() {
    let folder = tempfile::tempdir().unwrap();
    for title in ["First", "Second", "Second"] {
        run_in(folder.path(), &format!("generate -s 1 --title {title}"), "");
    }
    assert!(text_of(&folder.path().join("output/book.pdf")).contains("First"));
    assert!(text_of(&folder.path().join("output/book-2.pdf")).contains("Second"));
    assert_eq!(fs::read_dir(folder.path().join("output")).unwrap().count(), 2);
}

#[test]
fn a_pattern_file_is_an_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.txt"), SHOWPIECE.replace(char::is_numeric, "x")).unwrap();
    let done = run_in(folder.path(), "generate -s 1 --pattern p.txt -o p.txt", "");
    assert!(done.code == 2 && done.err.contains("also an input"), "{}", done.err);
}
