//! The answers' column is the one that reads as answers to each student's own question, and is not a key.

use super::evidence::Questions;
use super::how_to_choose;
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::exercise::class_list::{ClassList, Row, StudentColumn};
use crate::question::Style;

/// A column is judged from this many of its cells.
const SAMPLE: usize = 60;

/// A column that may hold the answers.
pub(super) struct AnswerColumn<'a> {
    pub column: usize,
    /// Enough of it reads as answers. Otherwise only its heading or its place speaks for it.
    pub is_legible: bool,
    sample: Vec<Row<'a>>,
}

impl<'a> AnswerColumn<'a> {
    pub fn named(list: &'a ClassList, column: usize) -> Self {
        Self { column, is_legible: true, sample: list.filled_rows(SAMPLE).swap_remove(column) }
    }

    /// `candidates` are in the order of their columns.
    pub fn find(candidates: &[Self], column: usize) -> Option<&Self> {
        candidates.binary_search_by_key(&column, |each| each.column).ok().map(|place| &candidates[place])
    }
}

/// There is at least one.
pub(super) fn candidates<'a>(
    exercise: &Exercise,
    list: &'a ClassList,
    students: Option<usize>,
) -> Result<Vec<AnswerColumn<'a>>> {
    let (mut candidates, mut key) = (Vec::new(), None);
    for (column, sample) in list.filled_rows(SAMPLE).into_iter().enumerate() {
        let legible = sample.iter().filter(|&&row| exercise.reads_as_an_answer(&list.answer(row, column))).count();
        let heading = &list.headings[column];
        // Where the answer is a number, only its heading tells a column of ids from answers.
        let is_of_ids =
            exercise.notation().style == Style::Number && heading.student_rank.is_some() && !heading.says_answer;
        let is_legible = legible > 0 && legible * 4 >= sample.len() && !is_of_ids;
        let is_only_choice = list.width() == 2 && column == 1 && !list.headings[0].says_answer;
        if heading.says_key {
            key = key.or(is_legible.then_some(column));
        } else if Some(column) != students && (is_legible || heading.says_answer || is_only_choice) {
            candidates.push(AnswerColumn { column, is_legible, sample });
        }
    }
    if !candidates.is_empty() {
        return Ok(candidates);
    }
    let but_the_key = key.map(|key| format!(" but {}, which is headed as a key", list.title(key))).unwrap_or_default();
    Err(Error::new(format!(
        "no column reads as answers to this exercise{but_the_key}. Check the exercise and the file, or {}",
        how_to_choose("answer")
    )))
}

/// How a column's sample does when it is marked.
struct Trial {
    column: usize,
    is_legible: bool,
    says_answer: bool,
    /// How many begin as the right answer does, or are a known mistake.
    fitting: usize,
    right: usize,
    /// Every cell is right, as in a key. If all have the same question, they are also the same text.
    is_perfect: bool,
    size: usize,
}

/// `ids` give each row its question, if the exercise is personal.
pub(super) fn choose(
    questions: &mut Questions,
    list: &ClassList,
    candidates: Vec<AnswerColumn>,
    ids: Option<StudentColumn>,
    notes: &mut Vec<String>,
) -> Result<usize> {
    let mut trials: Vec<Trial> = candidates.into_iter().map(|each| Trial::new(questions, list, &each, ids)).collect();
    set_keys_aside(&mut trials, list, notes);
    let best =
        trials.iter().rev().max_by_key(|trial| (trial.right, trial.fitting, trial.is_legible, trial.says_answer));
    let best = best.expect("there is a candidate, and keys are set aside only in favour of another");

    if let Some(rival) = trials.iter().find(|rival| rival.column != best.column && !best.beats(rival)) {
        let name = |column: usize| format!("{} (column {})", list.title(column), column + 1);
        let (first, second) = (name(best.column.min(rival.column)), name(best.column.max(rival.column)));
        return Err(Error::new(format!("{first} and {second} could both be the answers: {}", how_to_choose("answer"))));
    }
    if best.is_perfect && best.size >= 5 && ids.is_none() {
        let title = list.title(best.column);
        notes
            .push(format!("the first {} answers are all the same, and right: check that {title} is no key", best.size));
    }
    Ok(best.column)
}

/// A perfect column is a key if another has a right answer too, or if it follows one for the same question, as
/// Moodle's `Right answer 1` follows `Response 1` in every language.
fn set_keys_aside(trials: &mut Vec<Trial>, list: &ClassList, notes: &mut Vec<String>) {
    let has_rival = trials.iter().any(|trial| !trial.is_perfect && trial.right > 0);
    let mut previous = None;
    trials.retain(|trial| {
        let number = |column: usize| list.headings[column].question_number();
        let follows_its_question = previous.is_some_and(|previous| {
            previous + 1 == trial.column && number(previous).is_some() && number(previous) == number(trial.column)
        });
        let is_key = trial.is_perfect && (follows_its_question || has_rival && trial.size >= 3);
        if is_key {
            notes.push(format!("{} is right in every row, and was taken for a key", list.title(trial.column)));
        } else {
            previous = Some(trial.column);
        }
        !is_key
    });
}

impl Trial {
    fn new(questions: &mut Questions, list: &ClassList, candidate: &AnswerColumn, ids: Option<StudentColumn>) -> Self {
        let AnswerColumn { column, is_legible, ref sample } = *candidate;
        let (mut fitting, mut right) = (0, 0);
        for &row in sample {
            let student = ids.map(|ids| ids.of(row)).unwrap_or_default();
            if let Some(verdict) = questions.check(&student, &list.answer(row, column)) {
                fitting += usize::from(questions.exercise.fit(&verdict) > 0);
                right += usize::from(verdict.correct);
            }
        }
        let is_uniform = ids.is_some() || sample.windows(2).all(|pair| pair[0].cell(column) == pair[1].cell(column));
        let is_perfect = is_uniform && right == list.rows().len().min(SAMPLE);
        let says_answer = list.headings[column].says_answer;
        Self { column, is_legible, says_answer, fitting, right, is_perfect, size: sample.len() }
    }

    /// Whether this column is so much the better that nobody needs to be asked.
    fn beats(&self, rival: &Self) -> bool {
        if rival.fitting == 0 {
            return (self.fitting, self.is_legible, self.says_answer) > (0, rival.is_legible, rival.says_answer);
        }
        // Against answers that fit, being right in every row is as much the sign of a key.
        let is_more_often_right = !self.is_perfect && self.right > 3 * rival.right && self.right * 10 >= self.size;
        self.is_legible && !rival.is_legible || self.fitting > 2 * rival.fitting || is_more_often_right
    }
}
