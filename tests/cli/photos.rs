//! Pictures as inputs. Each is drawn by the program, and then treated as a camera or an app would.

use std::fs;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage, imageops};
use ninefold::read::{Cause, ReadError, Reader};
use tempfile::{TempDir, tempdir};

use crate::{Run, SHOWPIECE, run_in};

const STYLES: [&str; 4] = ["modern", "classic", "large-print", "children"];
const SIDE: u32 = 450;

struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn run(&self, arguments: &str) -> Run {
        run_in(self.path(), arguments, "")
    }

    fn line(&self, arguments: &str) -> String {
        let done = self.run(&format!("{arguments} --format line"));
        assert_eq!(done.code, 0, "{arguments}: {}", done.err);
        done.out.trim().into()
    }

    fn open(&self, name: &str) -> RgbImage {
        let picture = image::open(self.path().join(name)).unwrap().into_rgb8();
        fs::remove_file(self.path().join(name)).unwrap();
        picture
    }

    /// The grid alone.
    fn drawn(&self, arguments: &str) -> RgbImage {
        let done = self.run(&format!("{arguments} --no-labels --width {SIDE} -o drawn.png"));
        assert_eq!(done.code, 0, "{}", done.err);
        self.open("drawn.png")
    }

    /// The puzzle of a seed, and its solution.
    fn pair(&self, seed: u32) -> (RgbImage, RgbImage) {
        let puzzle = self.drawn(&format!("generate --seed {seed} --solutions separate"));
        (puzzle, self.open("drawn-solutions.png"))
    }

    fn convert(&self, picture: &RgbImage) -> Run {
        picture.save(self.path().join("seen.png")).unwrap();
        self.run("convert seen.png")
    }
}

fn page(width: u32, height: u32, parts: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut page = RgbImage::from_pixel(width, height, Rgb([255; 3]));
    parts.iter().for_each(|&(part, x, y)| imageops::replace(&mut page, part, x, y));
    page
}

/// In perspective, bent, turned by `angle`, partly in shadow, and on yellow paper.
fn photographed(paper: &RgbImage, angle: f32) -> RgbImage {
    RgbImage::from_fn(720, 720, |x, y| {
        let [x, y] = [x, y].map(|at| at as f32 / 360.0 - 1.0);
        let (sine, cosine) = angle.sin_cos();
        let depth = 0.9 / (1.0 + 0.15 * x + 0.1 * y);
        let (u, v) = ((x * cosine + y * sine) * depth, (y * cosine - x * sine) * depth);
        let seen = imageops::sample_bilinear(paper, u + 0.5, v + 0.5 + 0.04 * (3.0 * u).cos());
        let light = 0.7 + 0.2 * (6.0 * (x - y)).tanh();
        let value = 50.0 + 0.75 * seen.map_or(255.0, |seen| f32::from(seen[0]));
        Rgb([1.0, 0.95, 0.75].map(|tint| (value * light * tint) as u8))
    })
}

fn jpeg(picture: &RgbImage, orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 60);
    let head = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
    encoder.set_exif_metadata([&head[..], &[orientation], &[0; 7]].concat()).unwrap();
    encoder.encode_image(picture).unwrap();
    file
}

fn first_of(file: &[u8]) -> Result<String, ReadError> {
    Reader::new(file).next().unwrap().map(|record| record.grid.to_string())
}

/// The cells of `picture` that are chosen by their index, in place of those of `onto`.
fn with_cells(onto: &RgbImage, picture: &RgbImage, is_chosen: impl Fn(usize) -> bool) -> RgbImage {
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let is_inner = [x, y].iter().all(|at| (7..44).contains(&(at % 50)));
        *if is_inner && is_chosen((y / 50 * 9 + x / 50) as usize) { picture } else { onto }
            .get_pixel(x, y)
    })
}

fn painted(picture: &RgbImage, ground: [u8; 3], ink: [u8; 3]) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let light = f32::from(picture.get_pixel(x, y)[0]) / 255.0;
        Rgb([0, 1, 2]
            .map(|at| (f32::from(ground[at]) * light + f32::from(ink[at]) * (1.0 - light)) as u8))
    })
}

#[test]
fn what_is_printed_reads_back_in_every_style() {
    let desk = Desk::new();
    let looks = ["--width 400", "--width 700 --pencil-marks", "--width 600 --qr --show se"];
    for (seed, (style, look)) in
        STYLES.iter().flat_map(|style| looks.map(|look| (style, look))).enumerate()
    {
        let puzzle = format!("generate --seed {seed} --stars {}", 1 + seed % 4);
        desk.run(&format!("{puzzle} --style {style} {look} --solutions separate -o {seed}.png"));
        assert_eq!(desk.line(&format!("convert {seed}.png")), desk.line(&puzzle), "{style} {look}");
        let solutions =
            [".png", "-solutions.png"].map(|end| desk.line(&format!("solve {seed}{end}")));
        assert_eq!(solutions[0], solutions[1], "{style} {look}");
    }
}

#[test]
fn a_photograph_reads_from_any_side() {
    let desk = Desk::new();
    for (seed, style) in STYLES.iter().enumerate() {
        let puzzle = format!("generate --seed {seed}");
        let paper = desk.drawn(&format!("{puzzle} --style {style}"));
        let photo = imageops::fast_blur(&photographed(&paper, 0.2 + 1.5 * seed as f32), 1.0);
        assert_eq!(first_of(&jpeg(&photo, 1)).unwrap(), desk.line(&puzzle), "{style}");
    }
}

#[test]
fn every_orientation_tag_is_honoured() {
    let upright = Desk::new().drawn(&format!("print {SHOWPIECE}"));
    let mirrored = imageops::flip_horizontal(&upright);
    let stored = [
        upright.clone(),
        mirrored.clone(),
        imageops::rotate180(&upright),
        imageops::rotate180(&mirrored),
        imageops::rotate270(&mirrored),
        imageops::rotate270(&upright),
        imageops::rotate90(&mirrored),
        imageops::rotate90(&upright),
    ];
    for (tag, picture) in (1..).zip(stored) {
        assert_eq!(first_of(&jpeg(&picture, tag)).unwrap(), SHOWPIECE, "{tag}");
    }
}

#[test]
fn a_page_gives_its_puzzles_in_order_and_skips_a_solution() {
    let desk = Desk::new();
    let [first, second, third, other] = [1, 2, 3, 4].map(|seed| desk.pair(seed));
    let parts =
        [(&first.0, 20, 30), (&second.0, 520, 20), (&other.1, 20, 520), (&third.0, 520, 520)];
    let done = desk.convert(&imageops::rotate90(&page(1000, 1000, &parts)));
    assert_eq!(done.lines(), [1, 2, 3].map(|seed| desk.line(&format!("generate --seed {seed}"))));
    assert!(
        done.code == 0 && done.err.contains("seen.png, grid 3: skipped the solution"),
        "{}",
        done.err
    );
}

#[test]
fn coloured_digits_on_a_dark_screen_are_entries() {
    let desk = Desk::new();
    let solution = desk.line(&format!("solve {SHOWPIECE}"));
    // The first blank has a wrong digit, and the rest of the first two rows the right ones.
    let played = format!("236{}{}", &solution[3..18], &SHOWPIECE[18..]);
    assert_ne!(played[..3], solution[..3]);
    let digits = |line: &str| {
        let puzzle = desk.drawn(&format!("print {SHOWPIECE}"));
        let of = |digit: u8| SHOWPIECE.bytes().position(|given| given == digit).unwrap() as u32;
        RgbImage::from_fn(SIDE, SIDE, |x, y| {
            match line.as_bytes()[(y / 50 * 9 + x / 50) as usize] {
                b'.' => Rgb([255; 3]),
                digit => {
                    *puzzle.get_pixel(of(digit) % 9 * 50 + x % 50, of(digit) / 9 * 50 + y % 50)
                }
            }
        })
    };
    let givens = painted(&desk.drawn(&format!("print {SHOWPIECE}")), [30; 3], [235; 3]);
    let entries = painted(&digits(&played), [30; 3], [90, 160, 255]);
    let done =
        desk.convert(&with_cells(&givens, &entries, |cell| SHOWPIECE.as_bytes()[cell] == b'.'));
    assert_eq!(done.lines(), [SHOWPIECE], "{}", done.err);
    assert!(done.err.contains("a player's entries dropped"), "{}", done.err);
    let hint = desk.run("hint seen.png");
    assert!(hint.out.contains("r1c3"), "{}", hint.out);
}

#[test]
fn a_hidden_clue_is_named_even_where_the_rest_is_a_puzzle() {
    let desk = Desk::new();
    let line = desk.line("generate --seed 1 --level easy");
    let is_spare = |&cell: &usize| {
        let rest = format!("{}.{}", &line[..cell], &line[cell + 1..]);
        rest != line && rest.parse::<ninefold::Puzzle>().is_ok()
    };
    let spare = (0..81).find(is_spare).unwrap();
    // A blot, and a fingertip that is larger than the cell.
    for (radius, colour) in [(14, [20; 3]), (27, [190, 135, 105])] {
        let mut picture = desk.drawn(&format!("print {line}"));
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let from_middle = |at: u32, line: usize| at.abs_diff(50 * line as u32 + 25).pow(2);
            if from_middle(x, spare % 9) + from_middle(y, spare / 9) < radius * radius {
                *pixel = Rgb(colour);
            }
        }
        let done = desk.convert(&page(SIDE + 80, SIDE + 80, &[(&picture, 40, 40)]));
        let named = format!("doubt about {}; check this reading", ninefold::Cell::at(spare, 9));
        assert!(done.code == 1 && done.out.is_empty() && done.err.contains(&named), "{}", done.err);
    }
    // An app's cursor, under which a digit may be a given or an entry.
    let plain = desk.drawn(&format!("print {line}"));
    let cursor = painted(&plain, [40, 110, 220], [255; 3]);
    let lit = RgbImage::from_fn(SIDE, SIDE, |x, y| {
        *if (y / 50 * 9 + x / 50) as usize == spare { &cursor } else { &plain }.get_pixel(x, y)
    });
    let done = desk.convert(&lit);
    assert!(done.code == 1 || done.lines() == [line], "{}", done.out);
}

#[test]
fn a_clear_picture_of_a_flawed_puzzle_is_not_mended() {
    let desk = Desk::new();
    let blank = RgbImage::from_pixel(SIDE, SIDE, Rgb([255; 3]));
    let done =
        desk.convert(&with_cells(&desk.drawn(&format!("print {SHOWPIECE}")), &blank, |cell| {
            cell < 2
        }));
    let reading = format!("in place of the picture: ..{}", &SHOWPIECE[2..]);
    assert!(done.code == 1 && done.out.is_empty() && done.err.contains(&reading), "{}", done.err);
}

#[test]
fn other_rules_are_refused_even_with_the_givens_of_a_classic_puzzle() {
    let desk = Desk::new();
    let classic = desk.drawn(&format!("print {SHOWPIECE}"));
    let empty = RgbImage::from_pixel(SIDE, SIDE, Rgb([255; 3]));
    for rule in ["killer", "jigsaw", "x", "windoku", "thermo", "kropki", "greater-than", "odd-even"]
    {
        let puzzle = format!("generate --seed 1 --variant {rule} --level any");
        let variant = desk.drawn(&puzzle);
        let done = desk.convert(&variant);
        assert!(
            done.out.is_empty()
                && ["more rules", "no classic"].iter().any(|why| done.err.contains(why)),
            "{rule}: {}",
            done.err
        );

        let own = desk.line(&puzzle).parse::<ninefold::Grid>().unwrap();
        let mut both = with_cells(&variant, &empty, |cell| own.values()[cell] != 0);
        let digits = with_cells(&empty, &classic, |_| true);
        both.iter_mut().zip(digits.iter()).for_each(|(light, digit)| *light = (*light).min(*digit));
        assert_eq!(desk.convert(&both).out, "", "{rule}");
    }
}

#[test]
fn other_sizes_are_no_grid() {
    let desk = Desk::new();
    for kind in ["--size 6", "--size 12", "--variant samurai"] {
        desk.run(&format!("generate --seed 1 --level any {kind} --width 800 -o other.png"));
        let done = desk.convert(&desk.open("other.png"));
        assert!(done.code == 1 && done.err.contains("no classic 9x9 grid"), "{kind}: {}", done.err);
    }
}

#[test]
fn a_damaged_or_oversized_file_is_refused_by_its_cause() {
    let whole = jpeg(&Desk::new().drawn(&format!("print {SHOWPIECE}")), 1);
    let mut huge = whole.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0x40);
    let long = [&whole[..], &vec![0; 64 << 20]].concat();
    let cases: [(&[u8], &str); 5] = [
        (&whole[..whole.len() * 9 / 10], "no whole JPEG or PNG"),
        (b"\x89PNG\r\n\x1a\n", "no whole JPEG or PNG"),
        (&huge, "16448 by 16448 pixels"),
        (&long, "over 64 MiB"),
        (b"\0\0\0\x18ftypheic", "a HEIC or AVIF picture"),
    ];
    for (file, cause) in cases {
        let error = first_of(file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let as_text = ninefold::read::text(&whole[..], None);
    assert!(matches!(as_text, Err(ReadError::Input(Cause::NotText("a picture")))));
}
