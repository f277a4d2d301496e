//! Forcing chains from the guardians of a tridagon. One of those is true, so whatever follows from
//! each of them is.

use super::net::{Inference, Net, Premise, Reason};
use crate::classic::grid::Candidate;
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::techniques::tridagon;
use crate::classic::unit::{Literal, Unit};
use crate::scales::Technique;

pub(crate) fn steps(marks: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for tridagon in tridagon::all(marks) {
        let guardians = (tridagon.others() & *marks.candidates()).in_reading_order();
        let branches: Vec<Branch> =
            guardians.into_iter().map(|guardian| Branch::from(guardian, marks)).collect();
        for &Inference { literal, .. } in branches.iter().take(1).flat_map(|first| &first.lines) {
            if let Some(branches) =
                branches.iter().map(|branch| branch.leading_to(literal)).collect()
            {
                let proof = Net { premise: Premise::Guardians(tridagon), branches };
                steps.push(Step::concluding(Technique::TridagonForcingChains, literal, proof));
            }
        }
    }
    steps
}

/// All that singles make of one assumption, nearest first. It goes on past a contradiction, since a
/// false guardian has to reach the common conclusion too.
struct Branch {
    lines: Vec<Inference>,
    line_of: Vec<Option<usize>>,
}

impl Branch {
    fn from(guardian: Candidate, marks: &Marks) -> Branch {
        let mut branch = Branch { lines: Vec::new(), line_of: vec![None; Literal::COUNT] };
        branch.add(guardian.on(), Reason::Assumed, Vec::new());
        let mut next = 0;
        while let Some(&Inference { literal: Literal { candidate, on }, .. }) =
            branch.lines.get(next)
        {
            let houses = candidate.cell.houses().map(|house| Unit::House(house, candidate.digit));
            for unit in [Unit::Cell(candidate.cell)].into_iter().chain(houses) {
                let others = marks.members(unit).filter(|&other| other != candidate);
                if on {
                    others
                        .for_each(|other| branch.add(other.off(), Reason::Unit(unit), vec![next]));
                    continue;
                }
                let line_of = |member: Candidate| branch.line_of[member.off().index()];
                if let [last] =
                    others.filter(|&other| line_of(other).is_none()).collect::<Vec<_>>()[..]
                {
                    let from = marks.members(unit).filter_map(line_of).collect();
                    branch.add(last.on(), Reason::Unit(unit), from);
                }
            }
            next += 1;
        }
        branch
    }

    fn add(&mut self, literal: Literal, reason: Reason, from: Vec<usize>) {
        if self.line_of[literal.index()].is_none() && self.line_of[(!literal).index()].is_none() {
            self.line_of[literal.index()] = Some(self.lines.len());
            self.lines.push(Inference { literal, reason, from });
        }
    }

    /// The lines that a conclusion needs, if the branch reaches it.
    fn leading_to(&self, conclusion: Literal) -> Option<Vec<Inference>> {
        let last = self.line_of[conclusion.index()]?;
        let mut is_needed = vec![false; last + 1];
        is_needed[last] = true;
        for n in (0..=last).rev() {
            if is_needed[n] {
                self.lines[n].from.iter().for_each(|&earlier| is_needed[earlier] = true);
            }
        }
        let needed: Vec<usize> = (0..=last).filter(|&n| is_needed[n]).collect();
        let renumbered = |&n: &usize| {
            let from =
                self.lines[n].from.iter().map(|earlier| needed.partition_point(|n| n < earlier));
            Inference { from: from.collect(), ..self.lines[n].clone() }
        };
        Some(needed.iter().map(renumbered).collect())
    }
}
