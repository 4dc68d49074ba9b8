//! Answers as people write them: with words round them, in rich text, from the other end, or hedged.

use mazetrace::{Exercise, Options, Question, identify};

use crate::questions::{ROADS, assert_marks, exercise};
use crate::{board, options};

const LEAD_INS: [&str; 12] = [
    "",
    "Answer: ",
    "My answer is ",
    "I think the answer is: ",
    "Q1 ",
    "Q2. ",
    "Question 3b: ",
    "2) ",
    "Q1 (a) ",
    "(b) The result is ",
    "After working through it on paper twice over, this is what I got: ",
    "Die Antwort ist ",
];

/// Whatever the nodes' letters spell, the words round a key change nothing, and make no wrong answer right.
#[test]
fn words_round_any_key_are_read_through() {
    let kinds =
        ["order", "path", "edges", "list turns=2", "table", "distances", "parents", "cost", "expanded", "admissible"];
    for seed in 0..6 {
        // Most words can be spelt with these.
        let names = ["andthei", "isoerda", "qthanks", "goalend", "myisthe", "oraisnd"][seed];
        let name = |node: usize| &names[node..=node];
        let edges = [(0, 1, 2), (0, 2, 1), (1, 3, 4), (2, 3, 1), (2, 4, 6), (3, 5, 2), (4, 6, 1), (5, 6, 9)];
        let graph = edges.map(|(from, to, cost)| format!("{} - {} {cost}\n", name(from), name(to))).concat();
        let graph = format!("{graph}{} h=1\nstart={}\ngoal={}", name(1), name(0), name(6));
        for kind in kinds {
            let asked = exercise(&graph, "algorithm=astar", &format!("ask={kind}"));
            let key = asked.key().unwrap();
            for answer in LEAD_INS.map(|lead| format!("{lead}{key}")).into_iter().chain([
                format!("{key}."),
                format!("<p dir=\"ltr\"><strong>{}</strong></p>", key.replace(' ', "&nbsp;")),
                format!("`{key}`"),
                format!("{key}, because that is what the rule says"),
            ]) {
                assert!(
                    asked.check(&answer).correct,
                    "{kind} on {names}: {answer} as {:?}",
                    asked.check(&answer).answer
                );
            }
            for answer in [format!("not {key}"), format!("9 or maybe: {key}"), format!("{key} (or no)")] {
                let is_denied = kind == "admissible" && answer.starts_with('9');
                assert!(is_denied || !asked.check(&answer).correct, "{kind} on {names}: {answer}");
            }
        }
    }
}

#[test]
fn letters_are_run_together_only_in_an_answer_that_is_written_so() {
    let order = exercise("an ad nb db be", "start=a", "");
    let right = [
        "a d n b e",
        "adnbe",
        "a, d, n, b and e",
        "a dn be",
        "The order is adnbe",
        "a, d, n, b, e, end",
        "a then d then n, b and finally e",
    ];
    assert_marks(&order, &right, &["a, dn, b, e", "a d n b e or a n d b e", "z a d n b e", "a d n b e z"]);
    assert_marks(&exercise("an nd", "start=a", ""), &["a n d", "and"], &[]);
    assert_marks(&exercise("to ti is", "start=t", "ask=table"), &["t; i o; o s; s; [ ]", "t; io; os; s"], &[]);
}

#[test]
fn a_path_may_be_described_but_not_hedged_or_turned_round() {
    let path = exercise(ROADS, "algorithm=dijkstra goal=g", "ask=path");
    let right = [
        "s b a c g",
        "The shortest path from s to g is s, b, a, c, g",
        "A* gives s (start), b, a, c, g (goal)",
        "s-b-a-c-g with a cost of 8",
        "s b a c g is the cheapest path",
        "s, b, a, c and g",
        r"$s \to b \to a \to c \to g$",
        "<del>s a g</del> s b a c g",
    ];
    let wrong = [
        "s a g or maybe: s b a c g",
        "s a g, final answer: s b a c g",
        "s b a c g or s a g",
        "s b a c g because it is cheap, or s a g",
        "s b a c g is not the path",
        "The path is not s b a c g",
        "s <- b <- a <- c <- g",
        "s ← b ← a ← c ← g",
    ];
    assert_marks(&path, &right, &wrong);
}

#[test]
fn one_number_or_one_verdict_may_stand_in_a_sentence() {
    let cost = exercise(ROADS, "algorithm=dijkstra goal=g", "ask=cost");
    let right = ["8", "The cost from s to g is 8.", "8 (2+1+3+2)", "1. 8", "In total, 8"];
    assert_marks(&cost, &right, &["8 (or 9)", "8 (9?)", "9 I guess: 8", "8/9", "8, 9", "at least 8", "not: 8"]);
    let admissible = exercise("s -> g 4\ns h=1\ng h=0", "algorithm=astar start=s goal=g", "ask=admissible");
    let right =
        ["yes", "No node overestimates, so yes", "Yes, h is less than or equal to the cost", "Yes it is admissible"];
    assert_marks(&admissible, &right, &["yes, maybe no", "yes/no", "yes (or not)", "It isn't admissible"]);
    let distances = exercise("a -> b 1\nc -> a 1", "algorithm=dijkstra start=a", "ask=distances");
    let right =
        ["a=0 b=1 c=∞", "1. a=0 2. b=1 3. c=math.inf", "a is 0, b is 1 and c is unreachable", r"a=0 b=1 c=\(\infty\)"];
    assert_marks(&distances, &right, &["a=0 b=1 or 2", "a=0 b=1 c is 2"]);
}

#[test]
fn a_stack_is_top_first_if_the_student_or_the_question_says_so() {
    let stack = exercise("ab ac ad", "algorithm=dfs", "ask=list turns=1");
    let right = [
        "b c d",
        "d c b (top first)",
        "From top to bottom: d, c, b",
        "top: d c b",
        "b c d <- top",
        "d (top), c, b",
        "d c b (top is d)",
    ];
    assert_marks(&stack, &right, &["d c b", "b c d (top first)", "top: b c d"]);
    let question = Question::default().with("ask", "list").unwrap().with("turns", "1").unwrap();
    let worded = |wording| {
        Exercise::new(
            &board("ab ac ad"),
            &options("algorithm=dfs"),
            &question.clone().with("wording", wording).unwrap(),
        )
        .unwrap()
    };
    let turned = worded("Write the stack with its top on the left.");
    assert_marks(&turned, &["d c b", "b c d, bottom first"], &["b c d"]);
    assert!(turned.prompt().contains("top first"));
    assert_marks(&worded("Push each on top of the stack, and go on to the next."), &["b c d"], &["d c b"]);
}

#[test]
fn a_name_needs_no_accent_unless_that_tells_it_from_another() {
    assert_marks(&exercise("Montréal - Straße", "", ""), &["Montréal Straße", "montreal, Strasse"], &[]);
    assert_marks(&exercise("pêche - péché", "start=pêche", ""), &["pêche péché"], &["peche peche"]);
}

#[test]
fn an_unknown_name_is_reported_as_that_alone() {
    let verdict = exercise("Arad - Sibiu\nArad - Zerind\nSibiu - Oradea", "", "").check("Arad Zerind Sibiu Oradia");
    assert_eq!(
        (verdict.message.as_str(), verdict.diagnoses.len()),
        ("There is no node 'Oradia': the nearest is Oradea.", 0)
    );
}

#[test]
fn identify_takes_a_path_and_offers_no_search_that_lacks_its_h() {
    let found = identify(&board(&format!("{ROADS}\ns -> y 1")), &Options::default(), "s -> b -> a -> c -> g").unwrap();
    assert!(found.is_path && found.answer == ["s", "b", "a", "c", "g"]);
    assert!(found.matches.iter().any(|each| each["algorithm"] == "dijkstra" && each["goal"] == "g"), "{found:?}");
    for order in ["a b c d e", "a b d c e", "a c e b d", "a b c e d"] {
        let found = identify(&board("ab ac bd ce"), &Options::default(), order).unwrap();
        assert!(!format!("{found:?}").to_lowercase().contains("greedy"), "{found:?}");
        assert!((1..found.diagnoses.len()).all(|at| !found.diagnoses[..at].contains(&found.diagnoses[at])));
    }
}
