//! What is at a limit is read, and what is past it is refused by name.

use std::fmt::Write as _;
use std::io::{self, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use mazetrace::{Document, Hints, Options};

use crate::board;
use crate::command_line::run;

fn refusal(text: &str) -> String {
    mazetrace::read(text).map(|reading| reading.summary).unwrap_err().to_string()
}

#[test]
fn a_grid_may_be_as_long_as_the_limit_in_any_notation() {
    let notations: [fn(usize) -> String; 5] = [
        |length| ".\n".repeat(length),
        |length| "0,1,0\n".repeat(length),
        |length| "01".repeat(length)[..length].into(),
        |length| "+-+\n| |\n".repeat(length) + "+-+",
        |length| format!(r#"{{"mazetrace": 1, "board": {{"cells": [{}"."]}}}}"#, r#"".","#.repeat(length - 1)),
    ];
    for write in notations {
        assert!(mazetrace::read(&write(2048)).unwrap().summary.contains("2048"));
        let error = refusal(&write(2049));
        assert!(error.contains("2049") && error.contains("the limit is 2048 × 2048"), "{error}");
    }
}

#[test]
fn a_size_that_is_only_claimed_is_refused() {
    assert!(refusal("99999999 99999999\nS.\n.G").contains("the limit is 2048 × 2048"));
    for (arguments, limit) in [
        ("generate --size 99999999x99999999", "2048 × 2048"),
        ("harden --size 101x100", "100 × 100"),
        ("quiz --nodes 99999999999", "4 to 26"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.status == 2 && ran.err.contains(limit), "{}", ran.err);
    }
}

/// In DOT, an edge from each of `tails` nodes to each of a thousand others.
fn all_pairs(tails: usize) -> String {
    let group = |name, size| {
        (0..size).fold(String::new(), |mut names, number| {
            write!(names, " {name}{number}").unwrap();
            names
        })
    };
    format!("digraph {{ {{{}}} -> {{{}}} [weight=2.5] }}", group("from", tails), group("to", 1000))
}

#[test]
fn the_largest_graph_is_saved_and_opened_again() {
    let graph = board(&all_pairs(1000));
    assert!(board(&Document::new(&graph, &Options::default()).unwrap().to_json()) == graph);
    for tails in [1001, 90_000] {
        assert!(refusal(&all_pairs(tails)).contains("the limit of 1,000,000 edges"));
    }
}

#[test]
fn a_list_too_long_for_any_graph_is_refused_unread() {
    let unclosed_quote_first = format!("a \"b\n{}", "a b\n".repeat(2_200_000));
    assert!(refusal(&unclosed_quote_first).contains("the limit of 1,000,000 edges"));
}

#[test]
fn an_endless_file_is_refused() {
    let error = mazetrace::read_from(io::repeat(b'.'), &Hints::default()).unwrap_err().to_string();
    assert!(error.contains("the limit of 64 MB"), "{error}");
}

#[test]
fn a_link_is_not_unpacked_past_the_limit() {
    // After a flush, the packed form of a second megabyte of spaces can be repeated at will.
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    let [first, _] = [(); 2].map(|()| {
        gzip.write_all(&vec![b' '; 1 << 20]).and_then(|()| gzip.flush()).unwrap();
        gzip.get_ref().len()
    });
    let (head, megabyte) = gzip.get_ref().split_at(first);
    let data = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode([head, &megabyte.repeat(2000)].concat());
    assert!(refusal(&format!("https://example.org/#step=0&maze={data}")).contains("the limit of 64 MB"));
}
