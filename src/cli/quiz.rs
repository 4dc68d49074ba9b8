//! `mazetrace quiz`.

use std::io::Write;

use clap::Args;
use mazetrace::{Exercise, Options, Question};

use crate::failure::Failure;
use crate::question_flags::QuestionFlags;
use crate::search_flags::SearchFlags;
use crate::tell;

#[derive(Args)]
pub struct Quiz {
    /// How many open cells the maze has, up to 26. The default is 12
    #[arg(long, value_name = "K")]
    nodes: Option<String>,
    /// In a page, show no verdict: the student hands their answer in
    #[arg(long)]
    assessed: bool,
    /// Give each student a question of their own, made from --seed and their id
    #[arg(long, requires = "seed")]
    personal: bool,
    /// Print the personal question of this student
    #[arg(long, value_name = "ID", requires = "seed")]
    student: Option<String>,
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    search: SearchFlags,
}

/// Standard output is the document. The question is also shown in words, for a person.
pub fn quiz(arguments: &Quiz, out: &mut impl Write) -> Result<(), Failure> {
    let mut question =
        arguments.question.over(Question::default())?.with("assessed", &arguments.assessed.to_string())?;
    arguments.nodes.iter().try_for_each(|nodes| question.set("nodes", nodes))?;
    if let Some(seed) = arguments.search.seed().filter(|_| arguments.personal || arguments.student.is_some()) {
        question.set("personal", seed)?;
    }
    let mut document = mazetrace::quiz(&arguments.search.over(Options::default())?, &question)?;
    let reading = mazetrace::read(&document.to_json())?;
    let mut exercise = Exercise::new(&reading.board, &reading.options, &question)?;
    if let Some(student) = &arguments.student {
        exercise = exercise.for_student(student)?;
        document = exercise.document().titled(&format!("{}, for {student}", reading.title.clone().unwrap_or_default()));
    }
    out.write_all(document.to_json().as_bytes())?;
    out.flush()?;
    tell(format_args!("{}\n\n{exercise}", reading.title.unwrap_or_default()));
    Ok(())
}
