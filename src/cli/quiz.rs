//! `mazetrace quiz`.

use std::collections::HashMap;
use std::io::Write;

use clap::Args;
use mazetrace::{Exercise, Options, Question, Reading};

use crate::failure::Failure;
use crate::input::Input;
use crate::question_flags::QuestionFlags;
use crate::search_flags::SearchFlags;
use crate::tell;

/// How many made-up students are dealt a question, to see how many share an answer.
const CLASS: usize = 300;

#[derive(Args)]
#[command(mut_arg("file", |file| file.required(false).requires("vary").help("Your own graph, for --vary")))]
pub struct Quiz {
    /// maze, graph or digraph: a board that is made for what is asked
    #[arg(long, value_name = "BOARD")]
    kind: Option<String>,
    /// How many nodes or open cells the board has, up to 26
    #[arg(long, value_name = "K")]
    nodes: Option<String>,
    /// How many nodes the right order has
    #[arg(long, value_name = "N")]
    length: Option<String>,
    /// In a page, show no verdict: the student hands their answer in
    #[arg(long)]
    assessed: bool,
    /// Give each student a question of their own, made from --seed and their id
    #[arg(long, requires = "seed")]
    personal: bool,
    /// labels or costs: give each student the graph in FILE, with its names shuffled or with other costs
    #[arg(long, value_name = "WHAT", requires = "file", conflicts_with_all = ["kind", "nodes", "length"])]
    vary: Option<String>,
    /// Print the personal question of this student
    #[arg(long, value_name = "ID", requires = "seed")]
    student: Option<String>,
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    input: Option<Input>,
}

/// Standard output is the document. The question is also shown in words, for a person.
pub fn quiz(arguments: &Quiz, out: &mut impl Write) -> Result<(), Failure> {
    let Made { mut exercise, mut title, is_of_first_release } = match &arguments.input {
        Some(input) if arguments.vary.is_some() => arguments.varied(input.read()?)?,
        _ => arguments.generated()?,
    };
    let mut notes = Vec::new();
    if let Some(student) = &arguments.student {
        (exercise, title) = (exercise.for_student(student)?, format!("{title}, for {student}"));
    } else if exercise.is_personal() && !is_of_first_release {
        notes.extend(shared_answers(&exercise)?);
    }
    notes.extend(lucky_passes(&exercise, is_of_first_release));
    out.write_all(exercise.document().titled(&title).to_json().as_bytes())?;
    out.flush()?;
    tell(format_args!("{title}\n\n{exercise}"));
    for note in notes {
        tell(format_args!("note: {note}"));
    }
    Ok(())
}

struct Made {
    exercise: Exercise,
    title: String,
    is_of_first_release: bool,
}

impl Quiz {
    fn generated(&self) -> Result<Made, Failure> {
        let asked = self.question_over(Question::default())?;
        let saved = mazetrace::read(&mazetrace::quiz(&self.search.over(Options::default())?, &asked)?.to_json())?;
        let question = saved.question.unwrap_or_default();
        Ok(Made {
            exercise: Exercise::new(&saved.board, &saved.options, &question)?,
            title: saved.title.unwrap_or_default(),
            // Any other has had its kind written in.
            is_of_first_release: self.kind.is_none() && question == asked,
        })
    }

    fn varied(&self, own: Reading) -> Result<Made, Failure> {
        let Some(seed) = self.personal_seed() else {
            return Err(Failure::Refused("--vary needs --personal and --seed".into()));
        };
        // The seed is the assignment's, not the search's.
        let options = self.search.without_seed().over(own.options)?;
        let exercise = Exercise::new(&own.board, &options, &self.question_over(own.question.unwrap_or_default())?)?;
        for note in exercise.notes() {
            tell(format_args!("note: {note}"));
        }
        Ok(Made { exercise, title: own.title.unwrap_or(format!("Assignment {seed}")), is_of_first_release: false })
    }

    fn personal_seed(&self) -> Option<&str> {
        self.search.seed().filter(|_| self.personal || self.student.is_some())
    }

    fn question_over(&self, question: Question) -> Result<Question, Failure> {
        let mut question = self.question.over(question)?;
        for (name, value) in [
            ("kind", self.kind.as_deref()),
            ("nodes", self.nodes.as_deref()),
            ("length", self.length.as_deref()),
            ("vary", self.vary.as_deref()),
            ("assessed", self.assessed.then_some("true")),
            ("personal", self.personal_seed()),
        ] {
            value.into_iter().try_for_each(|value| question.set(name, value))?;
        }
        Ok(question)
    }
}

fn shared_answers(assignment: &Exercise) -> Result<Option<String>, Failure> {
    let mut students = HashMap::<String, usize>::new();
    for id in 0..CLASS {
        *students.entry(assignment.for_student(&id.to_string())?.key()?).or_default() += 1;
    }
    let sharing = Some(students.into_values().filter(|&students| students > 1).sum::<usize>())
        .filter(|sharing| sharing * 10 >= CLASS);
    Ok(sharing.map(|sharing| {
        format!("this question has few answers: about {sharing} of {CLASS} students would share theirs with another")
    }))
}

fn lucky_passes(exercise: &Exercise, is_of_first_release: bool) -> Option<String> {
    let missed = exercise.review().missed;
    let advice = if is_of_first_release { ". --kind maze makes a maze for what is asked" } else { "" };
    (!missed.is_empty()).then(|| format!("these misconceptions would get full marks: {}{advice}", missed.join(", ")))
}
