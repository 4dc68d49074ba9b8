//! The lecture's own examples, with its misprints corrected.

use mazetrace::Trace;

use crate::{LECTURE_MAZE, board, options, solve};

const PICTURE: &str = "a - b - c - d\n|       |\ne       f\n|\ng - h       i\n|   |       |\nj - k - l - m";
const EDGES: &str = "ab ae bc cd cf eg gh gj hk im jk kl lm";

fn trace(settings: &str) -> Trace {
    Trace::record(&board(LECTURE_MAZE), &options(settings)).unwrap()
}

#[test]
fn all_three_notations_give_the_lectures_orders() {
    let orders = [
        ("algorithm=bfs start=j", "j g k e h l a m b i c d f"),
        ("algorithm=dfs start=j", "j k l m i h g e a b c f d"),
        ("algorithm=recursive-dfs start=j", "j g e a b c d f h k l m i"),
        // The lecture prints k before h, but after f the stack is [k, h].
        ("algorithm=dfs start=j reverse", "j g e a b c d f h k l m i"),
        // From a, the reversed stack and the recursion do differ.
        ("algorithm=dfs start=a reverse", "a b c d f e g h k l m i j"),
        ("algorithm=recursive-dfs start=a", "a b c d f e g h k j l m i"),
        ("algorithm=dfs start=k", "k l m i j g e a b c f d h"),
        ("algorithm=dfs start=k mark=remove", "k l m i j g h e a b c f d"),
        ("start=j goal=d", "j g k e h l a m b i c d"),
        ("start=j goal=d goal-test=add", "j g k e h l a m b i c"),
        ("start=j goal=j", "j"),
    ];
    for text in [LECTURE_MAZE, &LECTURE_MAZE.replace('X', "X ").replace('.', ". "), PICTURE, EDGES] {
        for (settings, order) in orders {
            assert_eq!(solve(text, settings).to_string(), order, "{settings} on\n{text}");
        }
    }
}

#[test]
fn hardness_counts_dead_ends_twice() {
    assert_eq!(solve(LECTURE_MAZE, "start=j goal=d").hardness(), Some(6 + 2 * (12 - 7)));
    assert_eq!(solve(LECTURE_MAZE, "start=j goal=d goal-test=add").hardness(), None);
}

#[test]
fn a_snapshot_has_its_sentence_and_line() {
    let trace = trace("start=j");
    let snapshot = trace.snapshot(6);
    assert_eq!(trace.last_step(), 39);
    assert_eq!(snapshot.list, ["k", "e", "h"]);
    assert_eq!(snapshot.sentence, "h is a neighbour of g and not yet seen: it joins the back of the queue.");
    assert_eq!(snapshot.line, "add w to L, mark w");
}

#[test]
fn the_pseudocode_follows_the_conventions() {
    assert_eq!(trace("start=j algorithm=dfs").snapshot(1).line, "v ← remove the top of L");
    assert_eq!(trace("start=j mark=remove").snapshot(2).line, "add w to L");
    assert_eq!(trace("start=j goal=g").snapshot(usize::MAX).line, "if v is a goal: stop");
    assert_eq!(trace("start=j goal=g goal-test=add").snapshot(usize::MAX).line, "if w is a goal: stop");
}

#[test]
fn a_list_search_is_written_with_its_list() {
    let written = Trace::record(&board("pq pr qr"), &options("goal=r")).unwrap().to_string();
    let expected = "\
initialize L = [ p ]

  remove p from L               L now [ ]
  nbrs of p are q,r
  append q to L, q.seen <- T    L now [ q ]
  append r to L, r.seen <- T    L now [ q, r ]

  remove q from L               L now [ r ]
  nbrs of q are p,r
  p already seen
  r already seen

  remove r from L               L now [ ]

Found r by the path p r (1 move).
";
    assert_eq!(written, expected);
}

#[test]
fn recursion_is_written_indented() {
    let written = Trace::record(&board("pq pr"), &options("algorithm=recursive-dfs")).unwrap().to_string();
    let calls = "dfs(p) nbrs q,r\n. dfs(q) nbrs p\n. . p already seen\n. dfs(r) nbrs p\n. . p already seen\n\n";
    assert!(written.starts_with(calls), "{written}");
    assert!(trace("start=j algorithm=recursive-dfs").to_string().contains("\n. . . dfs(k) nbrs h,j,l\n"));
}

#[test]
fn deep_calls_and_long_lists_are_elided() {
    for algorithm in ["recursive-dfs", "bfs"] {
        let room = board(&format!("{}\n", ".".repeat(60)).repeat(60));
        let written = Trace::record(&room, &options(&format!("algorithm={algorithm}"))).unwrap().to_string();
        assert!(written.lines().all(|line| line.chars().count() < 160));
        assert!(written.contains(if algorithm == "bfs" { "… 40 more …" } else { ". [3000] dfs(" }));
    }
}

#[test]
fn every_ending_is_said_in_words() {
    let endings = [
        ("S.2G", "", "Found d by the path a b c d (3 moves, cost 4)."),
        ("SXG", "", "No path: no goal can be reached from a."),
        ("S.X.", "", "All explored: 2 nodes. Another 1 cannot be reached from a."),
        ("S.X.", "restart", "All explored: 3 nodes, and none left unseen."),
        ("SXG", "restart", "Found b, but only after a restart, by the path b (0 moves)."),
        ("S.XG", "algorithm=remembering-walk", "Stuck at b after 1 move: every neighbour is marked."),
    ];
    for (text, settings, ending) in endings {
        assert_eq!(solve(text, settings).ending(), ending);
    }
}
