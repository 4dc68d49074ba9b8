//! Each kind of question, on small boards whose answers were worked out on paper.

use mazetrace::{Exercise, Options, identify};

use crate::checker::question;
use crate::command_line::run;
use crate::{LECTURE_MAZE, board, options, solve};

/// Dijkstra's algorithm from s takes s, b, a, c, g, and finds cheaper ways to a, c and g.
pub const ROADS: &str = "s -> a 5\ns -> b 2\nb -> a 1\nb -> c 7\na -> c 3\na -> g 9\nc -> g 2\nz -> s 1\nstart=s";
const CALLS: &str = "digraph { u->v; u->x; v->y; y->x; x->v; w->y; w->z; z->z }";
const TASKS: &str = "digraph { a->c; b->c; c->d; b->e }";

pub fn exercise(text: &str, settings: &str, asked: &str) -> Exercise {
    Exercise::new(&board(text), &options(settings), &question(asked)).unwrap()
}

fn refusal(text: &str, settings: &str, asked: &str) -> String {
    Exercise::new(&board(text), &options(settings), &question(asked)).err().unwrap().to_string()
}

/// The first of the `right` answers is the key.
#[track_caller]
pub fn assert_marks(exercise: &Exercise, right: &[&str], wrong: &[&str]) {
    assert_eq!(exercise.key().unwrap(), right[0]);
    let misjudged: Vec<_> = (right.iter().map(|answer| (answer, true)))
        .chain(wrong.iter().map(|answer| (answer, false)))
        .filter(|&(answer, is_right)| exercise.check(answer).correct != is_right)
        .map(|(answer, _)| (answer, exercise.check(answer).answer))
        .collect();
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn paths_costs_and_counts() {
    let asked = |asked| exercise(ROADS, "algorithm=dijkstra goal=g", asked);
    assert_marks(
        &asked("ask=path"),
        &["s b a c g", "S→B→A→C→G", "path: sbacg", "[s, b, a, c, g]"],
        &["s b a c", "s a c g", "none", ""],
    );
    assert_marks(
        &asked("ask=cost"),
        &["8", "8.0", "8,0", "cost = 2+1+3+2 = 8", "It costs 8."],
        &["-8", "8 or 9", "80", "none", "", "0.8", ".8"],
    );
    assert_marks(&asked("ask=expanded"), &["5", "5 nodes"], &["4"]);
    assert_marks(&asked("ask=expanded count-goal=false"), &["4"], &["5"]);
    assert_marks(&exercise(ROADS, "goal=z", "ask=path"), &["none", "No path.", "-", "[]"], &["", "s z", "?"]);
    assert_marks(&exercise(ROADS, "goal=z", "ask=cost"), &["none", "∞", "inf"], &["0", ""]);
    assert_marks(&exercise("S.\n.G", "algorithm=astar moves=8", "ask=cost"), &["1.41", "1.414"], &["1.4", "2"]);
    assert!(refusal(ROADS, "", "ask=cost").contains("needs a goal"));
    assert_eq!(
        asked("ask=cost").check("14").hints,
        [
            "That is not right.",
            "The path is s → b → a → c → g.",
            "You wrote 14. Its moves cost 2 + 1 + 3 + 2 = 8. Your whole answer is consistent with leaving a waiting entry as it is when a cheaper way is found."
        ]
    );
}

#[test]
fn any_shortest_path_will_do_if_the_search_promises_one() {
    let square = "s - a 1\ns - b 1\na - g 1\nb - g 1\ns - g 5\na - b 0";
    let cheapest = exercise(square, "algorithm=dijkstra start=s goal=g", "ask=path accept=any-order");
    assert_marks(&cheapest, &["s a g", "s b g", "s a b g"], &["s g", "s a b a g", "s a", "s a g b"]);
    assert_marks(&exercise(square, "start=s goal=g", "ask=path accept=any-order"), &["s g"], &["s a g"]);
    for settings in ["algorithm=dfs", "algorithm=dijkstra goal-test=add"] {
        assert!(
            refusal(square, &format!("start=s goal=g {settings}"), "ask=path accept=any-order").contains("not sure")
        );
    }
}

#[test]
fn distances_and_parents() {
    let asked = |asked| exercise(ROADS, "algorithm=dijkstra", asked);
    let right = [
        "a=3 b=2 c=6 g=8 s=0 z=∞",
        "s:0, b:2, a:3, c:6, g:8",
        "3 2 6 8 0 inf",
        "d = [3, 2, 6, 8, 0, -1]",
        "{'s': 0, 'a': 3, 'b': 2, 'c': 6, 'g': 8, 'z': None}",
        "d(s)=0 d(a)=3 d[b] = 2 c.d=6 g → 8 z: -",
        "(s,0) (a,3) (b,2) (c,6) (g,8)",
        "Distances: s(0) a(3) b(2) c(6) g(8)",
        "s 0\na 3\nb 2\nc 6\ng 8",
        "s-0 a-3 b-2 c-6 g-8 z=",
    ];
    let wrong =
        ["3 2 6 8 0", "a=3 b=2 c=6 g=8", "a=3 a=5 b=2 c=6 g=8 s=0", "a=3 b=2 c=6 g=8 s=0 q=1", "a=-3 b=2 c=6 g=8 s=0"];
    assert_marks(&asked("ask=distances"), &right, &wrong);
    assert_marks(&asked("ask=distances after=b"), &["a=3 b=2 c=9 g=∞ s=0 z=∞"], &[right[0]]);
    assert_marks(&exercise(ROADS, "", "ask=distances"), &["a=1 b=1 c=2 g=2 s=0 z=∞"], &[]);
    assert_marks(
        &asked("ask=parents"),
        &["a=b b=s c=a g=c s=nil z=nil", "a←b, b←s, c←a, g←c", "π: b s a c nil nil", "a(b) b(s) c(a) g(c) s(-)"],
        &["b->a s->b a->c c->g", "a=s b=s c=a g=c", "?"],
    );

    let verdict = asked("ask=distances").check("s=0 b=2 a=5 c=9 g=14");
    assert_eq!((verdict.score, verdict.first_mistake, verdict.expected.as_deref()), (0.4, Some(1), Some("a=3")));
    assert_eq!(verdict.diagnoses, ["no-update"]);
    assert_eq!(asked("ask=distances").check("s=0 b=2 a=5 c=9 g=14 z=inf").score.to_string(), "0.4");
    assert!(asked("ask=distances").check("3 2 6 8 0").message.contains("one for each of the 6 nodes"));
}

#[test]
fn lists_and_tables() {
    let asked = |asked| exercise(ROADS, "algorithm=dijkstra goal=g", asked);
    assert_marks(
        &asked("ask=list after=b"),
        &[
            "a:3 c:9",
            "a c",
            "L = [ a:3, c:9 ]",
            "a(3), c(2+7=9)",
            "[(3, 'a'), (9, 'c')]",
            "(a, 3) (c, 9)",
            "a3 c9",
            "1. a 2. c",
        ],
        &["a(99), c(3)", "c:9 a:3", "a:3 c:8", "(a, 4) (c, 9)"],
    );
    let right = [
        "s:0; b:2 a:5; a:3 c:9; c:6 g:12; g:8",
        "s:0 | a:5 b:2 | c:9 a:3 | c:6 g:12 | g:8",
        "0: [s(0)]\ns: [b(2), a(5)]\n\nStep 2: L = [a(3), c(9)]\n4. c=6 g=12\nafter c: g:8\n",
        "[s:0] [b:2, a:5] [a:3, c:9] [c:6, g:12] [g:8]",
    ];
    assert_marks(&asked("ask=table"), &right, &["s; b a; a c; c g; g", "s:0; b:2 a:5; a:3 c:9; c:6 g:12; g:8; [ ]"]);
    assert_eq!(asked("ask=table").check("b:2 a:5; a:3 c:9; c:6 g:12; g:8").score.to_string(), "0.8");
    let pieces = exercise("ab ac de", "restart", "ask=table");
    assert_marks(
        &pieces,
        &["a; b c; c; [ ]; e; [ ]", "a; bc; c; ; e", "a | b,c | c | - | e | empty"],
        &["a; c b; c; [ ]; e", "a; b c; c; e"],
    );
    assert_marks(&exercise("ab ac bc cd", "mark=remove", "ask=list after=c"), &["c d"], &["[d]"]);
}

#[test]
fn a_turn_is_named_so_that_it_can_mean_one_moment_only() {
    assert_eq!(exercise("3 - 1\n1 - 2\n1 - 4", "start=3", "ask=list turns=3").key().unwrap(), "4");
    assert_eq!(exercise("3 - 1\n1 - 2\n1 - 4", "start=3", "ask=list after=3").key().unwrap(), "1");
    let tree_search = exercise("ab bc cd", "mark=never goal=d", "ask=list turns=3");
    assert!(tree_search.prompt().contains("once a has had its turn for the second time"), "{tree_search}");
}

#[test]
fn times_classes_and_topological_orders() {
    let asked = |text, asked| exercise(text, "algorithm=recursive-dfs restart", asked);
    assert_marks(
        &asked(CALLS, "ask=times"),
        &[
            "u=1/8 v=2/7 w=9/12 x=4/5 y=3/6 z=10/11",
            "u(1,8) v(2,7) w:[9, 12] x 4/5 y=3-6 z: 10/11",
            "1/8 2/7 9/12 4/5 3/6 10/11",
        ],
        &["u=1/8 v=2/7 w=9/12 x=4/5 y=3/6", "u=1 v=2/7 w=9/12 x=4/5 y=3/6 z=10/11"],
    );
    let right = [
        "tree: uv vy wz yx; back: xv zz; forward: ux; cross: wy",
        "Tree edges: (u,v), (v,y), (y,x), (w,z)\nBack edges: (x,v), (z,z)\nForward edge: u->x\nCross edges: w→y",
        "uv=T vy=T yx=T wz=T xv=B zz=B ux=F wy=C",
        "uv tree, vy tree, yx tree, wz tree, xv back, zz back, ux forward, wy cross",
    ];
    assert_marks(
        &asked(CALLS, "ask=edge-classes"),
        &right,
        &["tree: vu vy wz yx; back: xv zz; forward: ux; cross: wy"],
    );
    assert_marks(
        &asked("ab ac bc", "ask=edge-classes"),
        &["tree: ab bc; back: ac", "T: ba cb; B: ca; cross: none"],
        &["tree: ab bc ac; back: ac"],
    );
    let verdict = asked(CALLS, "ask=edge-classes").check("tree: uv vy wz yx; back: xv zz; cross: ux wy");
    assert_eq!(verdict.score.to_string(), "0.875");
    assert!(verdict.message.contains("x has finished, and is a descendant of u: it is a forward edge"), "{verdict:?}");

    assert_marks(&asked(TASKS, "ask=topological"), &["b e a c d"], &["a b c d e"]);
    let any = exercise(TASKS, "algorithm=recursive-dfs", "ask=topological accept=any-order");
    assert_marks(&any, &["b e a c d", "a b c d e", "b a c e d"], &["a c b d e", "a c d", "a b c d e e"]);
    assert!(any.check("a c b d e").message.contains("The edge from b to c puts b before c."));
    assert!(refusal(CALLS, "algorithm=recursive-dfs", "ask=topological").contains("from x to v closes a cycle"));
    assert!(refusal(CALLS, "algorithm=recursive-dfs goal=x", "ask=times").contains("every call to return"));
}

#[test]
fn the_feedback_on_h_names_what_shows_it() {
    let asked = |h: u32, asked| {
        exercise(&format!("s -> a 1\na -> g 4\ns h={h}\na h=1\ng h=0"), "algorithm=astar start=s goal=g", asked)
    };
    assert_marks(
        &asked(5, "ask=admissible"),
        &["yes", "Yes, no node's h is too high.", "true", "admissible"],
        &["no", "yes or no", "", "maybe"],
    );
    assert_marks(&asked(2, "ask=consistent"), &["yes"], &["not consistent"]);
    assert!(
        asked(5, "ask=consistent")
            .check("no")
            .message
            .contains("From s to a, h falls from 5 to 1, but that move costs only 1")
    );
    assert!(
        asked(6, "ask=admissible")
            .check("yes")
            .message
            .contains("h(s) = 6, but the cheapest way from s to a goal costs 5")
    );
}

#[test]
fn rounds_may_have_captions() {
    let right = [
        "a; a b c; a b d",
        "L0: a\nL1: a b c\nL2: a b d",
        "limit=0: a limit=1: abc limit=2: abd",
        "IDS: a | a,b,c | a,b",
        "Round 1 (depth 0): a; Round 2 (depth 1): a b c; d=2: a b d",
    ];
    assert_marks(
        &exercise("ab ac bd", "algorithm=iterative-deepening goal=d", ""),
        &right,
        &["L0: a; L1: a b; L2: a b d"],
    );
}

#[test]
fn a_question_states_the_rules_that_decide_it() {
    assert!(
        exercise("a c\na b\nb d", "neighbours=listed", "").conventions()[0].ends_with("a: c, b; b: a, d; c: a; d: b.")
    );
    assert!(exercise("ab", "", "ask=edges").prompt().contains("seen before or not"));
    let walls = exercise("S.G", "algorithm=wall-counting-improved", "").conventions().join(" ");
    assert!(
        ["seen when it is removed", "border", "leaves it at once"].iter().all(|rule| walls.contains(rule)),
        "{walls}"
    );
}

#[test]
fn each_bug_of_a_program_is_named() {
    let estimates =
        "s -> a 1\ns -> b 3\na -> c 1\nc -> g 9\nb -> g 9\ns h=0\na h=3\nb h=2\nc h=2\ng h=0\nstart=s\ngoal=g";
    let cases = [
        ("ab ac bc cd", "", "a b c c d d", "expanded-duplicates"),
        ("s a 1\ns b 2\na b 3", "algorithm=dijkstra start=s", "s a b b", "expanded-duplicates"),
        ("s a 4\na b 3\ns c 5", "algorithm=dijkstra start=s", "s a b c", "last-edge-cost"),
        ("s z 9\ns a 1\na z 1\ns b 4", "algorithm=dijkstra start=s", "s a b z", "no-update"),
        (estimates, "algorithm=astar", "s a b c g", "h-accumulated"),
        (estimates, "algorithm=astar", "s a b c g", "parent-h"),
        ("s -> a 1\na -> b 1\ns -> b 4\nb -> g 7\na h=7\nstart=s\ngoal=g", "algorithm=astar", "s b a b g", "reopened"),
        ("ab ac bc", "algorithm=recursive-dfs", "a b c c", "stale-neighbours"),
        ("a d\na b\na c", "", "a d b c", "other-neighbour-order"),
        ("S..\n.X.", "labels=coordinates", "(0,0) (1,0) (0,1) (2,0) (2,1)", "transposed"),
    ];
    for (text, settings, answer, id) in cases {
        let verdict = exercise(text, settings, "").check(answer);
        assert!(verdict.diagnoses.contains(&id.into()), "{id}: {verdict:?}");
    }
    assert!(exercise("...\n.S.\n...", "", "").check("e b f h d c a i g").message.contains("(up, right, down, left)"));
}

#[test]
fn a_long_search_is_diagnosed_too() {
    let room = format!("S{}", &(".".repeat(80) + "\n").repeat(80)[1..]);
    let by_stack = solve(&room, "algorithm=dfs").order();
    for length in [10, by_stack.len()] {
        assert!(exercise(&room, "", "").check(&by_stack[..length].join(" ")).diagnoses.contains(&"ran-dfs".into()));
    }
}

#[test]
fn an_illegal_walk_earns_half_at_most() {
    let walk = exercise("S....G", "algorithm=random-walk", "");
    assert_eq!(
        ["a b c d f", "a b c", "a", "b c d e f"].map(|answer| walk.check(answer).score.to_string()),
        ["0.3", "0.2", "0", "0"]
    );
}

#[test]
fn identify_finds_conventions_that_give_the_order() {
    let all = [
        (LECTURE_MAZE, "start=k algorithm=dfs mark=remove reverse"),
        (LECTURE_MAZE, "start=k goal=a neighbours=rdlu goal-test=add"),
        (LECTURE_MAZE, "start=j goal=f algorithm=astar ties=lifo"),
        (ROADS, "algorithm=dijkstra duplicates=expand restart"),
        (ROADS, "goal=g algorithm=iterative-deepening reverse"),
        (ROADS, "algorithm=depth-limited limit=2 neighbours=listed"),
    ];
    for (text, settings) in all {
        let ends: Vec<_> =
            settings.split(' ').filter(|each| each.starts_with("start=") || each.starts_with("goal=")).collect();
        let (ends, order) = (options(&ends.join(" ")), solve(text, settings).order());
        let found = identify(&board(text), &ends, &order.join(" ")).unwrap();
        assert!(!found.matches.is_empty(), "{settings}");
        assert!(
            found
                .matches
                .is_sorted_by_key(|each| each.len() - usize::from(each.get("limit").is_some_and(|limit| limit == "0")))
        );
        for each in found.matches {
            let options = each.iter().fold(ends.clone(), |options, (name, value)| options.with(name, value).unwrap());
            assert_eq!(mazetrace::solve(&board(text), &options).unwrap().order(), order, "{each:?}");
        }
    }
}

#[test]
fn identify_says_what_a_program_really_does() {
    let found = |text, order| identify(&board(text), &Options::default(), order).unwrap();
    let logged = found("ai ab bd", "Visiting b\nVisiting a\nVisiting d\nVisiting i");
    assert_eq!((logged.matches[0]["algorithm"].as_str(), logged.matches[0]["start"].as_str()), ("bfs", "b"));
    assert!(logged.notes[0].contains("'Visiting'") && logged.notes[1].contains("taken to be b"));
    let buggy = found("a: b, c, e\nb: c\nc: d", "a b c d c e");
    assert_eq!(buggy.matches[0]["duplicates"], "expand");
    assert_eq!(buggy.diagnoses, ["stale-neighbours"]);
    let unmatched = found("s d 4\nd b 3\ns a 5\ns c 9\nb e 8\na f 1", "s d b a f e c");
    assert_eq!((unmatched.matches.len(), unmatched.nearest.unwrap()["algorithm"].as_str()), (0, "dijkstra"));
    assert_eq!(unmatched.diagnoses, ["last-edge-cost"]);
    assert_eq!(found("S..\n.X.", "(0,0) (1,0) (0,1) (2,0) (2,1)").diagnoses, ["transposed"]);
    assert_eq!(["abc", "acab"].map(|order| run(&format!("identify - --answer {order}"), "ab bc").status), [0, 1]);
}

#[test]
fn the_answer_command_gives_what_check_takes() {
    assert_eq!(
        run("answer - --ask edges --goal Goal --start Start", "Start a\na b\nb Goal").out,
        "Start→a a→b a→Start b→a b→Goal\n"
    );
}

#[test]
fn words_that_change_an_answer_are_not_dropped() {
    let cost = exercise(ROADS, "algorithm=dijkstra goal=g", "ask=cost");
    assert_marks(
        &cost,
        &["8", "8 = 2+1+3+2", "8 (s-b-a-c-g)", "8 km"],
        &["not 8", "less than 8", "8k", "8 or more", "9 = 8"],
    );
    let of_h = |asked| exercise("s -> a 1\na -> g 4\ns h=5\na h=1\ng h=0", "algorithm=astar start=s goal=g", asked);
    let wrong = ["No idea", "n/a", "No edge violates it, so h is consistent", "inadmissible", "no, yes"];
    assert_marks(&of_h("ask=consistent"), &["no", "No because of s", "h is not consistent", "Consistent: no"], &wrong);
    assert_marks(&of_h("ask=admissible"), &["yes", "h is admissible"], &["consistent", "true or false"]);
    let order = exercise("ab ac bd ce", "", "");
    assert_marks(&order, &["a b c d e", "a, b, c, d and e", "a: b c d e", "a:0 b:1 c:1 d:2 e:2"], &["b: a b c d e"]);
    assert!(order.check("BFS a b c d e").message.contains("There is no node 'BFS'"));
    assert_marks(&exercise("0 - 1\n0 - 2", "", ""), &["0 1 2", "1. 0\n2. 1\n3. 2"], &[]);
    assert_marks(&exercise(ROADS, "goal=z", "ask=path"), &["none", "There is no path", "No path exists."], &["("]);
}

#[test]
fn dashes_working_and_tables_are_read_as_they_are_meant() {
    let right = [
        "a=3 b=2 c=6 g=8 s=0 z=∞",
        "s 0, a 3, b 2, c 6, g 8, z -1",
        "s – 0, a – 3, b – 2, c – 6, g – 8",
        "s => 0, a=2+1=3, b=2, c = 6 = 3+3, g=8",
        "s a b c g\n0 3 2 6 8",
        "| node | s | a | b | c | g | z |\n|---|---|\n| dist | 0 | 3 | 2 | 6 | 8 | ∞ |",
    ];
    assert_marks(&exercise(ROADS, "algorithm=dijkstra", "ask=distances"), &right, &["s 0, a -3, b 2, c 6, g 8"]);
    assert_marks(&exercise("0 - 1\n0 - 2", "", "ask=parents"), &["0=nil 1=0 2=0", "0 -1, 1 0, 2 0"], &[]);
    let list = exercise(ROADS, "algorithm=dijkstra", "ask=list after=b");
    assert_marks(&list, &["a:3 c:9", "a: 2+1=3, c: 2+7=9", "a 3=2+1, c 9=2+7"], &["a: 3+1=4, c:9"]);
}

#[test]
fn a_heap_whose_stale_entries_are_not_skipped_is_named() {
    let graph = "s a 1\ns b 5\na b 1\ns c 3\na c 7\nb d 9\nstart=s";
    assert!(
        exercise(graph, "algorithm=dijkstra", "")
            .check("s a b c b d")
            .diagnoses
            .contains(&"expanded-duplicates".into())
    );
    let found = identify(&board("ab ac bd"), &Options::default(), "BFS from a\na b c d").unwrap();
    assert_eq!(found.matches[0]["algorithm"], "bfs");
}

#[test]
fn identify_says_which_flags_it_does_not_use() {
    let said = run("identify - --answer abc --start a --algorithm dfs", "ab bc").err;
    assert!(said.contains("--algorithm is not used") && !said.contains("--start"), "{said}");
}

#[test]
fn a_part_that_is_rightly_begun_is_unfinished_and_not_wrong() {
    let times = exercise("ab bc", "algorithm=recursive-dfs", "ask=times");
    let verdict = times.check_so_far("a=1/; b=2/; c=3/4");
    assert_eq!((verdict.correct, verdict.given), (false, None));
    assert!(
        times.check_so_far("a=1/; b=5/; c=3/4").given.is_some() && times.check("a=1/; b=2/; c=3/4").given.is_some()
    );
    let edges = exercise("ab bc", "", "ask=edges");
    assert_eq!((edges.check_so_far("ab b").given, edges.check_so_far("ab c").given), (None, Some("c".into())));
}

#[test]
fn feedback_names_the_stale_copy_and_the_round() {
    let table = exercise("a b 5\na c 1\nc b 1", "algorithm=dijkstra duplicates=skip", "ask=table");
    assert!(table.check("a:0; c:1 b:5; b:2").message.contains("You lack b:5, another copy that is still waiting."));
    assert!(table.check("a:0; c:1 b:4").message.contains("The g of b is 5."));
    let rounds = exercise("ab ac bd", "algorithm=iterative-deepening", "");
    assert!(rounds.check("a; a b c; a b c").message.starts_with("Right up to b, in round 3."));
}

#[test]
fn wording_may_not_name_what_varies() {
    let deal = |vary: &str, wording: &str| {
        let asked = question(&format!("personal=1 generator=3 vary={vary}")).with("wording", wording).unwrap();
        let set = Exercise::new(&board(ROADS), &options("algorithm=dijkstra"), &asked).unwrap();
        set.for_student("ada").map(drop).map_err(|why| why.to_string())
    };
    assert!(deal("labels", "Mind the edge into b.").unwrap_err().contains("names 'b'"));
    assert!(deal("labels", "What happens at a first?").unwrap_err().contains("names 'a'"));
    assert!(deal("costs", "One road costs 7.").unwrap_err().contains("names '7'"));
    assert_eq!(
        deal("labels", "Draw a table of g, from s.").and(deal("costs", "Week 3, for 5 points: mind b.")),
        Ok(())
    );
}
