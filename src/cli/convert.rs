//! `mazetrace convert`.

use std::io::Write;

use clap::{Args, ValueEnum};
use mazetrace::Document;

use crate::failure::Failure;
use crate::input::Input;
use crate::search_flags::SearchFlags;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Target,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// The product's own text for the board
    Text,
    /// The saved document, with the algorithm and conventions
    Json,
}

pub fn convert(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let reading = arguments.input.read()?;
    let document = Document::new(&reading.board, &arguments.search.over(reading.options)?)?;
    let text = match arguments.to {
        Target::Text => document.board().to_string(),
        Target::Json => document.titled(&reading.title.unwrap_or_default()).to_json(),
    };
    Ok(out.write_all(text.as_bytes())?)
}
