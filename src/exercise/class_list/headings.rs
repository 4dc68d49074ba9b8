//! What a heading says of its column. That is only a hint: in a form, it is the whole text of a question.

/// The likeliest first. A heading fits a phrase if it holds all its words.
const STUDENT: &[&str] = &[
    "student id",
    "student number",
    "student no",
    "matric",
    "user",
    "login",
    "email",
    "e mail",
    "student",
    "id",
    "who",
];
/// Parts of words, so that `Surname` and `Prénom` fit too.
const NAME: &[&str] = &["name", "nom", "naam", "navn", "namn", "apellido"];
const ANSWER: &[&str] = &["answer", "response", "order", "trace", "solution", "submission"];
/// Moodle's `Right answer 1`, in some of its languages, and what a lecturer might call a key.
const KEY: &[&str] = &[
    "right", "correct", "key", "model", "expected", "bonne", "correcte", "correcta", "correta", "corretta", "richtige",
    "juiste",
];
/// An id or a name of one of these is no student's.
const NOT_A_PERSON: &[&str] =
    &["section", "course", "group", "quiz", "question", "item", "attempt", "response", "file"];
const ATTEMPT: &[&str] = &["attempt", "tentative", "versuch", "intento"];
/// A longer heading is a question, such as "Write the correct order".
const MOST_WORDS_IN_A_LABEL: usize = 3;

pub(crate) struct Heading {
    pub text: String,
    /// How likely the column is to name the students: 0 is the likeliest.
    pub student_rank: Option<usize>,
    /// A person's name, which unlike an id may be shared.
    pub says_name: bool,
    pub says_answer: bool,
    pub says_key: bool,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let words = words(&lower);
        let has = |word: &str| words.iter().any(|own| *own == word || word.len() > 3 && own.starts_with(word));
        let fits = |phrase: &&str| phrase.split(' ').all(has) || lower == phrase.replace(' ', "");

        let is_label = words.len() <= MOST_WORDS_IN_A_LABEL;
        let is_of_a_thing = is_label && NOT_A_PERSON.iter().any(fits);
        let has_name = NAME.iter().any(|name| lower.contains(name)) && !has("user");
        let student_rank = STUDENT.iter().position(fits).or(has_name.then_some(STUDENT.len()));
        Self {
            text: text.into(),
            student_rank: student_rank.filter(|_| !is_of_a_thing),
            says_name: !is_of_a_thing && (has_name && !has("id") || matches!(words[..], ["student" | "who"])),
            says_answer: ANSWER.iter().any(fits),
            says_key: is_label && KEY.iter().any(|key| words.contains(key)),
        }
    }

    pub fn says_attempt(&self) -> bool {
        words(&self.text.to_lowercase()).first().is_some_and(|word| ATTEMPT.contains(word))
    }

    /// The 1 of `Response 1`.
    pub fn question_number(&self) -> Option<&str> {
        let stem = self.text.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(&self.text[stem.len()..]).filter(|number| !number.is_empty())
    }
}

/// Without numbers. `student7` is one word, and fits nothing.
fn words(text: &str) -> Vec<&str> {
    let all = text.split(|c: char| !c.is_alphanumeric());
    all.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)).collect()
}
