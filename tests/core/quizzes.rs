//! Generated questions, and variants of a lecturer's own graph.

use std::collections::{BTreeMap, BTreeSet};

use mazetrace::{Algorithm, Error, Exercise};
use serde_json::Value;

use crate::checker::question;
use crate::command_line::run;
use crate::{board, options};

/// Its h is consistent.
pub const OWN_GRAPH: &str = "S - A 4\nS - B 3\nS - C 6\nA - D 5\nB - D 7\nB - E 4\nC - E 2\nD - G 4\nE - F 3\nF - G 4\n\
    S h=9\nA h=7\nB h=8\nC h=6\nD h=3\nE h=5\nF h=3\nG h=0\nstart=S\ngoal=G\n";

/// By way of its document.
pub fn quiz(search: &str, asked: &str) -> Result<Exercise, Error> {
    let saved = mazetrace::read(&mazetrace::quiz(&options(search), &question(asked))?.to_json())?;
    Exercise::new(&saved.board, &saved.options, &saved.question.unwrap())
}

pub fn varied(graph: &str, search: &str, asked: &str) -> Exercise {
    Exercise::new(&board(graph), &options(search), &question(asked)).unwrap()
}

fn saved(exercise: &Exercise) -> Value {
    serde_json::from_str(&exercise.document().to_json()).unwrap()
}

pub fn class(assignment: &Exercise, students: usize) -> Vec<Exercise> {
    (0..students).map(|id| assignment.for_student(&format!("s{id}")).unwrap()).collect()
}

pub fn length(exercise: &Exercise) -> usize {
    let verdict = exercise.check(&exercise.key().unwrap());
    assert!(verdict.correct, "{exercise}");
    verdict.answer.len()
}

/// The answer to another question about the same board.
pub fn answer(exercise: &Exercise, ask: &str) -> String {
    let saved = mazetrace::read(&exercise.document().to_json()).unwrap();
    Exercise::new(&saved.board, &saved.options, &question(&format!("ask={ask}"))).unwrap().key().unwrap()
}

pub fn tally(answers: impl IntoIterator<Item = String>) -> BTreeMap<String, usize> {
    let mut tally = BTreeMap::new();
    answers.into_iter().for_each(|answer| *tally.entry(answer).or_default() += 1);
    tally
}

/// These stand for questions that have been set. They must never be changed.
#[test]
fn a_seed_keeps_its_question() {
    for line in include_str!("../saved/quiz-seeds.txt").lines() {
        let [search, asked, student, key] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else { panic!() };
        let stored = quiz(search, &format!("{asked} generator=2")).unwrap();
        assert_eq!(stored.for_student(student).unwrap().key().unwrap(), key, "{line}");
    }
}

#[test]
fn every_search_has_a_board_of_each_kind_or_a_reason_why_not() {
    for (algorithm, kind) in Algorithm::ALL.iter().flat_map(|each| ["maze", "graph", "digraph"].map(|k| (each, k))) {
        let needs_walls = algorithm.name().starts_with("wall-") && kind != "maze";
        match quiz(&format!("algorithm={algorithm} seed=3"), &format!("kind={kind} length=8")) {
            Ok(exercise) => assert_eq!(length(&exercise), 8, "{exercise}"),
            Err(why) if needs_walls => assert!(why.to_string().contains("needs a grid"), "{why}"),
            Err(why) => assert!(why.to_string().contains("go both ways"), "{algorithm} {kind}: {why}"),
        }
    }
}

#[test]
fn the_question_that_is_asked_is_the_one_that_is_vetted() {
    for (search, asked) in [
        ("algorithm=bfs", "kind=graph ask=list"),
        ("algorithm=dfs mark=remove", "kind=digraph ask=table"),
        ("algorithm=dfs", "kind=maze accept=any-order"),
        ("algorithm=astar", "kind=graph accept=any-order"),
        ("algorithm=astar", "kind=maze accept=any-order"),
        ("algorithm=recursive-dfs", "ask=times"),
        ("algorithm=recursive-dfs", "ask=topological"),
    ] {
        for seed in 0..2 {
            let exercise = quiz(&format!("{search} seed={seed}"), asked).unwrap();
            let missed = exercise.review().missed;
            assert!(missed.is_empty() && length(&exercise) >= 3, "{missed:?} {exercise}");
        }
    }
}

#[test]
fn a_convention_that_is_given_changes_the_answer() {
    for convention in ["restart", "reverse", "goal-test=add", "neighbours=listed"] {
        for kind in ["kind=graph", "kind=digraph"] {
            let exercise = quiz(&format!("algorithm=dfs seed=1 {convention}"), kind).unwrap();
            let usual = crate::solve(&exercise.document().to_json(), "algorithm=dfs").order().join(" ");
            assert!(!exercise.check(&usual).correct, "{exercise}");
        }
    }
}

#[test]
fn no_edge_crosses_another_or_passes_through_a_node() {
    for nodes in 4..=26 {
        let graph = &saved(
            &quiz(&format!("algorithm=tremaux seed={nodes}"), &format!("kind=graph nodes={nodes}")).unwrap(),
        )["board"];
        let spot = |node: &Value| [0, 1].map(|axis| node["at"][axis].as_f64().unwrap());
        let spots = graph["nodes"].as_array().unwrap();
        let at = |name: &Value| spot(spots.iter().find(|node| node["name"] == *name).unwrap());
        let middle = |edge: &Value| [0, 1].map(|axis| f64::midpoint(at(&edge["from"])[axis], at(&edge["to"])[axis]));
        let apart = |[x, y]: [f64; 2], [u, v]: [f64; 2]| (x - u).hypot(y - v);
        // Of two edges that cross, one is at least √2 times as long as the least distance between nodes.
        let edges = graph["edges"].as_array().unwrap();
        assert!(edges.iter().all(|edge| apart(at(&edge["from"]), at(&edge["to"])) < 1.55));
        assert!((0..nodes).all(|one| (0..one).all(|other| apart(spot(&spots[one]), spot(&spots[other])) > 1.1)));
        assert!(edges.iter().all(|edge| spots.iter().all(|node| apart(middle(edge), spot(node)) > 0.45)));
    }
}

#[test]
fn a_digraph_has_every_class_of_edge() {
    for seed in 0..5 {
        let key = quiz(&format!("algorithm=recursive-dfs seed={seed}"), "ask=edge-classes").unwrap().key().unwrap();
        assert!(["tree", "back", "forward", "cross"].iter().all(|class| key.contains(class)), "{key}");
    }
}

#[test]
fn half_of_a_class_should_trust_h() {
    for ask in ["admissible", "consistent"] {
        let class = class(&quiz("algorithm=astar", &format!("ask={ask} personal=1")).unwrap(), 200);
        let both = tally(class.iter().map(|own| answer(own, "admissible") + " " + &answer(own, "consistent")));
        assert_eq!(both.keys().collect::<Vec<_>>(), ["no no", "yes no", "yes yes"]);
        let yeses = class.iter().filter(|own| own.check("yes").correct).count();
        assert!((75..=125).contains(&yeses), "{yeses}");
    }
}

#[test]
fn a_walk_does_not_start_beside_its_goal() {
    for (seed, algorithm) in (0..40).zip(["random-walk", "remembering-walk", "wall-follower", "tremaux"].iter().cycle())
    {
        let exercise =
            quiz(&format!("algorithm={algorithm} seed={seed}"), &format!("kind=maze nodes={}", 4 + seed / 4));
        let shortest = crate::solve(&exercise.unwrap().document().to_json(), "algorithm=bfs").cost();
        assert!(shortest >= Some(2.0), "{algorithm} {seed}");
    }
}

#[test]
fn a_class_has_answers_of_one_length_and_few_share_one() {
    let own_graph = "a b 2\na c 3\nb d 1\nc d 4\nc e 2\nd f 5\ne f 1\ne g 6\nf h 2\ng h 3\nstart=a";
    let generated = [
        ("algorithm=bfs", "kind=maze"),
        ("algorithm=astar", "kind=maze"),
        ("algorithm=astar", "kind=graph"),
        ("algorithm=dfs", "kind=digraph ask=list"),
        ("algorithm=iterative-deepening", "ask=path"),
    ];
    let generated = generated.map(|(search, asked)| quiz(search, &format!("{asked} personal=7")).unwrap());
    for assignment in generated.into_iter().chain([varied(own_graph, "algorithm=dijkstra", "personal=7 vary=labels")]) {
        let class = class(&assignment, 300);
        assert_eq!(class.iter().map(length).collect::<BTreeSet<_>>().len(), 1, "{assignment}");
        let students = tally(class.iter().map(|own| own.key().unwrap())).into_values();
        let sharing: usize = students.filter(|&students| students > 1).sum();
        assert!(sharing < 30, "{assignment}\n{sharing} share their answer with another");
    }
}

#[test]
fn a_class_with_its_own_letters_is_marked_from_bare_answers() {
    for (search, ask) in [
        ("bfs", "order"),
        ("dijkstra", "table"),
        ("dijkstra", "parents"),
        ("recursive-dfs", "edge-classes"),
        ("dfs", "cost"),
    ] {
        let assignment = quiz(&format!("algorithm={search}"), &format!("ask={ask} kind=digraph personal=7")).unwrap();
        let row = |id: usize| {
            let key = assignment.for_student(&format!("10{id}")).unwrap().key().unwrap();
            format!("Ann Lee {id},10{id},\"{}\"\n", if id == 0 { key.replacen(|_| true, "", 1) } else { key })
        };
        let file = "Name,Id,Response 1\n".to_owned() + &(0..8).map(row).collect::<String>();
        let mut columns = mazetrace::Columns::default();
        if ask == "cost" {
            // A number could be right on anyone's board, so it cannot show which column has the ids.
            assert!(assignment.grade(file.as_bytes(), &columns).is_err());
            columns.student = Some("Id".into());
        }
        let grades = assignment.grade(file.as_bytes(), &columns).unwrap();
        assert_eq!(grades.to_csv().matches(",1,true,").count(), 7, "{ask}");
    }
}

#[test]
fn a_student_whom_the_first_release_gave_no_question_gets_one() {
    let assignment = quiz("algorithm=dijkstra", "ask=list after=9 personal=1 generator=2").unwrap();
    let boards: BTreeSet<_> = class(&assignment, 12).iter().map(|own| saved(own)["board"].to_string()).collect();
    assert!(boards.len() > 8, "{}", boards.len());
}

#[test]
fn a_question_each_that_cannot_be_generated_is_refused() {
    let assignment = varied("Arad - Sibiu\nSibiu - Fagaras", "start=Arad", "ask=distances after=Sibiu personal=1");
    assert!(assignment.for_student("ada").err().unwrap().to_string().starts_with("no board can be generated"));
}

#[test]
fn a_first_board_with_no_answer_is_climbed_away_from() {
    assert!(quiz("algorithm=dfs seed=4", "ask=list kind=maze").is_ok());
}

#[test]
fn what_cannot_be_generated_is_refused() {
    for (search, asked, why) in [
        ("algorithm=bfs", "ask=times", "only of recursive"),
        ("algorithm=astar", "ask=admissible kind=maze", "needs kind graph or digraph"),
        ("algorithm=recursive-dfs", "ask=topological kind=graph", "needs a directed graph"),
        ("algorithm=bfs", "kind=graph nodes=4 length=9", "has length 9"),
        ("algorithm=bfs", "vary=labels personal=1", "a graph of your own"),
    ] {
        let refusal = quiz(&format!("{search} seed=1"), asked).err().unwrap().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
}

#[test]
fn shuffled_names_keep_the_drawing_and_after_follows_its_node() {
    let drawing = |exercise: &Exercise| {
        let document = saved(exercise);
        let nodes = document["board"]["nodes"].as_array().unwrap();
        let spot = |name: &Value| {
            let node = nodes.iter().find(|node| node["name"] == *name).unwrap();
            format!("{} {}", node["at"], node["h"])
        };
        let edges = document["board"]["edges"].as_array().unwrap().iter();
        let edges = edges.map(|edge| format!("{} {} {}", spot(&edge["from"]), spot(&edge["to"]), edge["cost"]));
        assert_eq!(document["board"]["start"], "S");
        edges.chain([spot(&document["exercise"]["after"])]).collect::<Vec<_>>()
    };
    let class = class(&varied(OWN_GRAPH, "algorithm=astar", "ask=list after=B personal=1 vary=labels"), 300);
    assert_eq!(class.iter().map(drawing).collect::<BTreeSet<_>>().len(), 1);
    assert_eq!(class.iter().map(length).collect::<BTreeSet<_>>().len(), 1);
    assert!(tally(class.iter().map(|own| own.key().unwrap())).into_values().max() < Some(30));
}

#[test]
fn other_costs_keep_h_as_good_as_it_was() {
    for (graph, is_consistent) in [(OWN_GRAPH.to_owned(), true), (OWN_GRAPH.replace("B h=8", "B h=11"), false)] {
        let assignment = varied(&graph, "algorithm=astar", "ask=table personal=1 vary=costs");
        assert_eq!(answer(&assignment, "consistent") == "yes", is_consistent);
        let class = class(&assignment, 300);
        for own in &class {
            assert_eq!(answer(own, "admissible"), "yes");
            assert!(!is_consistent || answer(own, "consistent") == "yes");
            assert_eq!(length(own), length(&assignment));
        }
        assert!(tally(class.iter().map(|own| own.key().unwrap())).into_values().max() < Some(30));
    }
}

#[test]
fn the_command_varies_a_file_or_says_why_it_cannot() {
    let set = run("quiz - -a astar --personal --seed 4 --vary labels", OWN_GRAPH);
    let own = run("quiz - -a astar --student ada --seed 4 --vary labels", OWN_GRAPH);
    assert_eq!((set.status, own.status), (0, 0), "{}", set.err);
    assert_eq!(run("answer - --student Ada", &set.out).out, run("answer -", &own.out).out);
    for (flags, input, why) in [
        ("--personal --seed 1 --vary costs", OWN_GRAPH, "the same answer"),
        ("--personal --seed 1 --vary labels", crate::LECTURE_MAZE, "needs a graph"),
        ("--vary labels", OWN_GRAPH, "needs --personal"),
        ("--personal --seed 1", OWN_GRAPH, "--vary"),
    ] {
        let ran = run(&format!("quiz - {flags}"), input);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(why), "{}", ran.err);
    }
}

#[test]
fn the_command_saves_a_question_on_a_board_of_ones_own() {
    let set = run("quiz - -a astar --ask list --after B --assessed", OWN_GRAPH);
    assert_eq!(set.status, 0, "{}", set.err);
    let saved: Value = serde_json::from_str(&set.out).unwrap();
    assert_eq!(saved["exercise"], serde_json::json!({"ask": "list", "after": "B", "assessed": "true"}));
    assert_eq!(run("answer -", &set.out).out, run("answer - -a astar --ask list --after B", OWN_GRAPH).out);
    assert!(run("quiz - --student ada", &set.out).err.contains("a personal question"));
}

#[test]
fn a_cost_that_the_goal_hides_is_stated() {
    let exercise = quiz("algorithm=astar ties=deep seed=1", "generator=2").unwrap();
    assert!(exercise.conventions().iter().any(|rule| rule.starts_with("Entering the goal i costs")), "{exercise}");
}
