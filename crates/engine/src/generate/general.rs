//! Tries at puzzles of other sizes and rules. Seeds rest on each line of this file.
//!
//! A try fills a grid, lets each rule lay its parts on it, and removes the clues that the level can do without.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::prelude::*;

use super::batches::{Maker, Share};
use super::recipe::Recipe;
use super::refusal::no_such_count;
use super::tidy;
use crate::board::Constraints;
use crate::classic::stop_if;
use crate::general::{Engine, Order};
use crate::grid::Grid;
use crate::monitor::Monitor;
use crate::names::Named;
use crate::random::Random;
use crate::rules::{Kind, Plan, Rule, Setting, Stage};
use crate::scales::{Level, Stars};
use crate::solve::Puzzle;
use crate::words::all;

/// For each cell of the grid: the guesses to fill it, and those to find two solutions without a rule.
const GUESSES_A_CELL: usize = 4;
const MOST_DOUBLINGS: u32 = 6;
/// A new order of removal is cheaper than a new grid.
const ORDERS_A_GRID: usize = 8;
/// Where few givens are the custom, a try at a 9x9 or a smaller puzzle takes the sparsest of so many grids,
/// and of fewer where each needs trials.
const GRIDS_FOR_FEW_GIVENS: [usize; 2] = [12, 8];

#[derive(Debug)]
pub(super) struct GeneralMaker {
    recipe: Recipe,
    random: Random,
    /// With the rules that a grid is filled under.
    plain: Arc<Setting>,
    /// The recipe's, or the hardest that its stars allow.
    level: Option<Level>,
    orbits: Vec<Vec<usize>>,
    clues: Option<RangeInclusive<usize>>,
    /// Whether few givens are the custom, so that stars do not ask for some in every house.
    is_sparse: bool,
    grids_a_try: usize,
}

/// A full grid with the parts of its rules, before clues are removed.
struct Draft<'a> {
    solution: &'a [u8],
    setting: &'a Setting,
    /// If it is to be graded, its stars and the houses whose clues have to be tidy.
    graded: Option<(Stars, Constraints)>,
    engine: &'a dyn Engine,
}

impl Maker for GeneralMaker {
    fn budget(&self, usual: u64) -> u64 {
        usual / if self.is_sparse { 100 } else { 10 } / self.grids_a_try as u64
    }

    fn tries_a_round(&self) -> usize {
        match self.recipe.kind.shape().count() {
            _ if self.is_sparse => 8,
            ..=36 => 1024,
            37..=81 => 128,
            _ => 16,
        }
    }

    fn first_of_each(&self, shares: &[Share], monitor: Monitor<'_>) -> Vec<Option<Puzzle>> {
        let first = |Share { number, tries }: &Share| {
            let make = |nth_try: u64| {
                let mut random = self.random.branch(*number, nth_try);
                let grids = (0..self.grids_a_try).take_while(|_| monitor.check().is_ok());
                let sparsest = grids
                    .filter_map(|_| self.make(nth_try, &mut random))
                    .min_by_key(|puzzle| puzzle.givens.clues());
                sparsest.filter(|_| self.grids_a_try == 1 || monitor.check().is_ok())
            };
            tries.clone().into_par_iter().find_map_first(make)
        };
        shares.par_iter().with_max_len(1).map(first).collect()
    }
}

fn check(recipe: &Recipe) -> Result<(), String> {
    let kind = recipe.kind;
    if let Some(option) = recipe.classic_option() {
        return Err(format!("{option} are for the classic 9x9 game, not for {kind}"));
    } else if let Some(rule) = kind.rules().find(|rule| !rule.can_be_generated()) {
        return Err(format!("puzzles with {rule} can be read, solved and printed, but not made"));
    } else if !kind.shape().has_boxes() && !kind.has(Rule::Jigsaw) {
        return Err(format!("a {kind} has no boxes, so it has to be a jigsaw"));
    } else if kind.levels().is_empty() {
        return Err(format!("no {kind} can be made, since too few grids obey all its rules"));
    } else if let Some(level) = recipe.level.filter(|level| !kind.levels().contains(level)) {
        let levels = all(kind.levels().iter().map(|level| level.name()));
        return Err(format!("{kind} has no {level} puzzles; its levels are {levels}"));
    } else if let Some(stars) = recipe.stars.filter(|stars| !kind.stars().contains(stars)) {
        return Err(match kind.stars().last() {
            Some(most) => format!("{kind} has no {stars}-star puzzles; it goes up to {most}"),
            None => format!("{kind} has no puzzles by stars; ask for a level"),
        });
    }
    let Some(clues) = recipe.clue_range() else { return Ok(()) };
    let fewest = match kind.size() {
        _ if kind.needs_numbers() => 0,
        // These two have been proven by search.
        4 if !kind.has_rules() => 4,
        6 if !kind.has_rules() => 8,
        // With two digits missing, they could trade places.
        size => size - 1,
    };
    let most = kind.shape().count();
    let can_be_symmetric = || {
        let sums = recipe.symmetry.sums_in(kind.shape());
        (fewest..=most).any(|count| clues.contains(&count) && sums >> count & 1 != 0)
    };
    if most > 81 || has_cages(kind) {
        Err("the number of clues can be chosen only up to 9x9, and not for killers".into())
    } else if clues.is_empty() || *clues.end() < fewest || *clues.start() > most {
        Err(format!("a {kind} has {fewest} to {most} clues"))
    } else if !can_be_symmetric() {
        Err(no_such_count(recipe.symmetry, &clues))
    } else {
        Ok(())
    }
}

/// The fewest givens, if a rule has a say in that.
fn givens_of_rules(kind: Kind, level: Option<Level>) -> Option<usize> {
    kind.rules().filter_map(|rule| rule.definition().givens(level, kind.shape().count())).min()
}

/// Such a puzzle has givens only where it is easy.
fn has_cages(kind: Kind) -> bool {
    kind.rules_of(Stage::Cages).next().is_some()
}

/// Whether the rule says no more than that all marks of another are given.
fn is_about_marks(rule: Rule, kind: Kind) -> bool {
    rule.definition().leans_on().is_some_and(|other| kind.has(other))
}

/// Whether a puzzle might not need the rule. Regions, cages and the board are what it is made of.
fn may_be_idle(rule: Rule, kind: Kind) -> bool {
    let is_basic = matches!(rule, Rule::Jigsaw | Rule::Killer | Rule::Samurai);
    !is_basic && !is_about_marks(rule, kind)
}

impl GeneralMaker {
    /// Refuses a recipe that cannot be met.
    pub fn new(recipe: Recipe) -> Result<GeneralMaker, String> {
        check(&recipe)?;
        let comes_later =
            |rule: &Rule| rule.parts().is_some() || is_about_marks(*rule, recipe.kind);
        let later = recipe.kind.rules().filter(comes_later);
        let level = recipe.stars.map(|stars| stars.ceiling().min(Level::Expert)).or(recipe.level);
        let is_sparse = recipe.kind.needs_numbers() && !has_cages(recipe.kind);
        let has_a_choice = is_sparse
            && recipe.kind.shape().count() <= 81
            && level != Some(Level::Easy)
            && recipe.clue_range().is_none();
        Ok(GeneralMaker {
            random: recipe.random(),
            plain: Setting::new(later.fold(recipe.kind, Kind::without)).into(),
            level,
            orbits: recipe.symmetry.orbits_in(recipe.kind.shape()),
            clues: recipe.clue_range(),
            is_sparse,
            grids_a_try: if has_a_choice {
                GRIDS_FOR_FEW_GIVENS[usize::from(level == Some(Level::Extreme))]
            } else {
                1
            },
            recipe,
        })
    }

    fn guesses(&self) -> usize {
        GUESSES_A_CELL * self.recipe.kind.shape().count()
    }

    fn make(&self, nth_try: u64, random: &mut Random) -> Option<Puzzle> {
        let blanks = vec![0; self.recipe.kind.shape().count()];
        // Few grids obey a rule about all neighbours and others too. So every second try gets twice the guesses,
        // every fourth four times as many, and so on.
        let is_tight = self.plain.kind.rules().any(|rule| {
            rule.definition().leans_on().is_some()
                || [Rule::AntiKing, Rule::Disjoint].contains(&rule)
        });
        let guesses = self.guesses()
            << if is_tight { (nth_try + 1).trailing_zeros().min(MOST_DOUBLINGS) } else { 0 };
        let filled =
            self.plain.engine().search(blanks[..].into(), 1, guesses, Order::Random(random));
        let (setting, solution) = self.with_parts(filled.solutions.into_iter().next()?, random)?;
        let graded = self.recipe.stars.map(|stars| (stars, setting.constraints()));
        let engine = setting.engine();
        let draft = Draft { solution: &solution, setting: &setting, graded, engine: &*engine };
        let accepts = |givens: &Vec<u8>| self.accepts(givens, &draft);
        let givens = match givens_of_rules(setting.kind, self.level) {
            Some(0) if has_cages(setting.kind) => Some(blanks).filter(accepts),
            fewest => {
                (0..ORDERS_A_GRID).filter_map(|_| self.givens(&draft, fewest, random)).find(accepts)
            }
        }?;
        Some(Puzzle {
            givens: Grid::under(setting.clone(), &givens),
            solution: Grid::under(setting, &solution),
        })
    }

    /// With the solution, which a rule may have changed.
    fn with_parts(
        &self,
        mut solution: Vec<u8>,
        random: &mut Random,
    ) -> Option<(Arc<Setting>, Vec<u8>)> {
        let (Recipe { kind, stars, symmetry, .. }, mut setting) =
            (&self.recipe, self.plain.clone());
        let mut rules = Vec::from_iter(
            kind.rules().filter_map(|rule| Some((rule, rule.definition().parts()?))),
        );
        rules.sort_by_key(|(_, parts)| parts.stage());
        for (rule, parts) in rules {
            let mut plan = Plan {
                kind: *kind,
                solution,
                setting: &setting,
                constraints: &setting.constraints(),
                level: self.level,
                stars: *stars,
                symmetry: *symmetry,
            };
            let groups = parts.place(&mut plan, random)?;
            solution = plan.solution;
            let mut next = Arc::unwrap_or_clone(setting).with_groups(rule, groups).ok()?;
            for leaning in kind.rules_leaning_on(rule) {
                next = next.with(leaning).ok()?;
            }
            setting = Some(next.into()).filter(|next: &Arc<Setting>| next.kind.has(rule))?;
        }
        Some((setting, solution))
    }

    fn givens(
        &self,
        Draft { solution, graded, engine, .. }: &Draft<'_>,
        fewest: Option<usize>,
        random: &mut Random,
    ) -> Option<Vec<u8>> {
        let level = self.level.unwrap_or(Level::Expert);
        let fewest =
            self.clues.as_ref().map(|clues| *clues.start()).or(fewest).unwrap_or(match level {
                Level::Easy => solution.len() * 4 / 9,
                Level::Medium if self.recipe.kind.size() > 6 => solution.len() / 3,
                _ => 0,
            });
        let mut orbits: Vec<&[usize]> = self.orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut orbits);
        let may_stay = |givens: &[u8]| {
            graded.as_ref().is_none_or(|(stars, constraints)| {
                (self.is_sparse || tidy::has_no_gap(givens, constraints))
                    && engine.is_within(givens, *stars)
            })
        };
        engine.remove_clues(solution, &orbits, level, fewest, &may_stay)
    }

    /// Whether it has the clues that are wanted, needs its level or its stars, and needs each rule that a
    /// puzzle could do without.
    fn accepts(&self, givens: &[u8], draft: &Draft<'_>) -> bool {
        let Draft { solution, setting, engine, .. } = *draft;
        let below = self.recipe.level.and_then(|level| Level::ALL[..level as usize].last());
        let is_needed = |rule: Rule| {
            let leaning = setting.kind.rules_leaning_on(rule);
            let without = leaning.fold(setting.clone().without(rule), Setting::without).engine();
            // With few givens a few guesses seldom tell, and the full search of a small grid is quick.
            if self.is_sparse && givens.len() <= 81 {
                let mut has_another = false;
                _ = without.solve(givens.into(), Monitor::NONE, &mut |found| {
                    has_another |= found != solution;
                    stop_if(has_another)
                });
                return has_another;
            }
            without.search(givens.into(), 2, self.guesses(), Order::Near(solution)).count == Some(2)
        };
        let count = givens.iter().filter(|&&value| value != 0).count();
        let has_stars = |(stars, constraints): &(Stars, Constraints)| {
            (count == 0 || self.is_sparse || tidy::is_tidy(givens, constraints))
                && engine.stars(givens.into()) == Some(*stars)
        };
        self.clues.as_ref().is_none_or(|clues| clues.contains(&count))
            && draft.graded.as_ref().is_none_or(has_stars)
            && below.is_none_or(|&below| !engine.solves(givens, below))
            && setting.kind.rules().filter(|&rule| may_be_idle(rule, setting.kind)).all(is_needed)
    }
}
