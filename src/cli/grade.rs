//! `mazetrace grade`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use mazetrace::{Assignment, Columns, Reading};

use crate::exercise::Setting;
use crate::failure::Failure;
use crate::input::Source;
use crate::tell;

#[derive(Args)]
pub struct Arguments {
    /// A CSV or .xlsx file with a row for each student, or - for standard input
    #[arg(long, value_name = "CSV")]
    answers: PathBuf,
    /// The heading or number of the students' column, if it is unclear or the wrong one is found
    #[arg(long, value_name = "COLUMN")]
    student_column: Option<String>,
    /// The same for the answers
    #[arg(long, value_name = "COLUMN")]
    answer_column: Option<String>,
    /// For an assignment: print what that gradebook imports
    #[arg(long = "for", value_name = "PLATFORM", value_parser = ["canvas", "moodle"])]
    platform: Option<String>,
    /// That gradebook's own export, to match the students' ids against
    #[arg(long, value_name = "CSV", requires = "platform")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    setting: Setting,
}

pub fn grade(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let source = arguments.setting.input.open()?;
    match arguments.setting.assignment(&source)? {
        Some(assignment) => grade_hand_ins(&assignment, arguments, out),
        None if arguments.platform.is_some() => {
            Err(Failure::Refused("--for needs an assignment: make one with mazetrace assignment".into()))
        }
        None => grade_answers(arguments.setting.input.read_from(&source)?, arguments, out),
    }
}

fn grade_hand_ins(assignment: &Assignment, arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.student_column.is_some() || arguments.answer_column.is_some() {
        tell("note: a hand-in says whose it is, so no column needs to be chosen");
    }
    let answers = Source::open(&arguments.answers)?;
    let marks = assignment.grade(&answers.bytes).map_err(|why| answers.refusal(&why))?;
    let roster = arguments.roster.as_deref().map(Source::open).transpose()?;
    let roster = roster.as_ref().map(|roster| &roster.bytes[..]);
    let (csv, more_notes) = match &arguments.platform {
        Some(platform) => marks.gradebook(platform, roster).map(|gradebook| (gradebook.csv, gradebook.notes))?,
        None => (marks.to_csv(), Vec::new()),
    };
    out.write_all(csv.as_bytes())?;
    for note in marks.notes().into_iter().chain(more_notes) {
        tell(format_args!("note: {note}"));
    }
    for (diagnosis, question, students) in marks.tally() {
        tell(format_args!("{students:>6}  q{question}  {diagnosis}"));
    }
    Ok(())
}

fn grade_answers(reading: Reading, arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    match (&reading.question, &reading.title) {
        (None, _) => {
            tell("note: the file is a board, not an exercise: the question is set by flags, or their defaults");
        }
        (Some(_), Some(title)) => tell(format_args!("note: the exercise is {title:?}")),
        (Some(_), None) => {}
    }
    let exercise = arguments.setting.exercise_on(reading)?;
    let answers = Source::open(&arguments.answers)?;
    let mut columns = Columns::default();
    columns.student.clone_from(&arguments.student_column);
    columns.answer.clone_from(&arguments.answer_column);
    let grades = exercise.grade(&answers.bytes, &columns).map_err(|why| answers.refusal(&why))?;
    grades.write_csv(out)?;
    for note in grades.notes() {
        tell(format_args!("note: {note}"));
    }
    for (diagnosis, students) in grades.tally() {
        tell(format_args!("{students:>6}  {diagnosis}"));
    }
    Ok(())
}
