//! An island's puzzles, and whose turn it is.

use engine::classic::Grid;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::guides::Guide;
use super::member::Member;
use super::recent_clues::RecentClues;

const SIZE: usize = 600;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Pool {
    members: Vec<Member>,
    recent_clues: RecentClues,
}

impl Pool {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn forms(&self) -> impl Iterator<Item = u64> {
        self.members.iter().map(|member| member.form)
    }

    /// Returns those that have stayed.
    pub fn admit(&mut self, mut newcomers: Vec<Member>, guide: Guide) -> Vec<Member> {
        let visited = self.members.iter().filter(|member| member.family_visits > 0);
        let families: FxHashMap<&Grid, u32> =
            visited.map(|member| (member.puzzle.solution(), member.family_visits)).collect();
        for member in &mut newcomers {
            member.family_visits = families.get(member.puzzle.solution()).copied().unwrap_or(0);
        }
        let all = self.members.iter().chain(&newcomers);
        let mut ranked: Vec<_> =
            all.map(|member| (self.rank_as_parent(member, guide), *member)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let first_out = ranked.get(SIZE).map_or(f32::MIN, |&(rank, _)| rank);
        self.members = ranked.into_iter().take(SIZE).map(|(_, member)| member).collect();
        newcomers.retain(|member| self.rank_as_parent(member, guide) > first_out);
        newcomers
    }

    /// Counts a visit to the next parent, and returns it as it was before.
    pub fn visit(&mut self, guide: Guide) -> Option<Member> {
        let ranks = self.members.iter().map(|member| self.rank_as_parent(member, guide));
        let (next, _) = ranks.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let parent = self.members[next];
        self.members[next].visits += 1;
        if guide.cost_of_a_recent_clue() > 0.0 {
            self.recent_clues.add(parent.puzzle.givens());
        }
        self.family_of(&parent).for_each(|relative| relative.family_visits += 1);
        Some(parent)
    }

    /// The next to be rated, of those whose forecast is at least `least`.
    pub fn take_for_rating(&mut self, least: f32, guide: Guide) -> Option<Member> {
        let waiting = self.members.iter().filter(|member| member.forecast >= Some(least));
        let next = *waiting
            .max_by(|a, b| guide.rank_for_rating(a).total_cmp(&guide.rank_for_rating(b)))?;
        for relative in self.family_of(&next) {
            relative.family_visits += u32::from(next.is_deep());
            // The leaderboard has room for only one of them. Deep ones differ too much to tell which.
            if relative.form == next.form || !relative.is_deep() {
                relative.forecast = None;
            }
        }
        Some(next)
    }

    pub fn set_fitness(&mut self, form: u64, fitness: f32) {
        self.members
            .iter_mut()
            .filter(|member| member.form == form)
            .for_each(|own| own.fitness = fitness);
    }

    fn rank_as_parent(&self, member: &Member, guide: Guide) -> f32 {
        let recent_clues = self.recent_clues.shared_with(member.puzzle.givens());
        guide.rank_as_parent(member) - guide.cost_of_a_recent_clue() * recent_clues
    }

    fn family_of(&mut self, member: &Member) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut().filter(|other| other.puzzle.solution() == member.puzzle.solution())
    }
}
