//! The commands that the manual shows give the output that it shows.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

#[test]
fn console_examples_are_true() {
    let folder = Path::new(env!("CARGO_BIN_EXE_mazetrace")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    for page in [include_str!("../../README.md"), include_str!("../../docs/exercises.md")] {
        let (command, shown) = page.split_once("```console\n$ ").unwrap().1.split_once('\n').unwrap();
        let output = Command::new("sh").args(["-c", command]).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), shown.split("```").next().unwrap(), "{command}");
    }
}
