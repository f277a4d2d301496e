//! Which members of one record are its puzzles.

use super::finding::Finding;
use super::role::Role;
use super::rules::is_a_map;

/// From what each member of a record holds, in order, takes the puzzles and the errors that count.
///
/// The *main* member is the one with the best key for a puzzle. Beside it, others count only if
/// they are proper puzzles or near misses, since records also hold masks, hashes and game states.
pub(super) fn puzzles_among(mut members: Vec<(Role, Vec<Finding>)>) -> Vec<Finding> {
    members.retain(|(_, findings)| !findings.is_empty());
    let only_grid = |findings: &[Finding]| {
        if let [finding] = findings { finding.grid().cloned() } else { None }
    };
    let main =
        (0..members.len()).filter(|&n| members[n].0.is_puzzle()).min_by_key(|&n| members[n].0);
    let has_grid =
        members.iter().any(|(_, findings)| findings.iter().any(|finding| finding.grid().is_some()));
    let counts = |finding: &Finding| match &finding.reading {
        Ok(parsed) => {
            main.is_none()
                || !parsed.is_full() && parsed.is_proper()
                || is_a_map(parsed.grid.values())
        }
        Err(cause) => cause.is_near_miss() || finding.is_promised || main.is_none() && !has_grid,
    };
    let is_sure = main.is_some_and(|main| members[main].0.is_surely_a_puzzle());
    let mut kept: Vec<(bool, Vec<Finding>)> = Vec::new();
    for (n, (_, findings)) in members.into_iter().enumerate() {
        if Some(n) == main || findings.iter().any(counts) {
            kept.push((Some(n) == main, findings));
        }
    }
    // Of grids that fill each other in, the puzzle is the one with the fewest digits.
    let grids = kept.iter().enumerate().filter_map(|(n, (is_main, findings))| {
        only_grid(findings).map(|grid| (grid.clues(), !is_main, n, grid))
    });
    let sparsest = grids
        .filter(|&(clues, ..)| clues > 0)
        .min_by_key(|&(clues, is_other, n, _)| (clues, is_other, n));
    let mut findings = Vec::new();
    for (n, (is_main, mut member)) in kept.into_iter().enumerate() {
        if let (Some((.., place, puzzle)), Some(grid)) = (&sparsest, only_grid(&member))
            && n != *place
            && grid.fills_in(puzzle)
        {
            continue;
        }
        if let (true, [finding]) = (is_main, &mut member[..]) {
            (finding.may_be_a_solution, finding.is_promised) =
                (finding.may_be_a_solution && !is_sure, true);
        }
        findings.append(&mut member);
    }
    findings
}
