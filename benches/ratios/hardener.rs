//! The hardener against plain annealing: the time that each takes to reach the bound from the same labyrinths.

use std::time::Duration;

use cpu_time::ProcessTime;
use mazetrace::Hardener;

use crate::plain_annealing::PlainAnnealing;
use crate::{median, options, print_head};

/// The side, the goal and the search.
const CASES: &[(usize, &str, &str)] = &[
    (10, "5,5", "astar"),
    (10, "5,5", "wall-counting"),
    (10, "5,5", "wall-counting-improved"),
    (30, "15,15", "astar"),
    (30, "0,1", "bfs"),
    (30, "15,15", "wall-counting"),
    (30, "15,15", "wall-counting-improved"),
];
const SEEDS: u64 = 10;
/// The baseline is slow, so it gets only the first few.
const BASELINE_SEEDS: u64 = 3;
/// No run goes on for longer.
const CAP: Duration = Duration::from_secs(20);

pub fn report() {
    print_head(&["board", "against", "bound", "evaluations", "hardener", "slowest seed", "plain annealing", "ratio"]);
    for &(side, goal, algorithm) in CASES {
        let begin = |seed| Hardener::from_size(&format!("{side}x{side}"), &options(algorithm, goal, seed)).unwrap();
        let bound = begin(1).bound();
        let (mut times, mut evaluations) = (Vec::new(), Vec::new());
        for mut hardener in (1..=SEEDS).map(begin) {
            times.push(time_until(|| {
                hardener.run(100);
                hardener.is_proved()
            }));
            evaluations.push(hardener.evaluations());
        }

        let mut plain_times = Vec::new();
        for seed in 1..=BASELINE_SEEDS {
            let mut plain = PlainAnnealing::new(begin(seed).board(), side, options(algorithm, goal, seed), seed);
            plain_times.push(time_until(|| (0..20).any(|_| plain.step() == bound)));
            // Once most runs are capped, so is the median.
            if plain_times.iter().filter(|&&time| time == CAP).count() as u64 > BASELINE_SEEDS / 2 {
                break;
            }
        }

        let (time, plain) = (median(times.clone()), median(plain_times));
        let (slowest, at_least) = (times.into_iter().max().unwrap(), if plain == CAP { "at least " } else { "" });
        println!(
            "| {side}×{side}, goal {goal} | `{algorithm}` | {bound} | {} | {} | {} | {} | {at_least}{:.0}× |",
            median(evaluations),
            shown(time),
            shown(slowest),
            shown(plain),
            plain.div_duration_f64(time).floor(),
        );
    }
}

/// Processor time, so that other programs do not count.
fn time_until(mut step_is_last: impl FnMut() -> bool) -> Duration {
    let began = ProcessTime::now();
    while !step_is_last() && began.elapsed() < CAP {}
    began.elapsed().min(CAP)
}

fn shown(time: Duration) -> String {
    if time == CAP { format!("over {CAP:?}") } else { format!("{time:.1?}") }
}
