//! An island's puzzles, and whose turn it is.

use engine::classic::Grid;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::member::Member;
use super::recent_clues::RecentClues;
use crate::guides::Habits;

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
    pub fn admit(&mut self, mut newcomers: Vec<Member>, habits: &Habits) -> Vec<Member> {
        let visited = self.members.iter().filter(|member| member.family_visits > 0);
        let families: FxHashMap<&Grid, u32> =
            visited.map(|member| (member.puzzle.solution(), member.family_visits)).collect();
        for member in &mut newcomers {
            member.family_visits = families.get(member.puzzle.solution()).copied().unwrap_or(0);
        }
        let all = self.members.iter().chain(&newcomers);
        let mut ranked: Vec<_> =
            all.map(|member| (self.rank_as_parent(member, habits), *member)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let first_out = ranked.get(SIZE).map_or(f32::MIN, |&(rank, _)| rank);
        self.members = ranked.into_iter().take(SIZE).map(|(_, member)| member).collect();
        newcomers.retain(|member| self.rank_as_parent(member, habits) > first_out);
        newcomers
    }

    /// Counts a visit to the next parent, and returns it as it was before.
    pub fn visit(&mut self, habits: &Habits) -> Option<Member> {
        let ranks = self.members.iter().map(|member| self.rank_as_parent(member, habits));
        let (next, _) = ranks.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let parent = self.members[next];
        self.members[next].visits += 1;
        if habits.cost_of_a_recent_clue > 0.0 {
            self.recent_clues.add(parent.puzzle.givens());
        }
        self.family_of(&parent).for_each(|relative| relative.family_visits += 1);
        Some(parent)
    }

    /// The next to be rated, of those whose forecast is at least `least`.
    pub fn take_for_rating(&mut self, least: f32, habits: &Habits) -> Option<Member> {
        let waiting = self.members.iter().filter(|member| member.forecast >= Some(least));
        let forecast = |member: &Member| member.forecast.unwrap_or(0.0);
        let next = *waiting.max_by(|a, b| forecast(a).total_cmp(&forecast(b)))?;
        // The leaderboard would have room for only one of them.
        let is_alike = |other: &&mut Member| match habits.rates_relatives {
            true => other.forecast == next.forecast,
            false => other.puzzle.solution() == next.puzzle.solution(),
        };
        self.members.iter_mut().filter(is_alike).for_each(|other| other.forecast = None);
        Some(next)
    }

    fn rank_as_parent(&self, member: &Member, habits: &Habits) -> f32 {
        member.fitness
            - habits.cost_of_a_visit * member.visits as f32
            - habits.cost_of_a_family_visit * member.family_visits as f32
            - habits.cost_of_a_recent_clue * self.recent_clues.shared_with(member.puzzle.givens())
    }

    fn family_of(&mut self, member: &Member) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut().filter(|other| other.puzzle.solution() == member.puzzle.solution())
    }
}
