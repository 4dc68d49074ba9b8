//! Marking answers, diagnosing them, and setting questions.

use std::collections::BTreeSet;

use mazetrace::{Exercise, Question, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::boards::{Sample, graphs, grids, samples};
use crate::command_line::run;
use crate::naive::{Naive, Rules};
use crate::{LECTURE_MAZE, board, options, seeded, solve};

pub fn question(settings: &str) -> Question {
    settings
        .split_whitespace()
        .filter_map(|setting| setting.split_once('='))
        .fold(Question::default(), |question, (name, value)| question.with(name, value).unwrap())
}

fn exercise(text: &str, settings: &str, asked: &str) -> Exercise {
    Exercise::new(&board(text), &options(settings), &question(asked)).unwrap()
}

fn lecture(settings: &str, answer: &str) -> Verdict {
    exercise(LECTURE_MAZE, settings, "").check(answer)
}

#[test]
fn an_answer_may_be_typed_in_any_way() {
    let ways = [
        "j g k e",
        "jgke",
        "J, G, K, E.",
        "j->g → k\n- e",
        "[j,g,k]",
        "BFS order: j g k e",
        "1. j 2. g 3. k",
        "(4, 1), (3,1) (4,2)",
        "4,1 3,1 4,2 2,1",
        "ｊ\u{a0}ｇ k",
    ];
    for answer in ways {
        assert!(lecture("start=j goal=e", answer).correct, "{answer}");
    }
    let cities = exercise("\"New York\" - York\nYork - \"St. Ives\"\nYork - b10", "", "");
    assert!(cities.check("B10, york new york -> st. ives").correct);
    assert!(exercise("a - A\nA - b", "start=a", "").check("a A B").correct);
}

#[test]
fn an_unknown_label_is_a_wrong_answer_with_the_nearest() {
    let verdict = exercise("Arad - Sibiu", "", "").check("Arad Sibui");
    assert_eq!((verdict.first_mistake, verdict.given.as_deref()), (Some(2), Some("Sibui")));
    assert!(verdict.message.contains("There is no node 'Sibui': the nearest is Sibiu."), "{}", verdict.message);
}

#[test]
fn the_verdict_says_where_what_and_why() {
    let verdict = lecture("start=j", "j k l m i h g e a b c f d");
    assert_eq!(
        (verdict.first_mistake, verdict.list.unwrap(), verdict.step),
        (Some(2), vec!["g".into(), "k".into()], Some(3))
    );
    let message = "Right up to j. L was then [g, k]. You took k, the newest. A queue gives the oldest, g. Your whole answer is \
                   consistent with using a stack, as iterative depth-first search does. Breadth-first search uses a queue.";
    assert_eq!(verdict.message, message);
}

#[test]
fn the_words_fit_the_answer() {
    assert_eq!(lecture("start=j", "").message, "There is no answer.");
    assert!(lecture("start=j", "j g").message.ends_with("A queue gives the oldest, k."));
    assert!(lecture("start=j", "j k l").message.contains("As far as it goes, your answer is consistent with"));
    assert_eq!(
        lecture("start=j goal=d algorithm=astar", "j k").hints[1],
        "L was then [g:6, k:6], each node with its f."
    );
    let list = exercise(LECTURE_MAZE, "start=j", "ask=list after=g");
    assert_eq!(list.check("[]").hints[0], "L is not empty.");
    assert_eq!(list.check("g k e h").hints[2], "You wrote g, which has already left. The first entry is k.");
}

/// Each answer was worked out on paper, from the misconception's own description.
#[test]
fn each_misconception_and_slip_is_named() {
    let cases = [
        ("start=j algorithm=dfs", "j g k e h l a m b i c d f", "ran-bfs"),
        ("start=j", "j g e a b c d f h k l m i", "ran-recursive-dfs"),
        ("start=a algorithm=recursive-dfs", "a b c d f e g h k l m i j", "ran-dfs-reversed"),
        ("start=j goal=f algorithm=greedy", "j g k e h l a m b i c d f", "ran-dijkstra"),
        ("start=j goal=f algorithm=astar", "j g e h k l a b c f", "ran-greedy"),
        ("start=j goal=f algorithm=dijkstra", "j g k e h l a m b i c f", "ran-astar"),
        ("start=j", "j k g l h e m a i b c f d", "reversed-neighbours"),
        ("start=j", "j g k e h h l a m b i c d f", "marked-on-remove"),
        ("start=k algorithm=dfs", "k l m i j g h e a b c f d", "marked-on-remove"),
        ("start=k algorithm=dfs mark=remove", "k l m i j g e a b c f d h", "marked-on-add"),
        ("start=j", "j g k e h j l a m b i c d f", "start-not-marked"),
        ("start=l", "l k m h i j g e a b c d f", "sorted-levels"),
        ("start=j", "j g e a b c d f h k l m i", "smallest-first"),
        ("start=j algorithm=dfs", "j g k h l m i e a b c d f", "order-added"),
        ("start=j algorithm=recursive-dfs", "d f c b a e i m l k h g j", "finish-order"),
        ("start=j algorithm=recursive-dfs", "j g e a b c d c f c b a e g h k l m i", "wrote-returns"),
        ("start=j algorithm=dfs", "j k l m i m l k h k j g e a b c f c d c b a e g j", "wrote-returns"),
        ("start=j algorithm=dfs", "j k l m i", "stopped-at-dead-end"),
        ("start=j goal=d", "j g e a b c d", "gave-path"),
        ("start=j goal=a", "j g k e a", "stopped-on-add"),
        ("start=j goal=f algorithm=astar", "j g e h k l a b c f", "other-tie-rule"),
        ("start=j", "j g e h l a m b i c d f", "skipped"),
        ("start=j", "j g k h e l a m b i c d f", "swapped"),
        ("start=j", "j g k e h l a m b b i c d f", "repeated"),
        ("start=j", "j g k e h", "incomplete"),
        ("start=j", "j k l m i g e a b c f d", "ran-dfs"),
    ];
    for (settings, answer, id) in cases {
        let verdict = lecture(settings, answer);
        assert!(verdict.diagnoses.contains(&id.into()), "{answer}: {verdict:?}");
    }
    assert_eq!(lecture("start=j", "j m c a l b k").diagnoses, [""; 0]);
}

#[test]
fn one_early_omission_costs_one_node() {
    assert_eq!(lecture("start=j", "j k e h l a m b i c d f").score.to_string(), "0.923");
    assert_eq!(lecture("start=j", "").score.to_string(), "0");
}

#[test]
fn edges_finishing_order_and_the_list_can_be_asked_for() {
    let asked = |settings, asked| exercise(LECTURE_MAZE, settings, asked);
    assert!(asked("start=j goal=e", "ask=edges").check("jg jk ge gh gj k-h, (k, j) k->l").correct);
    assert_eq!(asked("start=j", "ask=edges").check("jg jk ge gh kh").expected.unwrap(), "gj");
    assert!(asked("start=j algorithm=recursive-dfs", "ask=finish-order").check("dfcbaeimlkhgj").correct);
    assert!(asked("start=j", "ask=list after=k").check("L = [e, h, l]").correct);
    assert_eq!(asked("start=j", "ask=list after=3").check("g h m").first_mistake, Some(1));
    assert!(
        asked("start=j", "ask=list after=f").check("[ ]").correct
            && !asked("start=j", "ask=list after=f").check("").correct
    );
}

#[test]
fn a_walk_is_checked_for_being_legal() {
    let mistake = |algorithm, answer| lecture(&format!("start=j goal=e algorithm={algorithm}"), answer).first_mistake;
    assert_eq!(
        ["j k j g e", "j k h g", "j h g e", "j k", "j g e a"].map(|answer| mistake("random-walk", answer)),
        [None, None, Some(2), Some(3), Some(4)]
    );
    assert_eq!(["j k j g e", "j k l m i"].map(|answer| mistake("remembering-walk", answer)), [Some(3), None]);
}

#[test]
fn a_walk_with_no_goal_ends_once_it_has_been_everywhere() {
    let walk = exercise("ab bc de", "algorithm=random-walk start=a", "");
    assert_eq!(
        ["a b a b c", "a b", "a b c b"].map(|answer| walk.check(answer).first_mistake),
        [None, Some(3), Some(4)]
    );
}

#[test]
fn a_tree_search_too_long_to_write_is_no_exercise() {
    let ask = |goal: &str| {
        let settings = options(&format!("mark=never start=0,0 goal={goal}"));
        Exercise::new(&board(&"........\n".repeat(8)), &settings, &question("")).err().map(|why| why.to_string())
    };
    assert_eq!(ask("3,3"), None);
    assert!(ask("5,6").unwrap().contains("not within 200,000 steps"));
}

#[test]
fn the_lectures_exercise_can_be_passed_by_luck() {
    let review = exercise(LECTURE_MAZE, "start=j", "").review();
    assert_eq!(review.missed, ["sorted-levels"]);
    assert_eq!(exercise(LECTURE_MAZE, &format!("start={}", review.better_start.unwrap()), "").review().missed, [""; 0]);
    assert!(exercise(LECTURE_MAZE, "start=j algorithm=dfs", "").review().missed.contains(&"marked-on-remove".into()));
}

const ALGORITHMS: [&str; 8] =
    ["bfs", "dfs", "recursive-dfs", "dijkstra", "greedy", "astar", "wall-counting", "wall-counting-improved"];

/// The wrong answers here come from `solve` with other options, not from the checker's own list.
#[test]
fn a_generated_question_catches_and_names_each_misconception() {
    for (algorithm, seed) in ALGORITHMS.into_iter().flat_map(|algorithm| (0..4).map(move |seed| (algorithm, seed))) {
        let saved = mazetrace::quiz(&options(&format!("algorithm={algorithm} seed={seed}")), &Question::default())
            .unwrap()
            .to_json();
        let own = format!("algorithm={algorithm}");
        let exercise = exercise(&saved, &own, "");
        let is_traversal = ALGORITHMS[..3].contains(&algorithm);
        let rivals = if is_traversal { &ALGORITHMS[..3] } else { &ALGORITHMS[3..6] };
        let mut others: Vec<_> = rivals
            .iter()
            .filter(|rival| **rival != algorithm)
            .map(|rival| (format!("ran-{rival}"), format!("algorithm={rival}")))
            .collect();
        let changes = match algorithm {
            "dfs" => vec![("reversed-neighbours", "reverse"), ("marked-on-remove", "mark=remove")],
            "recursive-dfs" => vec![("reversed-neighbours", "reverse"), ("ran-dfs-reversed", "algorithm=dfs reverse")],
            "bfs" => vec![("reversed-neighbours", "reverse")],
            "greedy" => vec![("other-tie-rule", "ties=fifo"), ("other-tie-rule", "ties=deep")],
            _ => vec![
                ("other-tie-rule", "ties=fifo"),
                ("other-tie-rule", "ties=lifo"),
                ("stopped-on-add", "goal-test=add"),
            ],
        };
        others.extend(changes.into_iter().map(|(id, change)| (id.into(), format!("{own} {change}"))));
        let mut answers: Vec<_> =
            others.into_iter().map(|(id, settings)| (id, solve(&saved, &settings).order())).collect();
        answers.extend(solve(&saved, &own).path().map(|path| ("gave-path".into(), path)));
        answers.extend(solve(&saved, &own).finish_order().map(|order| ("finish-order".into(), order)));
        for (id, answer) in answers {
            assert!(exercise.check(&answer.join(" ")).diagnoses.contains(&id), "{id} on {saved}");
        }
        // The mazes of these seeds are older than some misconceptions, and need not catch those.
        let newer = [
            "expanded-duplicates",
            "reopened",
            "no-update",
            "last-edge-cost",
            "h-accumulated",
            "parent-h",
            "stale-neighbours",
        ];
        assert!(exercise.review().missed.iter().all(|id| newer.contains(&id.as_str())), "{saved}");
    }
}

/// Marks are worked out again from seeds, so these questions must never change.
#[test]
fn a_seed_always_gives_the_same_question() {
    let order = |flags: &str| run("solve -", &run(&format!("quiz --generator 2 --seed 1 {flags}"), "").out).out;
    let orders: String = ALGORITHMS
        .iter()
        .map(|algorithm| order(&format!("--algorithm {algorithm}")))
        .chain([order("--student Ada")])
        .collect();
    let pinned = [
        "a b e c f d i g h j k l",
        "b e h i k l j g d f c a",
        "b a c d g f e h i j l k",
        "b a c d e h g i f j k l",
        "d g f j c e i k l",
        "e a b c d g f j i l k",
        "f g i h e b d a",
        "f i h e b d a",
        "f b e g j a c i h k d l",
    ];
    assert_eq!(orders.lines().collect::<Vec<_>>(), pinned);
}

#[test]
fn check_exits_with_one_for_a_wrong_answer() {
    assert_eq!(
        ["abc", "acb", "xyz"].map(|answer| run(&format!("check - --answer {answer}"), "ab ac").status),
        [0, 1, 1]
    );
    assert_eq!(run("check - --answer a --ask finish-order", "ab").status, 2);
}

/// Every order that some choice of each node's neighbour order gives.
fn every_order(sample: &mut Sample, rules: &Rules, node: usize, first: usize, orders: &mut BTreeSet<Vec<usize>>) {
    let Some(degree) = sample.links.get(node).map(Vec::len) else {
        let naive = Naive::run(sample, rules);
        let goal = naive.path.as_ref().and_then(|path| path.last()).filter(|_| rules.goal_test == "add");
        let whole: Vec<usize> = naive.order.iter().chain(goal).copied().collect();
        orders.extend((naive.path.is_some() && whole.len() > 1).then(|| whole[..whole.len() - 1].to_vec()));
        orders.insert(whole);
        return;
    };
    if first + 1 >= degree {
        return every_order(sample, rules, node + 1, 0, orders);
    }
    for chosen in first..degree {
        sample.links[node].swap(first, chosen);
        every_order(sample, rules, node, first + 1, orders);
        sample.links[node].swap(first, chosen);
    }
}

/// The same for Dijkstra's ties, by trying each.
fn every_tie(sample: &Sample, costs: &[u32], order: &mut Vec<usize>, orders: &mut BTreeSet<Vec<usize>>) {
    let waiting = || (0..costs.len()).filter(|node| costs[*node] < u32::MAX && !order.contains(node));
    let least = waiting().map(|node| costs[node]).min();
    if least.is_none() {
        orders.insert(order.clone());
    }
    for node in waiting().filter(|&node| Some(costs[node]) == least).collect::<Vec<_>>() {
        let mut costs = costs.to_vec();
        sample.links[node].iter().for_each(|&(to, _, cost)| costs[to] = costs[to].min(costs[node] + cost));
        order.push(node);
        every_tie(sample, &costs, order, orders);
        order.pop();
    }
}

fn assert_any_order_accepts_just(orders: &BTreeSet<Vec<usize>>, sample: &Sample, settings: &str) {
    let exercise =
        Exercise::new(&board(&sample.text), &sample.options(settings), &question("accept=any-order")).unwrap();
    let swaps = |order: &Vec<usize>| {
        let mut near = vec![order.clone(); order.len() + 1];
        (1..order.len()).for_each(|place| near[place].swap(place - 1, place));
        near[0].pop();
        near
    };
    for answer in orders.iter().take(30).flat_map(swaps).filter(|answer| !answer.is_empty()) {
        let verdict = exercise.check(&sample.named(answer.iter().copied()).join(" "));
        let longest = orders.iter().map(|order| order.iter().zip(&answer).take_while(|(a, b)| a == b).count()).max();
        assert_eq!(
            verdict.first_mistake,
            longest.map(|agreed| agreed + 1).filter(|_| !orders.contains(&answer)),
            "{answer:?} among {orders:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_the_right_order_scores_one(sample in samples(), rules in Rules::any(), algorithm in select(&ALGORITHMS[..]), places: [Index; 2], change in 0..4) {
        let (board, options) = (board(&sample.text), sample.options(&Rules { algorithm, ..rules.fitted_to(&sample) }.settings()));
        let Ok(solution) = mazetrace::solve(&board, &options) else { return Ok(()) };
        let (exercise, order) = (Exercise::new(&board, &options, &Question::default()).unwrap(), solution.order());
        prop_assume!(!order.is_empty());
        let right = exercise.check(&order.join(" "));
        prop_assert!(right.correct && right.score >= 1.0 && right.diagnoses.is_empty());

        let (mut changed, place, other) = (order.clone(), places[0].index(order.len()), places[1].get(&sample.names).clone());
        match change {
            0 => drop(changed.remove(place)),
            1 => changed.insert(place + 1, other),
            2 => changed[place] = other,
            _ => changed.swap(place, places[1].index(order.len())),
        }
        let goal = solution.path().and_then(|mut path| path.pop());
        let bare = |order: &[String]| order[..order.len() - usize::from(goal.is_some() && order.last() == goal.as_ref())].to_vec();
        let verdict = exercise.check(&changed.join(" "));
        prop_assert_eq!(verdict.correct, bare(&changed) == bare(&order) && !changed.is_empty());
        prop_assert_eq!(verdict.score < 1.0, !verdict.correct);
    }

    #[test]
    fn any_order_agrees_with_brute_force(mut sample in prop_oneof![graphs(), grids(3)], rules in Rules::any()) {
        prop_assume!(sample.links.iter().map(|links| (1..=links.len()).product::<usize>()).product::<usize>() <= 300);
        let (rules, mut orders) = (Rules { neighbours: "listed", ..rules }, BTreeSet::new());
        every_order(&mut sample, &rules, 0, 0, &mut orders);
        assert_any_order_accepts_just(&orders, &sample, &rules.settings());
    }

    #[test]
    fn so_do_ties(mut sample in grids(3)) {
        sample.goals.clear();
        let (mut costs, mut orders) = (vec![u32::MAX; sample.names.len()], BTreeSet::new());
        costs[sample.start] = 0;
        every_tie(&sample, &costs, &mut Vec::new(), &mut orders);
        assert_any_order_accepts_just(&orders, &sample, "algorithm=dijkstra");
    }

    #[test]
    fn any_text_gets_a_verdict(answer in "[a-n0-9 ,.:=()>é\n-]{0,24}", asked in select(&["", "ask=edges", "ask=list after=g", "accept=any-order"][..])) {
        let verdict = exercise(LECTURE_MAZE, "start=j", asked).check(&answer);
        prop_assert!((0.0..=1.0).contains(&verdict.score) && verdict.correct == verdict.first_mistake.is_none());
    }
}
