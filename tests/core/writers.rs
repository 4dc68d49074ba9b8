//! Whatever is written is read back the same, or comes with a warning.

use mazetrace::{Board, BoardKind, Document, Options, Target, Trace};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::boards::samples;
use crate::command_line::run;
use crate::{board, options, seeded};

fn document(board: &Board) -> Document {
    Document::new(board, &Options::default()).unwrap()
}

/// Graphs whose names look like anything but names.
fn awkward_graphs() -> impl Strategy<Value = Board> {
    let name = "[XSG01a]|graph|start|h|[a-c0-2 \"'\\\\,;:#=<>{}()\\[\\]|.–é東/%`-]{1,5}";
    let cost = || proptest::option::of((0..40).prop_map(|quarters| f64::from(quarters) / 4.0));
    (vec((name, cost()), 1..6), vec((0..6usize, 0..6usize, cost()), 0..8), any::<bool>()).prop_map(|(nodes, edges, directed)| {
        let name = |node: usize| &nodes[node % nodes.len()].0;
        let edges: Vec<_> = edges.iter().map(|&(from, to, cost)| json!({"from": name(from), "to": name(to), "cost": cost})).collect();
        let saved: Vec<_> = nodes.iter().map(|(name, h)| json!({"name": name, "h": h})).collect();
        let goals = if directed { vec![name(1)] } else { Vec::new() };
        let start = Some(name(0)).filter(|_| edges.len() % 2 == 1);
        board(&json!({"mazetrace": 1, "board": {"directed": directed, "nodes": saved, "edges": edges, "start": start, "goals": goals}}).to_string())
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn text_is_exact_unless_it_warns(sample in samples(), with_ends: bool) {
        let first = board(&sample.text);
        let ends = sample.options("").with("labels", "auto").unwrap();
        let saved = Document::new(&first, &if with_ends { ends } else { Options::default() }).unwrap();
        let export = saved.export(Target::Text).unwrap();
        prop_assert_eq!(document(&board(&export.text)) == saved, export.dropped.is_empty(), "{:?}", export);
        prop_assert_eq!(board(&export.text).kind(), first.kind());
        prop_assert!(with_ends || export.dropped.is_empty());
    }

    #[test]
    fn a_maze_written_as_a_graph_is_searched_the_same(sample in samples(), dot: bool) {
        let (first, settings) = (board(&sample.text), sample.options("algorithm=dijkstra"));
        let export = Document::new(&first, &settings).unwrap().export(if dot { Target::Dot } else { Target::Edges }).unwrap();
        let again = board(&export.text);
        prop_assert_eq!(again.kind(), BoardKind::Graph);
        let traced = |board: &Board, options: &Options| Trace::record(board, options).unwrap().to_string();
        prop_assert_eq!(traced(&again, &options("algorithm=dijkstra")), traced(&first, &settings));
    }

    #[test]
    fn any_graph_survives_every_form(graph in awkward_graphs()) {
        for target in [Target::Text, Target::Edges, Target::Dot, Target::Json] {
            let export = document(&graph).export(target).map_err(|why| TestCaseError::fail(format!("{why} in\n{graph}")))?;
            // Only the saved document remembers that a graph with no edges is one-way.
            let saved: serde_json::Value = serde_json::from_str(&document(&graph).to_json()).unwrap();
            let is_arrowless = saved["board"]["directed"] == true && saved["board"]["edges"].is_null();
            if is_arrowless && !matches!(target, Target::Json) {
                prop_assert_eq!(export.dropped.len(), 1);
                continue;
            }
            prop_assert!(board(&export.text) == graph, "{} came back as\n{}", export.text, board(&export.text));
            prop_assert!(export.dropped.is_empty());
        }
    }
}

#[test]
fn names_stay_text_in_a_picture() {
    let svg = document(&board("\"<script>\" -> \"a&b\"")).titled("</title>").export(Target::Svg).unwrap().text;
    assert!(
        svg.contains(">&lt;script&gt;<") && svg.contains(">a&amp;b<") && svg.contains("<title>&lt;/title&gt;</title>")
    );
}

#[test]
fn a_picture_of_a_maze_rules_off_its_cells() {
    let svg = document(&board("S.3\nXX.")).export(Target::Svg).unwrap().text;
    // The cells are 50 wide, and the first begins at 11, 11.
    let (between_rows, between_columns, solids) = ("M11 61h150v1", "M61 11h1v100", "d='M11 61h100v50H11z'");
    assert!([between_rows, between_columns, solids].iter().all(|shape| svg.contains(shape)), "{svg}");
}

#[test]
fn convert_warns_of_what_it_drops() {
    let ran = run("convert - --to text --algorithm dfs --goal a", "S.");
    assert_eq!(ran.out, "S.\n");
    assert!(
        ran.err.contains("drops the goal that is on the start") && ran.err.contains("drops the algorithm"),
        "{}",
        ran.err
    );
}

fn words_of(svg: &str) -> Vec<String> {
    let parsed = roxmltree::Document::parse(svg).unwrap();
    parsed.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| Some(node.text()?.into())).collect()
}

#[test]
fn a_picture_shows_the_search_tree_with_a_token_for_each_entry() {
    let flags = "--start a --goal d --mark never --view tree";
    let words = words_of(&run(&format!("convert - --to svg {flags}"), "ab bc ac cd").out);
    let tree = words.iter().skip_while(|word| *word != "Search tree").skip(1).take_while(|word| word.len() == 1);
    assert!(tree.cloned().collect::<String>().starts_with("abcacabd"), "{words:?}");
    assert!(run(&format!("convert - --to tikz {flags}"), "ab bc ac cd").out.contains("{Search tree}"));
    let walk = run("convert - --to svg --algorithm tremaux --view tree", "S.G");
    assert!(walk.err.contains("drops the search tree, as a walk has none"), "{}", walk.err);
}

#[test]
fn a_picture_shows_a_comparison_whether_a_flag_or_the_document_asks_for_it() {
    let (board, flags) = ("ab ac bd cd", "--start a --compare algorithm=dfs --view tree");
    let saved = run(&format!("convert - --to json {flags}"), board).out;
    for to in ["svg", "tikz"] {
        let picture = run(&format!("convert - --to {to} --step 4 {flags}"), board).out;
        assert_eq!(picture, run(&format!("convert - --to {to} --step 4"), &saved).out);
        assert!(picture.contains("Queue L") && picture.contains("Stack L"), "{picture}");
        assert_eq!(picture.matches("Search tree").count(), 2);
    }
    assert!(run("convert - --to handout", &saved).err.contains("drops the second search"));
    assert!(run("convert - --to handout --compare reverse", board).err.contains("cannot show two searches"));
    assert!(run("convert - --to dot --view tree", board).err.contains("only a picture has a view"));
    assert!(run("convert - --to svg --compare colour=red", board).err.contains("is not an option"));
}

#[test]
fn paper_drops_and_shortens_no_name_or_cost_however_large_the_graph() {
    let name = |node: usize| format!("a-name-too-long-for-any-screen-{node}");
    let edges: Vec<String> =
        (0..700).map(|node| format!("\"{}\" -> \"{}\" {}", name(node), name(node + 1), node + 2)).collect();
    let words = words_of(&document(&board(&edges.join("\n"))).export(Target::Svg).unwrap().text);
    assert!((0..700).all(|node| words.contains(&name(node)) && words.contains(&(node + 2).to_string())));
}
