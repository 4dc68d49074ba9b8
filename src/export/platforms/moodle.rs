//! Moodle XML: a category for each question, which holds its versions.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::blanks::{Answer, Blank};
use super::statement::html;
use super::{Pool, Version, pools, title};
use crate::assignment::Versions;
use crate::error::Result;
use crate::export::Written;
use crate::export::markup::{DECLARATION, escaped, hiding};

const PICTURE: &str = "board.svg";

pub(in crate::export) fn write(all: &Versions) -> Result<Written> {
    let (pools, mut notes) = pools(all)?;
    let mut xml = format!("{DECLARATION}<quiz>\n");
    for pool in &pools {
        xml += &category(title(all), pool);
        xml.extend((1..).zip(&pool.versions).map(|(number, version)| question(pool, number, version)));
    }
    notes.push(
        "import it into Moodle's question bank, add a random question from each category to a quiz, and give each the \
         points in its category's name"
            .into(),
    );
    Ok(Written::text(xml + "</quiz>\n", notes))
}

fn text(content: &str) -> String {
    format!("<text>{}</text>", escaped(content))
}

fn category(quiz: &str, pool: &Pool) -> String {
    let points = format!("{} point{}", pool.points, if pool.points.to_string() == "1" { "" } else { "s" });
    // A slash parts the levels, unless it is doubled. The spaces keep a doubled one apart from the next.
    let level = |name: &str| format!(" {} ", name.replace('<', "&lt;").replace('/', "//"));
    let path = format!("$course$/top/{}/{}", level(quiz), level(&format!("{} ({points})", pool.title())));
    format!("<question type=\"category\"><category>{}</category></question>\n", text(&path))
}

fn question(pool: &Pool, number: usize, version: &Version) -> String {
    let (form, minds_case) = (&version.form, version.form.twins.is_some());
    let (sort, answers) = match form.only() {
        Some(blank) if blank.is_menu => {
            let settings =
                "<single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>";
            ("multichoice", format!("{settings}\n{}", answers(blank)))
        }
        Some(blank) => ("shortanswer", format!("<usecase>{}</usecase>\n{}", u8::from(minds_case), answers(blank))),
        None => ("cloze", String::new()),
    };
    let statement =
        version.statement(&format!("@@PLUGINFILE@@/{PICTURE}"), |place| cloze(&form.blanks[place], minds_case));
    format!(
        "<question type=\"{sort}\">\n<name>{}</name>\n<questiontext format=\"html\">{}\n\
         <file name=\"{PICTURE}\" path=\"/\" encoding=\"base64\">{}</file></questiontext>\n\
         <defaultgrade>{}</defaultgrade>\n{answers}</question>\n",
        text(&pool.title_of(number)),
        text(&statement),
        STANDARD.encode(&version.picture),
        pool.points,
    )
}

fn answers(blank: &Blank) -> String {
    let element = |answer: &Answer| {
        format!(
            "<answer fraction=\"{}\">{}<feedback format=\"html\">{}</feedback></answer>\n",
            if answer.is_right { 100 } else { 0 },
            text(&literal(&answer.text)),
            text(&html(&answer.feedback)),
        )
    };
    blank.answers.iter().map(element).collect()
}

/// A bare `*` would match anything.
fn literal(answer: &str) -> String {
    answer.replace('*', "\\*")
}

/// One blank within a question's text, such as `{1:SHORTANSWER:=4~%0%5#Feedback}`.
fn cloze(blank: &Blank, minds_case: bool) -> String {
    let sort = match (blank.is_menu, minds_case) {
        (true, _) => "MULTICHOICE",
        (false, true) => "SHORTANSWER_C",
        (false, false) => "SHORTANSWER",
    };
    let alternative = |answer: &Answer| {
        let feedback = if answer.feedback.is_empty() {
            String::new()
        } else {
            format!("#{}", within_cloze(&html(&answer.feedback)))
        };
        format!("{}{}{feedback}", if answer.is_right { "=" } else { "%0%" }, within_cloze(&literal(&answer.text)))
    };
    format!("{{1:{sort}:{}}}", blank.answers.iter().map(alternative).collect::<Vec<_>>().join("~"))
}

/// Moodle finds the blank's parts, then decodes their entities, and then drops a backslash before `}` or `#`.
fn within_cloze(text: &str) -> String {
    hiding("&<>\"{}~#\\", &text.replace("\\}", "\\\\}").replace("\\#", "\\\\#"))
}
