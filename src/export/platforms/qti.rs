//! A QTI 1.2 package, in the dialect that Canvas writes: one quiz, with a group for each question that picks one version.

use super::blanks::{Answer, Blank};
use super::{Pool, Version, pools, title};
use crate::assignment::Versions;
use crate::error::{Error, Result, quoted};
use crate::export::{Written, zipped};
use crate::markup::{DECLARATION, escaped};
use crate::words::count;

/// Canvas throws away a question's text of more than 16,384 characters, and lengthens the picture's address first.
const LONGEST_STATEMENT: usize = 16_000;
const QUIZ: &str = "quiz.xml";

/// A path in the package, and its contents.
type File<'a> = (String, &'a str);

pub(in crate::export) fn write(all: &Versions) -> Result<Written> {
    let (pools, mut notes) = pools(all)?;
    let id = identity(all);
    let (mut groups, mut pictures) = (String::new(), Vec::new());
    for pool in &pools {
        groups += &group(&id, pool, &mut pictures).map_err(|why| why.within(&format!("question {}", pool.number)))?;
    }
    let quiz = format!(
        "{DECLARATION}<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n\
         <assessment ident=\"{id}\" title=\"{}\">\n<qtimetadata>{}</qtimetadata>\n<section ident=\"root_section\">\n\
         {groups}</section>\n</assessment>\n</questestinterop>\n",
        escaped(title(all)),
        field("qmd_assessmenttype", "Examination"),
    );
    let manifest = manifest(&id, &pictures);
    let files = [("imsmanifest.xml".into(), manifest.as_str()), (QUIZ.into(), &quiz)].into_iter().chain(pictures);
    let bytes = zipped(files)?;
    notes.push(
        "in Canvas, choose Import Course Content and then QTI .zip file; preview the quiz before you publish it".into(),
    );
    Ok(Written { bytes, notes })
}

/// Canvas overwrites whatever it imported before under the same identity, so other contents must have another.
fn identity(all: &Versions) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{}{:?}", all.title, all.points).as_bytes());
    for exercise in all.papers.iter().flatten() {
        hasher.update(exercise.document().to_json().as_bytes());
    }
    format!("mt{:08x}", hasher.finalize())
}

fn manifest(id: &str, pictures: &[File]) -> String {
    let resource = |name: &str, sort: &str, path: &str| {
        format!(
            "<resource identifier=\"{id}_{name}\" type=\"{sort}\" href=\"{path}\"><file href=\"{path}\"/></resource>\n"
        )
    };
    let pictures =
        pictures.iter().enumerate().map(|(place, (path, _))| resource(&place.to_string(), "webcontent", path));
    format!(
        "{DECLARATION}<manifest identifier=\"{id}_manifest\" xmlns=\"http://www.imsglobal.org/xsd/imscp_v1p1\">\n\
         <organizations/>\n<resources>\n{}{}</resources>\n</manifest>\n",
        resource("quiz", "imsqti_xmlv1p2", QUIZ),
        pictures.collect::<String>(),
    )
}

fn field(label: &str, entry: &str) -> String {
    format!("<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>")
}

fn material(sort: &str, text: &str) -> String {
    format!("<material><mattext texttype=\"text/{sort}\">{}</mattext></material>", escaped(text))
}

fn group<'a>(quiz: &str, pool: &'a Pool, pictures: &mut Vec<File<'a>>) -> Result<String> {
    let mut items = String::new();
    for (number, version) in (1..).zip(&pool.versions) {
        let id = format!("{quiz}_q{}_v{number}", pool.number);
        let picture = format!("pictures/{id}.svg");
        items += &item(&id, &pool.title_of(number), pool.points, version, &picture)?;
        pictures.push((picture, &version.picture));
    }
    Ok(format!(
        "<section ident=\"{quiz}_q{}\" title=\"{}\">\n<selection_ordering><selection><selection_number>1</selection_number>\
         <selection_extension><points_per_item>{}</points_per_item></selection_extension></selection></selection_ordering>\n\
         {items}</section>\n",
        pool.number,
        escaped(&pool.title()),
        pool.points,
    ))
}

fn item(id: &str, title: &str, points: f64, version: &Version, picture: &str) -> Result<String> {
    let form = &version.form;
    if let Some([first, second]) = form.twins.as_ref().map(|pair| pair.each_ref().map(|name| quoted(name))) {
        return Err(Error::unsuitable(format!(
            "Canvas ignores case, so it cannot tell {first} from {second}: rename one, or export to Moodle"
        )));
    }
    // Canvas puts a blank wherever the text has its name in brackets. No node's name or wording holds the id.
    let name = |place: usize| format!("{id}_{place}");
    let statement = version.statement(picture, |place| format!("[{}]", name(place)));
    if statement.chars().count() > LONGEST_STATEMENT {
        let limit = count(LONGEST_STATEMENT, "character");
        return Err(Error::too_large(format!(
            "with its board in words, it is longer than Canvas's limit of {limit}: use a smaller board"
        )));
    }
    let (sort, (responses, marking)) = match form.only() {
        Some(blank) if blank.is_menu => ("multiple_choice_question", listed(None, blank, 1, 0)),
        Some(blank) => ("short_answer_question", typed(blank)),
        None => {
            let each = |(place, blank)| listed(Some(&name(place)), blank, form.blanks.len(), place);
            let sort =
                if form.blanks[0].is_menu { "multiple_dropdowns_question" } else { "fill_in_multiple_blanks_question" };
            (sort, form.blanks.iter().enumerate().map(each).unzip())
        }
    };
    Ok(format!(
        "<item ident=\"{id}\" title=\"{}\">\n<itemmetadata><qtimetadata>{}{}</qtimetadata></itemmetadata>\n\
         <presentation>{}\n{responses}</presentation>\n<resprocessing>\
         <outcomes><decvar maxvalue=\"100\" minvalue=\"0\" varname=\"SCORE\" vartype=\"Decimal\"/></outcomes>\n\
         {marking}</resprocessing>\n</item>\n",
        escaped(title),
        field("question_type", sort),
        field("points_possible", &points.to_string()),
        material("html", &format!("<div>{statement}</div>")),
    ))
}

/// The response, and its marking. Canvas gives full marks to every text that is listed, so no wrong one is.
fn typed(blank: &Blank) -> (String, String) {
    let response = "<response_str ident=\"response1\" rcardinality=\"Single\"><render_fib>\
                    <response_label ident=\"answer1\" rshuffle=\"No\"/></render_fib></response_str>\n";
    (response.into(), blank.right().map(|text| condition("response1", text, 1)).collect())
}

/// The same for a menu, or for one of several `blanks`, whose right spellings Canvas takes as a list of choices.
fn listed(name: Option<&str>, blank: &Blank, blanks: usize, place: usize) -> (String, String) {
    /// More than any blank has answers, so that each choice of a question has a number of its own.
    const STRIDE: usize = 1000;
    let response = name.map_or("response1".into(), |name| format!("response_{name}"));
    // The qti gem finds a blank by this. A lone menu has none, as Classic Quizzes would add it to the question's text.
    let name = name.map(|name| format!("<material><mattext>{name}</mattext></material>")).unwrap_or_default();
    let choices =
        || (STRIDE * (place + 1)..).zip(&blank.answers).filter(|(_, answer)| blank.is_menu || answer.is_right);
    let label = |(number, answer): (usize, &Answer)| {
        format!("<response_label ident=\"{number}\">{}</response_label>", material("plain", &answer.text))
    };
    let (labels, right): (String, _) =
        (choices().map(label).collect(), choices().filter(|(_, answer)| answer.is_right));
    (
        format!(
            "<response_lid ident=\"{response}\" rcardinality=\"Single\">{name}<render_choice>{labels}</render_choice></response_lid>\n"
        ),
        right.map(|(number, _)| condition(&response, &number.to_string(), blanks)).collect(),
    )
}

/// That value earns the share of one blank.
fn condition(response: &str, value: &str, blanks: usize) -> String {
    let (goes_on, action) = if response == "response1" { ("No", "Set") } else { ("Yes", "Add") };
    format!(
        "<respcondition continue=\"{goes_on}\"><conditionvar><varequal respident=\"{response}\">{}</varequal></conditionvar>\
         <setvar action=\"{action}\" varname=\"SCORE\">{}</setvar></respcondition>\n",
        escaped(value),
        100.0 / blanks as f64,
    )
}
