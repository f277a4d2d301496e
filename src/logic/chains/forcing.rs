//! Proofs by cases: a contradiction, or a conclusion that all branches share.
//!
//! ```text
//!   premise                   branches                               conclusion
//!   r1c5 is 2 or 3            +2r1c5  -2r1c1  +1r1c1  -1r5c1         -1r5c1, of size 4 + 4
//!                             +3r1c5  -3r5c5  +1r5c5  -1r5c1
//!   +1r5c1 is absurd          the trail in `trail.rs`                -1r5c1, of size 5 + 4
//! ```
//!
//! Each assumption is followed once, and its trail serves every premise that it is a case of.

use super::closure::Closure;
use super::follow::Follower;
use super::links::{Links, Style};
use super::ranking::{BestFindings, Keep, Rank};
use super::trail::{Cause, Trail};
use super::{ChainKind, Lemma, fingerprint};
use crate::grid::{Candidate, CandidateSet};
use crate::logic::{Literal, Marks, Premise, Proof, Step, Technique, Unit};
use crate::monitor::{Cancelled, Monitor};

/// The end of a branch: a trail and a node of it.
type BranchEnd = (u16, u16);

pub(super) struct Finding {
    premise: Premise,
    conclusion: Literal,
    ends: Vec<BranchEnd>,
    size: u32,
}

pub(super) struct Forcing {
    pub kind: ChainKind,
    follower: Follower,
    /// The first `used` belong to the current search, where `trail_of` finds them by assumption.
    trails: Vec<Trail>,
    used: u16,
    trail_of: Vec<Option<u16>>,
    /// For [`ChainKind::Multiple`], which follows only the assumptions that can lead somewhere.
    closure: Option<Closure>,
    reach: Vec<CandidateSet>,
    /// Findings so far, which settles ties.
    order: u32,
}

struct Context<'a> {
    marks: &'a Marks,
    best: BestFindings<Finding>,
    monitor: Monitor<'a>,
}

/// What a conclusion removes from its cell.
fn victims(marks: &Marks, conclusion: Literal) -> impl Iterator<Item = Candidate> + Clone + use<> {
    let Candidate { cell, digit } = conclusion.candidate;
    let others = marks.digits(cell).without(digit);
    let digits = if conclusion.on { others } else { marks.digits(cell) - others };
    digits.iter().map(move |digit| cell.holding(digit))
}

impl Forcing {
    pub fn new(kind: ChainKind, plain: bool) -> Forcing {
        Forcing {
            kind,
            follower: Follower::new(kind, plain),
            trails: Vec::new(),
            used: 0,
            trail_of: vec![None; Literal::COUNT],
            closure: (kind == ChainKind::Multiple && !plain).then(Closure::new),
            reach: Vec::new(),
            order: 0,
        }
    }

    pub fn search(
        &mut self,
        marks: &Marks,
        keep: Keep,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Finding>, Cancelled> {
        monitor.check()?;
        self.trail_of.fill(None);
        (self.used, self.order) = (0, 0);
        if let Some(closure) = &mut self.closure {
            let links = Links::new(marks, Style::Mixed);
            closure.compute(&links);
            self.reach.resize(Candidate::COUNT, CandidateSet::EMPTY);
            for candidate in marks.candidates().iter() {
                self.reach[candidate.index()] = closure.after_on(&links, candidate);
            }
        }
        let mut context = Context { marks, best: BestFindings::new(keep), monitor };
        let [_, several, many] = marks.candidates().cells_with_more_than();
        let (is_static, has_cases) =
            (self.kind == ChainKind::Multiple, self.kind != ChainKind::Nishio);
        // To match Sudoku Explainer: premises come in this order, which settles ties, and static
        // chains from a cell of two candidates are left to the simple search.
        for cell in if is_static { many } else { several } {
            for candidate in marks.digits(cell).iter().map(|digit| cell.holding(digit)) {
                if !is_static {
                    self.contradiction(candidate.on(), &mut context)?;
                    self.contradiction(candidate.off(), &mut context)?;
                }
                if !has_cases {
                    continue;
                }
                if !is_static && many.contains(cell) {
                    let cases = [candidate.on(), candidate.off()].into_iter();
                    self.agreement(Premise::Either(candidate), cases, &mut context)?;
                }
                for house in cell.houses() {
                    let places = marks.places(candidate.digit) & house.cells();
                    if places.has_several() && places.first() == Some(cell) {
                        self.one_of(Unit::House(house, candidate.digit), &mut context)?;
                    }
                }
            }
            if has_cases {
                self.one_of(Unit::Cell(cell), &mut context)?;
            }
        }
        Ok(context.best.into_sorted())
    }

    fn trail(&mut self, assumption: Literal, context: &Context<'_>) -> Result<u16, Cancelled> {
        if let Some(trail) = self.trail_of[assumption.index()] {
            return Ok(trail);
        }
        if self.trails.len() == usize::from(self.used) {
            self.trails.push(Trail::default());
        }
        let trail = &mut self.trails[usize::from(self.used)];
        self.follower.follow(context.marks, assumption, trail, false, context.monitor)?;
        self.trail_of[assumption.index()] = Some(self.used);
        self.used += 1;
        Ok(self.used - 1)
    }

    fn contradiction(
        &mut self,
        assumption: Literal,
        context: &mut Context<'_>,
    ) -> Result<(), Cancelled> {
        let trail = self.trail(assumption, context)?;
        if let Some(nodes) = self.trails[usize::from(trail)].conflict {
            self.consider(
                Premise::Absurd(assumption),
                !assumption,
                &nodes.map(|node| (trail, node)),
                context,
            );
        }
        Ok(())
    }

    fn one_of(&mut self, unit: Unit, context: &mut Context<'_>) -> Result<(), Cancelled> {
        let members = context.marks.members(unit);
        if self.closure.is_some() {
            let reaches = members.clone().map(|member| self.reach[member.index()]);
            if reaches.reduce(|all, reach| all & reach).is_none_or(|all| all.is_empty()) {
                return Ok(());
            }
        }
        self.agreement(Premise::OneOf(unit), members.map(Candidate::on), context)
    }

    /// Considers each literal that follows in all cases.
    fn agreement(
        &mut self,
        premise: Premise,
        cases: impl Iterator<Item = Literal>,
        context: &mut Context<'_>,
    ) -> Result<(), Cancelled> {
        let (mut trails, mut count) = ([0; 9], 0);
        for case in cases {
            (trails[count], count) = (self.trail(case, context)?, count + 1);
        }
        let trails = &trails[..count];
        // To match Sudoku Explainer: placements first, each in the order of the first case.
        for on in [true, false] {
            let known =
                trails.iter().map(|&trail| self.trails[usize::from(trail)].known[usize::from(on)]);
            let shared = known.reduce(|all, known| all & known).unwrap_or_default();
            if shared.is_empty() {
                continue;
            }
            let mut nodes = [[0u16; 9]; Candidate::COUNT];
            let mut conclusions = Vec::new();
            for (case, &trail) in trails.iter().enumerate() {
                let trail = &self.trails[usize::from(trail)];
                let sound = trail.nodes.len() - usize::from(trail.conflict.is_some());
                for (node, literal) in
                    (0..).zip(trail.nodes[..sound].iter().map(|node| node.literal))
                {
                    if literal.on == on && shared.contains(literal.candidate) {
                        nodes[literal.candidate.index()][case] = node;
                        conclusions.extend((case == 0).then_some(literal));
                    }
                }
            }
            for conclusion in conclusions {
                let nodes = &nodes[conclusion.candidate.index()];
                let ends: [BranchEnd; 9] = std::array::from_fn(|n| (trails[n % count], nodes[n]));
                self.consider(premise, conclusion, &ends[..count], context);
            }
        }
        Ok(())
    }

    /// Sizes cost time, so ever better lower bounds are tried against the rank to beat first.
    fn consider(
        &mut self,
        premise: Premise,
        conclusion: Literal,
        ends: &[BranchEnd],
        context: &mut Context<'_>,
    ) {
        self.order += 1;
        // To match Sudoku Explainer.
        let form = match premise {
            Premise::Either(_) => 0,
            Premise::OneOf(Unit::Cell(_)) => 1,
            Premise::OneOf(Unit::House(..)) | Premise::Guardians(_) => 2,
            Premise::Absurd(_) => 3,
        };
        let (base, order) = (self.kind.base(), self.order);
        let rank = |size: u32| Rank::new(base, size, form, order);
        let victims = victims(context.marks, conclusion);
        let rank_to_beat = context.best.rank_to_beat(victims.clone());
        let depths = ends.iter().map(|&(trail, node)| self.trails[usize::from(trail)].depth(node));
        if rank(depths.map(u32::from).sum()) >= rank_to_beat {
            return;
        }
        let sizes = ends.iter().map(|&(trail, node)| self.trails[usize::from(trail)].size(node));
        let flat = sizes.map(u32::from).sum();
        if rank(flat) < rank_to_beat {
            let size = flat + self.nested_size(ends);
            let finding = || Finding { premise, conclusion, ends: ends.into(), size };
            context.best.offer(rank(size), victims, finding);
        }
    }

    /// The sizes of the inner chains that the branches use, each counted once.
    fn nested_size(&self, ends: &[BranchEnd]) -> u32 {
        if !self.kind.is_nested() {
            return 0;
        }
        let mut lemmas = Vec::new();
        for &(trail, end) in ends {
            let trail = &self.trails[usize::from(trail)];
            for node in trail.ancestry(end) {
                if let Cause::Lemma(lemma) = trail.node(node).cause {
                    let lemma = &trail.lemmas[usize::from(lemma)];
                    lemmas.push((lemma.fingerprint, lemma.size));
                }
            }
        }
        lemmas.sort_unstable();
        lemmas.dedup_by_key(|&mut (fingerprint, _)| fingerprint);
        lemmas.iter().map(|&(_, size)| size).sum()
    }

    pub fn lemma(&self, marks: &Marks, finding: &Finding) -> Lemma {
        let mut needs = match finding.premise {
            Premise::OneOf(unit) => unit.candidates(),
            _ => CandidateSet::EMPTY,
        };
        let mut print = 0u64;
        for (branch, &(trail, end)) in finding.ends.iter().enumerate() {
            let trail = &self.trails[usize::from(trail)];
            let literals = trail.ancestry(end).map(|node| trail.node(node)).map(|node| {
                if let (true, Cause::Unit(unit)) = (node.literal.on, node.cause) {
                    needs |= unit.candidates();
                }
                node.literal
            });
            print = print.wrapping_add(fingerprint(branch, literals));
        }
        let victims = victims(marks, finding.conclusion).collect();
        Lemma { victims, needs, size: finding.size, fingerprint: print, step: None }
    }

    /// Builds the proof. Branches with lemmas are followed again, this time keeping their steps.
    pub fn step(
        &mut self,
        marks: &Marks,
        finding: &Finding,
        monitor: Monitor<'_>,
    ) -> Result<Step, Cancelled> {
        let mut branches = Vec::new();
        for &(trail, end) in &finding.ends {
            let trail = &mut self.trails[usize::from(trail)];
            if !trail.lemmas.is_empty() {
                self.follower.follow(marks, trail.nodes[0].literal, trail, true, monitor)?;
            }
            branches.push(trail.branch(end));
        }
        let technique = match (self.kind, finding.premise) {
            (ChainKind::Dynamic(0), _) => Technique::DynamicChains,
            (ChainKind::Dynamic(1), _) => Technique::DynamicChainsPlus,
            (ChainKind::Dynamic(_), _) => Technique::NestedChains,
            (ChainKind::Nishio, _) => Technique::Nishio,
            (_, Premise::OneOf(Unit::Cell(_))) => Technique::CellForcingChains,
            _ => Technique::RegionForcingChains,
        };
        let proof = Proof::Net { premise: finding.premise, branches };
        let rating = self.kind.base().with_length(finding.size);
        Ok(Step::concluding(technique, finding.conclusion, proof).rated(rating))
    }
}
