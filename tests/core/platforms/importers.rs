//! Reads an export by the rules of Moodle's and Canvas's importers, and marks by theirs.

use std::io::{Cursor, Read};

use base64::Engine;
use roxmltree::{Document, Node};

pub struct Pool {
    pub quiz: String,
    pub points: String,
    pub items: Vec<Item>,
}

pub struct Item {
    /// All that the student reads.
    pub text: String,
    /// The items of its lists.
    pub lines: Vec<String>,
    pub picture: String,
    pub blanks: Vec<Blank>,
}

#[derive(Default)]
pub struct Blank {
    pub label: String,
    pub is_menu: bool,
    minds_case: bool,
    /// Of its box in a Cloze question, in characters.
    pub width: usize,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub text: String,
    pub is_right: bool,
    pub feedback: String,
}

impl Blank {
    /// The first answer that matches decides.
    pub fn marks(&self, typed: &str) -> bool {
        let fold = |text: &str| if self.minds_case { text.trim().to_owned() } else { text.trim().to_lowercase() };
        self.answers.iter().find(|answer| fold(&answer.text) == fold(typed)).is_some_and(|answer| answer.is_right)
    }
}

fn all<'a, 'i>(within: Node<'a, 'i>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    within.descendants().filter(move |node| node.has_tag_name(tag))
}

fn words(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

fn first(within: Node, tag: &'static str) -> String {
    words(all(within, tag).next().unwrap_or_else(|| panic!("no {tag}")))
}

/// The text of some HTML.
fn shown(html: &str) -> String {
    words(Document::parse(&format!("<div>{html}</div>")).unwrap().root())
}

/// Those of a new Moodle site.
pub fn emoticons() -> Vec<&'static str> {
    let faces = ":-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ (grr) xx-P |-. }-]";
    faces.split(' ').chain(["(h)", "(heart)", "(y)", "(n)", "(martin)", "( )"]).collect()
}

/// Moodle's filter looks at all that is outside a `nolink` span, tags too, and perhaps after entities are decoded.
fn with_no_icons(html: &str) -> &str {
    let mut pieces = html.split("<span class=\"nolink\">");
    for open in pieces.next().into_iter().chain(pieces.map(|piece| piece.split_once("</span>").unwrap().1)) {
        let decoded = open.replace("&#125;", "}");
        let icon = emoticons().into_iter().find(|face| open.contains(face) || decoded.contains(face));
        assert_eq!(icon, None, "in {open}");
    }
    html
}

/// `file` gives the contents at an address, and `marker` what stands in the text for the blank in that place.
fn item(
    html: &str,
    file: impl FnOnce(&str) -> String,
    mut blanks: Vec<Blank>,
    marker: impl Fn(usize) -> String,
) -> Item {
    let html = format!("<div>{html}</div>");
    let page = Document::parse(&html).unwrap();
    let picture = file(all(page.root(), "img").next().unwrap().attribute("src").unwrap());
    assert!(Document::parse(&picture).unwrap().root_element().has_tag_name("svg"));
    for (place, row) in all(page.root(), "tr").skip(1).enumerate() {
        assert_eq!(first(row, "td"), marker(place));
        blanks[place].label = first(row, "th");
    }
    Item { text: words(page.root()), lines: all(page.root(), "li").map(words).collect(), picture, blanks }
}

pub fn moodle(xml: &[u8]) -> Vec<Pool> {
    let document = Document::parse(std::str::from_utf8(xml).unwrap()).unwrap();
    let mut pools: Vec<Pool> = Vec::new();
    for question in all(document.root(), "question") {
        if question.attribute("type") != Some("category") {
            pools.last_mut().unwrap().items.push(moodle_question(question));
            continue;
        }
        let path = first(question, "text").replace("//", "\0");
        let [_, _, quiz, name] = path.split('/').collect::<Vec<_>>()[..] else { panic!("{path}") };
        assert!(!quiz.contains('<'), "Moodle strips tags from {quiz}");
        let points = name.rsplit_once('(').unwrap().1.split(' ').next().unwrap().into();
        pools.push(Pool { quiz: quiz.trim().replace('\0', "/").replace("&lt;", "<"), points, items: Vec::new() });
    }
    pools
}

fn moodle_question(question: Node) -> Item {
    let mut html = first(all(question, "questiontext").next().unwrap(), "text");
    let mut blanks = Vec::new();
    if question.attribute("type") == Some("cloze") {
        while let Some((before, rest)) = html.split_once('{') {
            let (blank, after) = rest.split_once('}').unwrap();
            blanks.push(cloze(blank));
            html = format!("{before}[{}]{after}", blanks.len() - 1);
        }
    } else {
        let answer = |node: Node| Answer {
            text: without_wildcards(&first(node, "text")),
            is_right: node.attribute("fraction") == Some("100"),
            feedback: all(node, "feedback").map(|feedback| shown(with_no_icons(&words(feedback)))).collect(),
        };
        let is_menu = question.attribute("type") == Some("multichoice");
        let minds_case = !is_menu && first(question, "usecase") == "1";
        blanks.push(Blank {
            is_menu,
            minds_case,
            answers: all(question, "answer").map(answer).collect(),
            ..Blank::default()
        });
    }
    assert!(!html.contains("_____") && html.matches("@@PLUGINFILE@@").count() == 1, "{html}");
    let file = |address: &str| {
        let file = all(question, "file").next().unwrap();
        assert_eq!(address.strip_prefix("@@PLUGINFILE@@/"), file.attribute("name"));
        String::from_utf8(base64::engine::general_purpose::STANDARD.decode(words(file)).unwrap()).unwrap()
    };
    item(with_no_icons(&html), file, blanks, |place| format!("[{place}]"))
}

fn cloze(blank: &str) -> Blank {
    let [_, sort, alternatives] = blank.splitn(3, ':').collect::<Vec<_>>()[..] else { panic!("{blank}") };
    let decoded = |text: &str| {
        assert!(!text.ends_with(['\\', '&']) && !text.ends_with("&amp;"), "{text} would run on");
        shown(text).replace("\\}", "}").replace("\\#", "#")
    };
    let answer = |alternative: &str| {
        let rest = alternative.strip_prefix('=').or(alternative.strip_prefix("%0%")).unwrap();
        let end = rest.match_indices('#').map(|(at, _)| at).find(|&at| !rest[..at].ends_with('&'));
        Answer {
            text: without_wildcards(&decoded(&rest[..end.unwrap_or(rest.len())])),
            is_right: alternative.starts_with('='),
            feedback: end.map(|end| shown(with_no_icons(&decoded(&rest[end + 1..])))).unwrap_or_default(),
        }
    };
    let mut answers: Vec<Answer> = alternatives.split('~').map(answer).collect();
    let stored_length = |answer: &Answer| answer.text.chars().count() + answer.text.matches('*').count();
    let width = answers.iter().map(stored_length).max().unwrap().min(60);
    // This one is there only for its length.
    answers.retain(|answer| answer.is_right || !answer.text.starts_with("??????????"));
    Blank { is_menu: sort == "MULTICHOICE", minds_case: sort == "SHORTANSWER_C", width, answers, ..Blank::default() }
}

fn without_wildcards(pattern: &str) -> String {
    assert_eq!(pattern.matches('*').count(), pattern.matches("\\*").count(), "{pattern}");
    pattern.trim().replace("\\*", "*")
}

pub fn canvas(zip: &[u8]) -> Vec<Pool> {
    let file = |path: &str| {
        let (mut zip, mut text) = (zip::ZipArchive::new(Cursor::new(zip)).unwrap(), String::new());
        zip.by_name(path).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let manifest = file("imsmanifest.xml");
    let manifest = Document::parse(&manifest).unwrap();
    let paths: Vec<&str> = all(manifest.root(), "file").filter_map(|file| file.attribute("href")).collect();
    let listed_file = |path: &str| file(paths.iter().find(|listed| **listed == path).unwrap());
    let quiz = file(paths[0]);
    let quiz = Document::parse(&quiz).unwrap();
    let title = all(quiz.root(), "assessment").next().unwrap().attribute("title").unwrap();
    let pool = |group: Node| {
        assert_eq!(first(group, "selection_number"), "1");
        let items = all(group, "item").map(|item| canvas_item(item, listed_file)).collect();
        Pool { quiz: title.into(), points: first(group, "points_per_item"), items }
    };
    all(quiz.root(), "section").skip(1).map(pool).collect()
}

/// Whatever is listed for typing is right, whatever the marking says.
fn canvas_item(node: Node, file: impl FnOnce(&str) -> String) -> Item {
    let sort = first(node, "fieldentry");
    let answer = |text, is_right| Answer { text, is_right, feedback: String::new() };
    let is_menu = ["multiple_choice_question", "multiple_dropdowns_question"].contains(&&*sort);
    let scored: Vec<String> = all(node, "varequal").map(words).collect();
    let blank = |response: Node| {
        let choice = |label: Node| {
            answer(words(label), !is_menu || scored.iter().any(|id| label.attribute("ident") == Some(id)))
        };
        Blank { is_menu, answers: all(response, "response_label").map(choice).collect(), ..Blank::default() }
    };
    let blanks = if sort == "short_answer_question" {
        vec![Blank { answers: scored.iter().map(|text| answer(text.clone(), true)).collect(), ..Blank::default() }]
    } else {
        all(node, "response_lid").map(blank).collect()
    };
    let names: Vec<_> =
        all(node, "response_lid").filter_map(|lid| lid.attribute("ident")?.strip_prefix("response_")).collect();
    // The qti gem needs each blank to begin with its name. Classic Quizzes would show that of a lone menu.
    let prompts =
        all(node, "response_lid").filter_map(|lid| lid.first_child().filter(|it| it.has_tag_name("material")));
    assert_eq!(prompts.map(words).collect::<Vec<_>>(), names);
    item(&first(node, "mattext"), file, blanks, |place| format!("[{}]", names[place]))
}
