//! Marking should take time in proportion to the size of the class.

use std::fmt::Write;
use std::hint::black_box;

use mazetrace::{Columns, Exercise, Options, Question};

use crate::{least_time, median, print_head};

pub fn report() {
    print_head(&["question", "1,000 answers", "10,000 answers", "ratio"]);
    // So many of these answers begin at the wrong node that the marking would otherwise stop.
    let mut columns = Columns::default();
    (columns.student, columns.answer) = (Some("student".into()), Some("answer".into()));
    for (name, personal) in [("one for all", "false"), ("one each", "1")] {
        let (options, question) =
            (Options::default().with("seed", "1").unwrap(), Question::default().with("personal", personal).unwrap());
        let saved = mazetrace::read(&mazetrace::quiz(&options, &question).unwrap().to_json()).unwrap();
        let [few, many] = [1000, 10_000].map(|students| {
            let csv = class(students, mazetrace::solve(&saved.board, &saved.options).unwrap().order());
            let grade =
                || Exercise::new(&saved.board, &saved.options, &question).unwrap().grade(csv.as_bytes(), &columns);
            // The first run also pays for fresh memory, which the later ones use again.
            assert_eq!(grade().unwrap().to_csv().lines().count(), students + 1);
            median([(); 3].map(|()| least_time(|| grade().unwrap().to_csv()).1))
        });
        println!("| {name} | {few:.1?} | {many:.1?} | {:.1}× |", many.div_duration_f64(few));
    }
    println!();
    personal_questions();
}

/// Each run begins with a fresh exercise, so it pays for vetting the class's boards.
fn personal_questions() {
    print_head(&["personal question", "one student", "1,000 students", "and their right answers", "or wrong ones"]);
    for (algorithm, kind, ask) in [
        ("bfs", "maze", "order"),
        ("astar", "maze", "order"),
        ("astar", "graph", "table"),
        ("dijkstra", "digraph", "distances"),
        ("recursive-dfs", "digraph", "edge-classes"),
        ("astar", "graph", "cost"),
    ] {
        let settings = [("kind", kind), ("ask", ask), ("personal", "1")];
        let question = settings.iter().try_fold(Question::default(), |so_far, (name, value)| so_far.with(name, value));
        let (options, question) = (Options::default().with("algorithm", algorithm).unwrap(), question.unwrap());
        let saved = mazetrace::read(&mazetrace::quiz(&options, &question).unwrap().to_json()).unwrap();
        let deal = |students: usize| {
            let assignment = Exercise::new(&saved.board, &saved.options, &question).unwrap();
            (0..students).map(move |id| assignment.for_student(&format!("s{id}")).unwrap())
        };
        let keys: Vec<String> = deal(1001).map(|own| own.key().unwrap()).collect();
        let mark = |keys: &[String]| deal(1000).zip(keys).filter(|(own, key)| own.check(key).correct).count();
        let [one, all] = [1, 1000].map(|students| least_time(|| deal(students).map(black_box).count()).1);
        let [right, wrong] = [&keys[..], &keys[1..]].map(|keys| least_time(|| mark(keys)).1);
        println!("| {algorithm}, {kind}, {ask} | {one:.0?} | {all:.0?} | {right:.0?} | {wrong:.0?} |");
    }
}

/// Each answer is the one before with two nodes exchanged, so nearly all are wrong and need a diagnosis.
fn class(students: usize, mut order: Vec<String>) -> String {
    let (mut csv, nodes) = ("student,answer\n".to_owned(), order.len());
    for student in 0..students {
        writeln!(csv, "s{student},{}", order.join(" ")).unwrap();
        order.swap(student % nodes, student * student / 7 % nodes);
    }
    csv
}
