//! How the time and memory of a recorded search grow with ten times the cells.

use mazetrace::Trace;
use peak_alloc::PeakAlloc;

use crate::boards::Sample;
use crate::{median_times, options, print_head};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

pub fn report() {
    print_head(&["board", "search", "sides", "steps", "time", "memory", "time, larger", "memory, larger"]);
    compare(&["bfs", "dfs", "recursive-dfs", "dijkstra", "astar"], [316, 1000]);
    // Its limit is 256 × 256.
    compare(&["wall-counting", "wall-counting-improved"], [81, 256]);
}

fn compare(algorithms: &[&str], [small_side, large_side]: [u32; 2]) {
    for (small, large) in Sample::both(small_side).iter().zip(&Sample::both(large_side)) {
        for algorithm in algorithms {
            // Where a search happens to meet the goal would count for more than the size does.
            let options = options(algorithm, "", 0).with("goal-test", "never").unwrap();
            let record = |sample: &Sample| Trace::record(&sample.board, &options).unwrap().last_step();
            let measure = |sample| {
                let before = MEMORY.current_usage();
                MEMORY.reset_peak_usage();
                (record(sample) as f64, (MEMORY.peak_usage() - before) as f64)
            };
            let ((few_steps, few_bytes), (steps, bytes)) = (measure(small), measure(large));
            let [short, long] = median_times([&|| record(small), &|| record(large)]);
            println!(
                "| {} | `{algorithm}` | {small_side} to {large_side} | {:.1}× | {:.1}× | {:.1}× | {long:.1?} | {:.1} MB |",
                large.name,
                steps / few_steps,
                long.div_duration_f64(short),
                bytes / few_bytes,
                bytes / 1e6
            );
        }
    }
}
