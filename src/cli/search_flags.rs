//! The flags that choose a search. The library checks their values, as it does for the element's attributes.

use clap::Args;
use mazetrace::{Error, Options};

#[derive(Args)]
#[command(next_help_heading = "Search")]
#[allow(clippy::struct_excessive_bools, reason = "each flag has a --no- form")]
pub struct SearchFlags {
    /// bfs (the default), dfs, recursive-dfs, random-walk, remembering-walk, dijkstra, greedy, astar, wall-counting or
    /// wall-counting-improved
    #[arg(long, short, value_name = "NAME")]
    algorithm: Option<String>,
    /// Where to start: a label, or row,col
    #[arg(long, value_name = "NODE")]
    start: Option<String>,
    /// Where to stop. Repeat it for several goals; "none" drops those of the file
    #[arg(long, value_name = "NODE")]
    goal: Vec<String>,
    /// alphabetical (the default), listed, or any order of udlr
    #[arg(long, value_name = "ORDER", alias = "neighbors")]
    neighbours: Option<String>,
    /// Take the neighbours backwards (--no-reverse: do not)
    #[arg(long, overrides_with = "no_reverse")]
    reverse: bool,
    #[arg(long, hide = true)]
    no_reverse: bool,
    /// When a node is marked as seen: add (the default), remove or never
    #[arg(long, value_name = "WHEN")]
    mark: Option<String>,
    /// When a goal ends the search: remove (the default), add or never
    #[arg(long, value_name = "WHEN")]
    goal_test: Option<String>,
    /// Which of two equal priorities goes first: shallow (the default), deep, fifo, lifo or alphabetical
    #[arg(long, value_name = "RULE")]
    ties: Option<String>,
    /// When the list runs empty, go on from the first unseen node (--no-restart: do not)
    #[arg(long, overrides_with = "no_restart")]
    restart: bool,
    #[arg(long, hide = true)]
    no_restart: bool,
    /// The same seed gives the same result everywhere. With none, one is drawn and shown
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// How cells are named: letters or coordinates. The default is letters for up to 26 cells
    #[arg(long, value_name = "STYLE")]
    labels: Option<String>,
}

impl SearchFlags {
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// `options`, changed by the flags that were given.
    pub fn over(&self, mut options: Options) -> Result<Options, Error> {
        let flag = |on: bool, off: bool| (on || off).then(|| on.to_string());
        let given = [
            ("algorithm", &self.algorithm),
            ("start", &self.start),
            ("goal", &(!self.goal.is_empty()).then(|| self.goal.join("\n"))),
            ("neighbours", &self.neighbours),
            ("reverse", &flag(self.reverse, self.no_reverse)),
            ("mark", &self.mark),
            ("goal-test", &self.goal_test),
            ("ties", &self.ties),
            ("restart", &flag(self.restart, self.no_restart)),
            ("seed", &self.seed),
            ("labels", &self.labels),
        ];
        for (name, value) in given {
            if let Some(value) = value {
                options.set(name, value)?;
            }
        }
        Ok(options)
    }
}
