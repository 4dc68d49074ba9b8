//! No file may cause a panic. `FUZZ_CASES=1000000 cargo test fuzz` goes on for longer.

use std::cell::Cell;

use mazetrace::{Document, Hints, Reading, Target};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::formats::SAMPLES;
use crate::seeded;

struct File(Vec<u8>);

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.0.escape_ascii())
    }
}

/// Samples with pieces cut out, put in, or taken from other samples.
fn mangled() -> impl Strategy<Value = File> {
    let others = [
        include_str!("../saved/v1-graph.json"),
        include_str!("../saved/v1-labyrinth.json"),
        "a - b\n| \\ |\nc - d",
        "",
    ];
    let sample = move || {
        select(
            SAMPLES.iter().chain(crate::course_files::FILES).map(|sample| sample.0).chain(others).collect::<Vec<_>>(),
        )
    };
    let splice = (sample(), any::<Index>(), 0..12usize)
        .prop_map(|(text, at, length)| text.bytes().skip(at.index(text.len() + 1)).take(length).collect());
    let insert = prop_oneof![4 => "[-+|/\\\\\"'#:;,=<>{}()\\[\\]\t\n\r .019XSGé█→]{0,3}".prop_map(String::into_bytes), 4 => splice, 1 => vec(any::<u8>(), 1..3)];
    (sample(), vec((any::<Index>(), prop_oneof![0..3usize, 0..60usize], insert), 0..5)).prop_map(|(text, changes)| {
        let mut bytes = text.as_bytes().to_vec();
        for (at, cut, insert) in changes {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), insert);
        }
        File(bytes)
    })
}

/// The board's text reads back as the same board, but for the one change that the writer warns of.
fn round_trip(reading: &Reading) -> Result<(), TestCaseError> {
    let export = Document::new(&reading.board, &reading.options)?.export(Target::Text)?;
    let (text, again) = (&export.text, mazetrace::read(&export.text)?.board.to_string());
    let gains_ends = export.dropped.iter().any(|loss| loss.contains("the two gaps in the border will be read"));
    let is_kept = |(was, now)| was == now || (gains_ends && matches!(now, 'S' | 'G'));
    let is_same = text.len() == again.len() && text.chars().zip(again.chars()).all(is_kept);
    prop_assert!(is_same, "{} came back as\n{}", text, again);
    Ok(())
}

#[test]
fn any_file_is_read_or_refused_and_what_is_read_can_be_written() {
    let cases = std::env::var("FUZZ_CASES").map_or(8000, |cases| cases.parse().unwrap());
    let formats = proptest::option::weighted(0.3, select(Hints::formats().collect::<Vec<_>>()));
    let written = Cell::new(0);
    let outcome = TestRunner::new(seeded(cases)).run(&(mangled(), formats), |(File(bytes), format)| {
        let mut hints = Hints::default();
        hints.set("format", format.unwrap_or("auto"))?;
        match mazetrace::read_from(&bytes[..], &hints) {
            // A count at the top of a file can ask for thousands of nodes, which would only be slow.
            Ok(reading) if reading.board.to_string().len() < 2000 => {
                written.set(written.get() + 1);
                round_trip(&reading)
            }
            _ => Ok(()),
        }
    });
    outcome.unwrap();
    assert!(written.get() >= cases / 5, "only {} of {cases} files were read", written.get());
}
