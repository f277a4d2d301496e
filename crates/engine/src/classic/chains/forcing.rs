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

use super::barren::Barren;
use super::follow::Follower;
use super::links::{Links, Style};
use super::net::{Net, Premise};
use super::ranking::{BestFindings, Keep, Rank};
use super::reach::Reach;
use super::threads::share;
use super::trail::Cause;
use super::trails::Trails;
use super::{ChainKind, Chains, Lemma, fingerprint};
use crate::classic::grid::{Candidate, CandidateSet};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::unit::{Literal, Unit};
use crate::monitor::{Cancelled, Monitor};
use crate::scales::Technique;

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
    /// The followers of other threads.
    helpers: Vec<Follower>,
    trails: Trails,
    /// For [`ChainKind::Multiple`], which follows only the assumptions that can lead somewhere.
    reach: Option<Box<Reach>>,
    /// What each candidate may turn off, by `reach`.
    consequences: Vec<CandidateSet>,
    /// For [`ChainKind::Nishio`], whose branches keep to one digit: places where it has found nothing.
    fruitless: Option<CandidateSet>,
    /// Findings so far, which settles ties.
    order: u32,
}

struct Context<'a> {
    marks: &'a Marks,
    best: BestFindings<Finding>,
    monitor: Monitor<'a>,
}

impl Forcing {
    pub fn new(kind: ChainKind, inner: Chains) -> Forcing {
        Forcing {
            kind,
            trails: Trails::new(),
            reach: (kind == ChainKind::Multiple && !inner.plain).then(|| Box::new(Reach::new())),
            fruitless: (kind == ChainKind::Nishio && !inner.plain).then_some(CandidateSet::EMPTY),
            follower: Follower::new(kind, inner),
            helpers: Vec::new(),
            consequences: Vec::new(),
            order: 0,
        }
    }

    pub fn search(
        &mut self,
        marks: &Marks,
        keep: Keep,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Finding>, Cancelled> {
        self.trails.clear();
        self.findings(marks, keep, monitor)
    }

    /// Searches for chains of a dynamic kind, on so many more threads. It goes on from the trails of an `earlier`
    /// search of these marks that found nothing, if there is one.
    pub fn search_together(
        &mut self,
        marks: &Marks,
        keep: Keep,
        earlier: Option<&mut Forcing>,
        helpers: usize,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Finding>, Cancelled> {
        if let Some(earlier) = earlier {
            std::mem::swap(&mut self.trails, &mut earlier.trails);
            // What a weaker search has found barren need not be so for this one.
            self.trails.iter_mut().for_each(|trail| trail.is_barren = false);
        } else {
            self.trails.clear();
            for assumption in marks.candidates().iter().flat_map(|mark| [mark.on(), mark.off()]) {
                self.trails.begin(marks, assumption);
            }
        }
        if self.helpers.len() < helpers {
            self.helpers.resize_with(helpers, || self.follower.sibling());
        }
        // A candidate that is on removes much, so those trails often cover the ones where it is off.
        let mut barren = Barren::default();
        for on in [true, false] {
            let trails = self.trails.iter_mut().filter(|trail| trail.assumption().on == on);
            share(
                trails,
                (&mut self.follower, &mut self.helpers[..helpers]),
                |follower, trail| follower.follow(marks, trail, &barren, false, monitor),
            )?;
            if on && self.kind.has_lasting_lemmas() {
                barren = Barren::among(self.trails.iter());
            }
        }
        self.findings(marks, keep, monitor)
    }

    fn findings(
        &mut self,
        marks: &Marks,
        keep: Keep,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Finding>, Cancelled> {
        monitor.check()?;
        self.order = 0;
        if let Some(reach) = &mut self.reach {
            self.consequences.resize(Candidate::COUNT, CandidateSet::EMPTY);
            match reach.of(&Links::new(marks, Style::Mixed)) {
                Some(reach) => {
                    reach.fill_in_consequences(marks.candidates(), &mut self.consequences)
                }
                None => self.consequences.fill(*marks.candidates()),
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
                let digit = candidate.digit;
                if !is_static
                    && self.fruitless.is_none_or(|places| places[digit] != marks.places(digit))
                {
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
        let findings = context.best.into_sorted();
        if let Some(places) = &mut self.fruitless
            && findings.is_empty()
            && marks.cells_with_one().is_empty()
        {
            *places = *marks.candidates();
        }
        Ok(findings)
    }

    fn trail(&mut self, assumption: Literal, context: &Context<'_>) -> Result<u16, Cancelled> {
        if let Some(trail) = self.trails.of(assumption) {
            return Ok(trail);
        }
        let trail = self.trails.begin(context.marks, assumption);
        self.follower.follow(
            context.marks,
            &mut self.trails[trail],
            &Barren::default(),
            false,
            context.monitor,
        )?;
        Ok(trail)
    }

    fn contradiction(
        &mut self,
        assumption: Literal,
        context: &mut Context<'_>,
    ) -> Result<(), Cancelled> {
        let trail = self.trail(assumption, context)?;
        if let Some(nodes) = self.trails[trail].conflict {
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
        if self.reach.is_some() {
            let mut shared = *context.marks.candidates();
            for member in members.clone() {
                shared = shared & self.consequences[member.index()];
                if shared.is_empty() {
                    return Ok(());
                }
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
            let known = trails.iter().map(|&trail| self.trails[trail].known[usize::from(on)]);
            let shared = known.reduce(|all, known| all & known).unwrap_or_default();
            if shared.is_empty() {
                continue;
            }
            let first = &self.trails[trails[0]];
            let shared = shared.iter().map(|candidate| Literal { candidate, on });
            let mut conclusions: Vec<Literal> = shared.collect();
            conclusions.sort_unstable_by_key(|&literal| first.node_of(literal));
            for conclusion in conclusions {
                let mut ends: [BranchEnd; 9] = Default::default();
                for (end, &trail) in ends.iter_mut().zip(trails) {
                    *end = (trail, self.trails[trail].node_of(conclusion));
                }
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
        let victims = context.marks.victims_of(conclusion);
        let rank_to_beat = context.best.rank_to_beat(victims.clone());
        let depths = ends.iter().map(|&(trail, node)| self.trails[trail].depth(node));
        if rank(depths.map(u32::from).sum()) >= rank_to_beat {
            return;
        }
        let sizes = ends.iter().map(|&(trail, node)| self.trails[trail].size(node));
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
            let trail = &self.trails[trail];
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
            let trail = &self.trails[trail];
            let literals = trail.ancestry(end).map(|node| trail.node(node)).map(|node| {
                if let (true, Cause::Unit(unit)) = (node.literal.on, node.cause) {
                    needs |= unit.candidates();
                }
                node.literal
            });
            print = print.wrapping_add(fingerprint(branch, literals));
        }
        let victims = marks.victims_of(finding.conclusion).collect();
        Lemma { victims, needs, size: finding.size, fingerprint: print, step: None }
    }

    /// Builds the proof. For the proofs of its lemmas, branches are followed again.
    pub fn step(
        &mut self,
        marks: &Marks,
        finding: &Finding,
        with_lemmas: bool,
        monitor: Monitor<'_>,
    ) -> Result<Step, Cancelled> {
        let mut branches = Vec::new();
        for &(trail, end) in &finding.ends {
            let trail = &mut self.trails[trail];
            if with_lemmas && !trail.lemmas.is_empty() {
                trail.begin(marks, trail.assumption());
                self.follower.follow(marks, trail, &Barren::default(), true, monitor)?;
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
        let proof = Net { premise: finding.premise, branches };
        let step = Step::concluding(technique, finding.conclusion, proof);
        Ok(step.sized(self.kind.base(), finding.size))
    }
}
