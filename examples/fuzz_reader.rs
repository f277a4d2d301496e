//! Feeds the reader damaged copies of sample files, and stops at a panic or a slow read.
//!
//! `cargo run --example fuzz_reader -- 600 tests/data/{forms,found,bad,wild,workbooks}/*`

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use ninefold::read::Reader;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SLOW: Duration = Duration::from_secs(2);
const SIGNS: &[u8] = b"0123456789.,;|\t \n\r\"'[]{}<>/\\&+-_:#=xE\xc3\xa9\xff\0";

fn damaged(samples: &[Vec<u8>], random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut below = |bound: usize| random.next_u32() as usize % bound.max(1);
    let mut bytes = samples[below(samples.len())].clone();
    for _ in 0..=below(8) {
        let start = below(bytes.len());
        let end = bytes.len().min(start + [0, 1, 1, below(200)][below(4)]);
        let other = &samples[below(samples.len())];
        let insert = match below(4) {
            0 => Vec::new(),
            1 => vec![SIGNS[below(SIGNS.len())]],
            2 => bytes[start..end].repeat(below(90)),
            _ => other.iter().skip(below(other.len())).take(below(300)).copied().collect(),
        };
        bytes.splice(start..end, insert);
    }
    bytes
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = env::args().nth(1).ok_or("give the seconds, then sample files")?.parse()?;
    let samples: Vec<Vec<u8>> = env::args().skip(2).map(fs::read).collect::<Result<_, _>>()?;
    let (mut random, began) = (ChaCha8Rng::seed_from_u64(seconds), Instant::now());
    let (mut runs, mut slowest) = (0u64, Duration::ZERO);
    while began.elapsed().as_secs() < seconds {
        let (bytes, started) = (damaged(&samples, &mut random), Instant::now());
        let items = panic::catch_unwind(|| Reader::new(&bytes[..]).count());
        (runs, slowest) = (runs + 1, slowest.max(started.elapsed()));
        if !matches!(items, Ok(1..)) || slowest > SLOW {
            let path = env::temp_dir().join("ninefold-fuzz-failure");
            fs::write(&path, bytes)?;
            return Err(format!("input {runs} failed, and is in {}", path.display()).into());
        }
    }
    println!("{runs} inputs, the slowest in {slowest:.0?}");
    Ok(())
}

#[test]
fn a_few_thousand_damaged_files_each_give_a_record_or_an_error() {
    let folders = ["forms", "found", "bad", "wild", "apart", "workbooks"]
        .map(|name| fs::read_dir(format!("tests/data/{name}")).unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let samples: Vec<Vec<u8>> = paths
        .iter()
        .map(|path| fs::read(path).unwrap())
        .filter(|bytes| bytes.len() < 4000)
        .collect();
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for _ in 0..2000 {
        let bytes = damaged(&samples, &mut random);
        assert!(Reader::new(&bytes[..]).count() > 0, "{}", bytes.escape_ascii());
    }
}
