use std::fs;

use super::*;

#[test]
fn the_same_command_gives_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let book = "generate --seed 5 --level easy,hard -n 3 --title Ťažké --qr --solutions separate";
    for rest in ["--threads 1 -o a.pdf", "--threads 3 -o b.pdf"] {
        assert_eq!(run_in(folder.path(), &format!("{book} {rest}"), "").code, 0);
    }
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.pdf").starts_with(b"%PDF") && read("a.pdf") == read("b.pdf"));
    assert!(read("a-solutions.pdf") == read("b-solutions.pdf"));
}

#[test]
fn a_refusal_says_why_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.pdf"), "old").unwrap();
    let input = format!("{SHOWPIECE}\n{TWO_SOLUTIONS} Draft 7\n");
    let cases = [
        ("print -o old.pdf", 1, "line 2 (Draft 7): there are several solutions"),
        ("generate --seed 1 -n 6 --per-page 6 --paper a6 -o old.pdf", 2, "use --per-page 2"),
        ("generate --seed 1 --font old.pdf -o old.pdf", 2, "old.pdf is no TrueType"),
        ("generate --seed 1 -n 2 -o two.svg", 2, "an SVG holds one puzzle"),
        ("generate --seed 1 -o advert.jpg", 2, "or print a .pdf, .svg or .png"),
        ("generate --seed 1 --title T -o list.csv", 2, "writes a .pdf, .svg or .png"),
    ];
    for (arguments, code, message) in cases {
        let done = run_in(folder.path(), arguments, &input);
        assert!(done.code == code && done.err.contains(message), "{arguments}: {}", done.err);
        assert_eq!(fs::read(folder.path().join("old.pdf")).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_name_of_a_font_need_not_be_text() {
    use std::os::unix::ffi::OsStrExt;
    let (folder, name) = (tempfile::tempdir().unwrap(), std::ffi::OsStr::from_bytes(b"\xe9.ttf"));
    fs::write(
        folder.path().join(name),
        include_bytes!("../../crates/print/fonts/Comfortaa-Bold.ttf"),
    )
    .unwrap();
    let done = program()
        .current_dir(&folder)
        .args(["generate", "-o", "a.pdf", "--font"])
        .arg(name)
        .output();
    assert!(done.unwrap().status.success());
}

#[test]
fn a_list_that_was_made_by_stars_is_printed_with_them() {
    let folder = tempfile::tempdir().unwrap();
    let commands = [
        "generate --seed 7 --stars 2..4:2 -o list.csv",
        "print list.csv --title T -o plain.pdf",
        "print list.csv --title T --show stars -o shown.pdf",
    ];
    assert!(commands.iter().all(|command| run_in(folder.path(), command, "").code == 0));
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!(String::from_utf8(read("list.csv")).unwrap().matches(":stars").count(), 6);
    assert!(read("plain.pdf") == read("shown.pdf"));
}
