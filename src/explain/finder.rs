//! The techniques that an explanation may use, gentlest first.

use crate::logic::Technique::{self, *};
use crate::logic::chains::{ChainKind, Chains, alternating};
use crate::logic::{Level, Marks, Proof, Step, patterns};
use crate::solve::Puzzle;

pub(super) const SINGLES: [Technique; 4] = [LastCell, BoxSingle, LineSingle, NakedSingle];

/// Each with the group that names it too.
const GENTLEST_FIRST: [(Technique, &str); 35] = [
    (Pointing, "locked"),
    (Claiming, "locked"),
    (NakedPair, "subsets"),
    (HiddenPair, "subsets"),
    (NakedTriple, "subsets"),
    (HiddenTriple, "subsets"),
    (XWing, "fish"),
    (Skyscraper, "single-digit"),
    (TwoStringKite, "single-digit"),
    (XyWing, "wings"),
    (XyzWing, "wings"),
    (WWing, "wings"),
    (UniqueRectangle, "uniqueness"),
    (EmptyRectangle, "single-digit"),
    (Swordfish, "fish"),
    (Bug, "uniqueness"),
    (NakedQuad, "subsets"),
    (UniqueLoop, "uniqueness"),
    (HiddenQuad, "subsets"),
    (Jellyfish, "fish"),
    (XCycle, "chains"),
    (XChain, "chains"),
    (XyCycle, "chains"),
    (XyChain, "chains"),
    (ContinuousLoop, "chains"),
    (DiscontinuousLoop, "chains"),
    (Aic, "chains"),
    (AlignedPairExclusion, "exclusion"),
    (Nishio, "forcing"),
    (CellForcingChains, "forcing"),
    (RegionForcingChains, "forcing"),
    (AlignedTripleExclusion, "exclusion"),
    (DynamicChains, "forcing"),
    (DynamicChainsPlus, "forcing"),
    (NestedChains, "forcing"),
];

/// An explanation shows a direct move as its pattern and then a single.
fn indirect(technique: Technique) -> Technique {
    match technique {
        DirectPointing => Pointing,
        DirectClaiming => Claiming,
        DirectHiddenPair => HiddenPair,
        DirectHiddenTriple => HiddenTriple,
        other => other,
    }
}

/// Chains of all styles are on one tier, since a long one is no gentler for being plain.
fn tier(technique: Technique) -> Technique {
    match technique {
        XCycle | XChain | XyCycle | XyChain | ContinuousLoop | DiscontinuousLoop => Aic,
        CellForcingChains => RegionForcingChains,
        other => other,
    }
}

/// The position once singles have run out.
pub(super) fn settled(mut marks: Marks) -> Marks {
    Level::Medium.exhaust(&mut marks);
    marks
}

/// The position after a step and the singles that follow.
pub(super) fn after(step: &Step, mut marks: Marks) -> Marks {
    marks.apply(step);
    settled(marks)
}

/// The lines to read, less a reward for the candidates that go with the step and its singles.
fn reading_cost(step: &Step, marks: &Marks) -> isize {
    const MOST_REWARDED: usize = 12;
    let next = after(step, *marks);
    let removed = (*marks.candidates() - *next.candidates()).iter().take(MOST_REWARDED).count();
    (2 * step.proof.size() + hardness(step.technique)) as isize - 2 * removed as isize
}

/// Greater is harder, and a guess is the hardest.
pub(super) fn hardness(technique: Technique) -> usize {
    GENTLEST_FIRST.iter().position(|&(known, _)| known == technique).unwrap_or(GENTLEST_FIRST.len())
}

/// What a technique's name, a group or a level stands for. Case and hyphens do not matter.
pub(crate) fn techniques_named(name: &str) -> Result<Vec<Technique>, String> {
    let plain = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let is_named =
        |text: &str| plain(text).trim_end_matches('s') == plain(name).trim_end_matches('s');
    let level = Level::NAMED.iter().position(|(level, _)| is_named(level));
    let is_meant = |&(technique, group): &(Technique, &str)| match level {
        Some(level) => {
            level == Level::Extreme as usize
                || Level::NAMED[..=level].iter().any(|(_, l)| l.techniques().contains(&technique))
        }
        None => is_named(technique.name()) || is_named(group) || is_named("all"),
    };
    let meant: Vec<Technique> =
        GENTLEST_FIRST.into_iter().filter(is_meant).map(|(technique, _)| technique).collect();
    let is_single =
        ["singles", "hidden singles"].into_iter().chain(SINGLES.map(Technique::name)).any(is_named);
    if !meant.is_empty() || level.is_some() || is_single {
        return Ok(meant);
    }
    let slugs =
        GENTLEST_FIRST.map(|(technique, _)| technique.name().to_lowercase().replace(' ', "-"));
    let mut groups = GENTLEST_FIRST.map(|(_, group)| group).to_vec();
    groups.sort_unstable();
    groups.dedup();
    Err(format!(
        "use a level, a group (singles, {}) or a technique ({})",
        groups.join(", "),
        slugs.join(", ")
    ))
}

pub(super) struct StepFinder<'a> {
    puzzle: &'a Puzzle,
    allowed: Vec<Technique>,
    chains: Chains,
}

impl<'a> StepFinder<'a> {
    pub fn new(puzzle: &'a Puzzle, only: Option<&[Technique]>) -> StepFinder<'a> {
        let ladder = GENTLEST_FIRST.into_iter().map(|(technique, _)| technique);
        let allowed = ladder
            .filter(|technique| {
                only.is_none_or(|only| only.iter().any(|&named| indirect(named) == *technique))
            })
            .collect();
        StepFinder { puzzle, allowed, chains: Chains::default() }
    }

    pub fn steps(&mut self, technique: Technique, marks: &Marks) -> Vec<Step> {
        let mut steps = match technique {
            Skyscraper | TwoStringKite | WWing | XCycle | XChain | XyCycle | XyChain
            | ContinuousLoop | DiscontinuousLoop | Aic => alternating::find(technique, marks),
            UniqueLoop => patterns::all(UniqueRectangle, marks),
            Nishio => self.chains.all(ChainKind::Nishio, marks),
            CellForcingChains | RegionForcingChains => self.chains.all(ChainKind::Multiple, marks),
            DynamicChains => self.chains.all(ChainKind::Dynamic(0), marks),
            // Proofs this deep are slow to build, so only the best is.
            DynamicChainsPlus | NestedChains => {
                let levels = if technique == NestedChains { 2..8 } else { 1..2 };
                let mut found = levels
                    .map(|level| self.chains.best(ChainKind::Dynamic(level), marks, &|| false));
                found.find_map(|step| step.ok()?).into_iter().collect()
            }
            _ => patterns::all(technique, marks),
        };
        steps.retain(|step| step.technique == technique);
        steps
    }

    pub fn gentlest(&mut self, marks: &Marks) -> Step {
        let allowed = self.allowed.clone();
        let cheapest = |tier: &[Technique]| {
            let steps = tier.iter().flat_map(|&technique| self.steps(technique, marks));
            steps.min_by_key(|step| reading_cost(step, marks))
        };
        allowed
            .chunk_by(|&a, &b| tier(a) == tier(b))
            .find_map(cheapest)
            .unwrap_or_else(|| self.guess(marks))
    }

    /// Every step that a person could still follow, or else the gentlest.
    pub fn choices(&mut self, marks: &Marks) -> Vec<Step> {
        const LONGEST_PROOF: usize = 40;
        let quick = self
            .allowed
            .clone()
            .into_iter()
            .filter(|&technique| hardness(technique) <= hardness(DynamicChains));
        let steps = quick.flat_map(|technique| self.steps(technique, marks));
        let steps: Vec<Step> = steps.filter(|step| step.proof.size() <= LONGEST_PROOF).collect();
        if steps.is_empty() { vec![self.gentlest(marks)] } else { steps }
    }

    fn guess(&self, marks: &Marks) -> Step {
        let truths =
            self.puzzle.solution().givens().filter(|&(cell, _)| marks.open().contains(cell));
        let (cell, digit) =
            truths.min_by_key(|&(cell, _)| marks.digits(cell).len()).expect("a cell is open");
        Step::placing(Guess, cell.holding(digit), Proof::Guess)
    }
}
