//! Dijkstra's algorithm, greedy search, A* and wall-counting A*: one loop, with L a priority queue.

use std::num::NonZero;
use std::ops::ControlFlow::Continue;

use super::heuristics::Heuristic;
use super::ranks::Ranks;
use super::run::{Flow, Run};
use super::{Entry, Event, GoalTest, Mark, Observer, Rank, Score};
use crate::board::{Cost, Node};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    let problem = run.problem;
    let is_tree_search = problem.options.mark == Mark::Never;
    let mut heuristic = Heuristic::of(problem);
    let mut list = PriorityQueue::new(problem.board.size(), is_tree_search);

    while let Some(root) = run.next_root() {
        run.mark(root);
        let Some(h) = heuristic.estimate(root) else { continue };
        let first = run.step_to(root, None, Event::Begin)?;
        list.add(run, first, Score { g: Cost::ZERO, h });
        run.test_goal(first, GoalTest::Add)?;

        while let Some(entry) = list.remove_least(run, &mut heuristic) {
            let v = run.tree.node(entry);
            run.step(Event::Remove(entry))?;
            run.order.push(v);
            run.mark(v);
            run.test_goal(entry, GoalTest::Remove)?;
            heuristic.expand(v);

            for (place, w) in run.neighbours(v).enumerate() {
                let g = run.scores[entry as usize].g + problem.neighbours.cost(v, place, w);
                let waiting = list.entry_of(w);
                if !is_tree_search && run.is_marked(w) {
                    run.step(Event::AlreadySeen(w))?;
                } else if waiting.is_some_and(|old| run.scores[old as usize].g <= g) {
                    run.step(Event::NoCheaper(w))?;
                } else if let Some(h) = heuristic.estimate(w) {
                    let added = run.step_to(w, Some(entry), |new| waiting.map_or(Event::Add(new), Event::Replace))?;
                    list.add(run, added, Score { g, h });
                    run.test_goal(added, GoalTest::Add)?;
                } else {
                    run.step(Event::CutOff(w))?;
                }
            }
            if run.is_pause_due() {
                run.pause().await;
            }
        }
    }
    Continue(())
}

struct PriorityQueue {
    ranks: Ranks,
    /// Each node's newest entry, plus one. An older one stays among the ranks, and is passed over when it comes to the top.
    newest: Vec<Option<NonZero<Entry>>>,
    keeps_duplicates: bool,
}

impl PriorityQueue {
    fn new(nodes: usize, keeps_duplicates: bool) -> Self {
        Self { ranks: Ranks::default(), newest: vec![None; nodes], keeps_duplicates }
    }

    #[inline]
    fn entry_of(&self, node: Node) -> Option<Entry> {
        self.newest[node as usize].map(|entry| entry.get() - 1)
    }

    #[inline(always)]
    fn add(&mut self, run: &mut Run<impl Observer>, entry: Entry, score: Score) {
        let node = run.tree.node(entry);
        run.scores.push(score);
        if !self.keeps_duplicates {
            self.newest[node as usize] = NonZero::new(entry + 1);
        }
        self.ranks.push(Rank::new(run.problem, node, entry, score));
    }

    /// Estimates only grow, so if the top entry's estimate still holds, no other entry can beat it.
    #[inline(always)]
    fn remove_least(&mut self, run: &Run<impl Observer>, heuristic: &mut Heuristic) -> Option<Entry> {
        loop {
            let rank = self.ranks.pop()?;
            let (node, entry) = (rank.node(), rank.entry());
            if self.entry_of(node).is_some_and(|newest| newest != entry) {
                continue;
            }
            let score = run.scores[entry as usize];
            let Some(h) = heuristic.revise(node, score.h) else { continue };
            if h == score.h {
                return Some(entry);
            }
            let current = Rank::new(run.problem, node, entry, Score { h, ..score });
            if current == rank {
                return Some(entry);
            }
            self.ranks.push(current);
        }
    }
}
