//! Moodle XML: a category for each question, which holds its versions.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::blanks::{Answer, Blank, WRONG_SPELLINGS};
use super::statement::html;
use super::{Pool, Version, pools, title};
use crate::assignment::Versions;
use crate::error::Result;
use crate::export::Written;
use crate::markup::{DECLARATION, escaped, hiding};
use crate::question::Style;

const PICTURE: &str = "board.svg";
/// In bytes. PHP takes no upload of more than 2 MB, unless a site has changed its `upload_max_filesize`.
const LARGEST_UPLOAD: usize = 2_000_000;
/// In characters: the widest box that Moodle draws for a blank, and one that holds any usual number or name.
const WIDEST_BOX: usize = 60;
const USUAL_BOX: usize = 10;

pub(in crate::export) fn write(all: &Versions) -> Result<Written> {
    let (mut pools, mut notes) = pools(all)?;
    let mut xml = quiz(title(all), &pools);
    // Most of a file is feedback. With fewer spellings of each wrong answer, every mark is still the same.
    for kept in (1..WRONG_SPELLINGS).rev() {
        if xml.len() > LARGEST_UPLOAD {
            let blanks = pools.iter_mut().flat_map(|pool| &mut pool.versions).flat_map(|it| &mut it.form.blanks);
            blanks.for_each(|blank| blank.answers.retain(|answer| answer.spelling < kept));
            xml = quiz(title(all), &pools);
        }
    }
    if xml.len() > LARGEST_UPLOAD {
        let megabytes = xml.len().div_ceil(100_000) as f64 / 10.0;
        notes.push(format!(
            "the file is {megabytes} MB, and some Moodle sites take only 2 MB: if yours refuses it, export fewer versions"
        ));
    }
    notes.push(
        "import it into Moodle's question bank, add a random question from each category to a quiz, and give each the \
         points in its category's name"
            .into(),
    );
    Ok(Written::text(xml, notes))
}

fn quiz(title: &str, pools: &[Pool]) -> String {
    let mut xml = format!("{DECLARATION}<quiz>\n");
    for pool in pools {
        xml += &category(title, pool);
        xml.extend((1..).zip(&pool.versions).map(|(number, version)| question(pool, number, version)));
    }
    xml + "</quiz>\n"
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
    let width = box_width(version);
    let field = |place: usize| cloze(&form.blanks[place], minds_case, width);
    let statement = version.statement(&format!("@@PLUGINFILE@@/{PICTURE}"), field);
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

/// Feedback has the format of the question's text.
fn answers(blank: &Blank) -> String {
    let element = |answer: &Answer| {
        let feedback = match &*answer.feedback {
            "" => String::new(),
            feedback => format!("<feedback>{}</feedback>", text(&html(feedback))),
        };
        let fraction = if answer.is_right { 100 } else { 0 };
        format!("<answer fraction=\"{fraction}\">{}{feedback}</answer>\n", text(&literal(&answer.text)))
    };
    blank.answers.iter().map(element).collect()
}

/// A bare `*` would match anything.
fn literal(answer: &str) -> String {
    answer.replace('*', "\\*")
}

/// One width for all of a question's boxes, so that none hints at its answer.
fn box_width(version: &Version) -> usize {
    let least = if version.exercise.notation().style == Style::Table { WIDEST_BOX } else { USUAL_BOX };
    let answers = version.form.blanks.iter().flat_map(|blank| &blank.answers);
    answers.map(|answer| literal(&answer.text).chars().count()).fold(least, usize::max).min(WIDEST_BOX)
}

/// One blank within a question's text, such as `{1:SHORTANSWER:=4~%0%5#Feedback~%0%??????????}`.
fn cloze(blank: &Blank, minds_case: bool, width: usize) -> String {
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
    // Moodle makes a box as wide as the longest answer that is listed, right or wrong.
    let filler = (!blank.is_menu).then(|| format!("%0%{}", "?".repeat(width)));
    format!("{{1:{sort}:{}}}", blank.answers.iter().map(alternative).chain(filler).collect::<Vec<_>>().join("~"))
}

/// Moodle finds the blank's parts, then decodes their entities, and then drops a backslash before `}` or `#`.
fn within_cloze(text: &str) -> String {
    hiding("&<>\"{}~#\\", &text.replace("\\}", "\\\\}").replace("\\#", "\\\\#"))
}
