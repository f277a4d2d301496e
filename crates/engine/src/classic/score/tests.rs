use super::*;
use crate::classic::samples::{self, INKALA_2012, SHOWPIECE};
use crate::names::Named;

#[test]
fn known_puzzles_have_their_reference_scores() {
    let cases = [(SHOWPIECE, "4.746061", "4.476179"), (INKALA_2012, "456.192857", "139.461821")];
    for (line, forced_first, hidden_first) in cases {
        let shown = |weights| format!("{:.6}", score(&samples::puzzle(line), weights).value);
        assert_eq!(shown(Weights::ForcedFirst), forced_first);
        assert_eq!(shown(Weights::HiddenFirst), hidden_first);
    }
}

#[test]
fn the_counts_explain_the_value() {
    let solution = *samples::puzzle(SHOWPIECE).solution();
    assert_eq!(score(&Puzzle::new(solution).unwrap(), Weights::ForcedFirst), Score::SOLVED);
    for puzzle in samples::minimal_puzzles(40) {
        let score = score(&puzzle, Weights::ForcedFirst);
        assert!(score.dead_ends >= score.guesses);
        if score.guesses == 0 {
            let (forced, hidden) = (score.forced_singles as i32, score.hidden_singles as i32);
            assert_eq!(forced + hidden, 81 - puzzle.givens().clues() as i32);
            assert!((1.01f64.powi(forced) * 1.2f64.powi(hidden) / score.value - 1.0).abs() < 1e-12);
        }
    }
}

#[test]
fn every_path_and_isomorph_matches_the_plain_twin_to_the_bit() {
    let mut random = samples::random("isomorphs");
    for puzzle in samples::minimal_puzzles(120).into_iter().chain([samples::puzzle(INKALA_2012)]) {
        for &weights in Weights::ALL {
            let expected = score(&puzzle, weights);
            assert_eq!(expected.value, plain::cost(*puzzle.givens(), weights), "{puzzle:?}");
            for simd in Simd::available() {
                let twin = Puzzle::new(random.isomorph(puzzle.givens())).unwrap();
                assert_eq!(score_with(simd, &twin, weights), expected, "{twin:?} {simd:?}");
            }
        }
    }
}

#[test]
fn the_upper_bound_is_never_below_the_score() {
    for &weights in Weights::ALL {
        let puzzles = samples::minimal_puzzles(300);
        let ratios =
            puzzles.iter().map(|p| upper_bound(p, weights).value / score(p, weights).value);
        let ratios: Vec<f64> = ratios.collect();
        assert!(
            ratios.iter().all(|&ratio| ratio >= 1.0) && ratios.iter().any(|&ratio| ratio > 1.0)
        );
    }
}
