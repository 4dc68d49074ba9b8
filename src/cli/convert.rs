//! `mazetrace convert`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mazetrace::{Document, Target};

use crate::failure::Failure;
use crate::input::Input;
use crate::output::OutputFile;
use crate::search_flags::SearchFlags;

#[derive(Args)]
pub struct Arguments {
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
    /// For svg and tikz: show this step of the search, from 0, with its list and its sentence
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Where to save it, in place of printing it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// The product's own text for the board
    Text,
    /// The saved document, with the algorithm and conventions
    Json,
    /// Graphviz DOT
    Dot,
    /// An edge on each line
    Edges,
    /// A picture of the board
    Svg,
    /// The same picture, for LaTeX
    Tikz,
    /// Every turn of the search, as HTML to print
    Handout,
    /// Every turn of the search, as a zip of SVG pictures
    Pictures,
}

pub fn convert(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let reading = arguments.input.read()?;
    let mut document = Document::new(&reading.board, &arguments.search.over(reading.options)?)?;
    document = document.presented(reading.presentation.unwrap_or_default());
    if let Some(question) = &reading.question {
        document = document.asking(question);
    }
    document = document.titled(&reading.title.unwrap_or_default());
    let file = arguments.output.as_deref().map(OutputFile::new).transpose()?;
    let export = |target| {
        let export =
            arguments.step.map_or_else(|| document.export(target), |step| document.export_step(target, step))?;
        for what in &export.dropped {
            crate::tell(format_args!("warning: this form drops {what}"));
        }
        Ok::<_, Failure>(export.text.into_bytes())
    };
    let bytes = match arguments.to {
        Form::Text => export(Target::Text)?,
        Form::Json => export(Target::Json)?,
        Form::Dot => export(Target::Dot)?,
        Form::Edges => export(Target::Edges)?,
        Form::Svg => export(Target::Svg)?,
        Form::Tikz => export(Target::Tikz)?,
        Form::Handout | Form::Pictures if arguments.step.is_some() => {
            return Err(Failure::Refused("this form shows every turn: for one step, choose svg or tikz".into()));
        }
        Form::Handout => document.handout()?.into_bytes(),
        Form::Pictures if file.is_none() && io::stdout().is_terminal() => {
            return Err(Failure::Refused("a zip cannot be shown: add --output turns.zip".into()));
        }
        Form::Pictures => document.pictures()?,
    };
    file.map_or_else(|| Ok(out.write_all(&bytes)?), |file| file.write(&bytes))
}
