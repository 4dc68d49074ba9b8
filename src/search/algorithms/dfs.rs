//! Depth-first search: the newest entry leaves first, so the search goes as deep as it can before it backs up.

use super::bfs;
use crate::search::loops::list::{self, Words};
use crate::search::{Algorithm, Flow, ListKind, Observer, Run, Spec, Stack};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    list::search(run, Stack::default(), run.problem.options.mark).await
}

const WORDS: Words =
    Words { list: "stack", removal: "  v ← remove the top of L", next_is: "on top of", joins: "goes on top of" };

pub(super) const SPEC: Spec = Spec {
    name: "dfs",
    title: "Depth-first search",
    rival: Algorithm::RecursiveDfs,
    list: ListKind::Stack,
    stays_within_path_cost: false,
    promise: None,
    pseudocode: |problem| list::pseudocode(problem, &WORDS),
    sentence: |step| list::sentence(step, &WORDS),
    ..bfs::SPEC
};
