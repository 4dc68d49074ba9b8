//! The SCORM package as a file. tests/browser/scorm.spec.js runs it.

use std::collections::BTreeMap;
use std::io::{Cursor, read_to_string};

use mazetrace::{Assignment, Exercise, Feedback, Options, Question};
use serde_json::{Value, json};

use crate::command_line::run;

const STUDENT_PAGE: &str = r#"page = {"assignment.html": "<head></head>", "assignment.js": "start()"}"#;
const TITLE: &str = "</script> & <b>";

fn assignment(board: &str, points: f64) -> Assignment {
    let board = mazetrace::read(board).unwrap().board;
    let mut assignment = Assignment::new(TITLE).unwrap();
    assignment.add(Exercise::new(&board, &Options::default(), &Question::default()).unwrap(), points).unwrap();
    assignment
}

fn files_of(assignment: &Assignment, feedback: Feedback) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(assignment.scorm(STUDENT_PAGE, feedback).unwrap().bytes)).unwrap();
    let file = |place| {
        let file = zip.by_index(place).unwrap();
        (file.enclosed_name().unwrap().display().to_string(), read_to_string(file).unwrap())
    };
    (0..3).map(file).collect()
}

#[test]
fn the_manifest_is_of_one_page_that_speaks_scorm_1_2_and_lists_its_files() {
    let files = files_of(&assignment("ab ac", 1.0), Feedback::Hidden);
    let manifest = roxmltree::Document::parse(&files["imsmanifest.xml"]).unwrap();
    let all = |name: &'static str| manifest.descendants().filter(move |node| node.tag_name().name() == name);
    let one = |name| all(name).next().unwrap();
    assert_eq!(one("schemaversion").text(), Some("1.2"));
    assert_eq!(one("title").text(), Some(TITLE));
    assert_eq!(one("organizations").attribute("default"), one("organization").attribute("identifier"));
    assert_eq!(one("item").attribute("identifierref"), one("resource").attribute("identifier"));
    assert_eq!(one("resource").attribute(("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype")), Some("sco"));
    assert_eq!(one("resource").attribute("href"), Some("assignment.html"));
    let listed: Vec<_> = all("file").filter_map(|file| file.attribute("href")).collect();
    assert_eq!(listed, ["assignment.html", "assignment.js"]);
    assert_eq!(files["assignment.js"], "start()");
}

#[test]
fn the_page_has_the_assignment_without_its_seed_and_the_choice_of_feedback() {
    let mut file: Value = serde_json::from_str(&assignment("ab ac", 1.0).to_json()).unwrap();
    let seed = "918273645";
    file["seed"] = json!(seed);
    let assignment = Assignment::read(file.to_string().as_bytes()).unwrap();
    assert!(assignment.to_json().contains(seed));
    for (feedback, is_shown) in [(Feedback::Hidden, false), (Feedback::Shown, true)] {
        let page = &files_of(&assignment, feedback)["assignment.html"];
        let block = page.split_once("id=\"package\">").unwrap().1.split_once("</script>").unwrap().0;
        let data: Value = serde_json::from_str(block).unwrap();
        assert_eq!(data["feedback"], is_shown);
        assert_eq!(Assignment::read(data["assignment"].as_str().unwrap().as_bytes()).unwrap().title(), TITLE);
        assert!(!page.contains(seed));
    }
}

#[test]
fn what_a_platform_could_not_score_or_hold_is_refused() {
    let refusal = |assignment: Assignment, page| assignment.scorm(page, Feedback::Hidden).unwrap_err().to_string();
    assert!(refusal(assignment("ab ac", 0.0), STUDENT_PAGE).contains("worth no points"));
    assert!(refusal(assignment("ab ac", 1.0), &STUDENT_PAGE[..30]).contains("student-page.js is damaged"));
    let mut long = assignment("ab ac", 1.0);
    let board = mazetrace::read(&format!("S.........\n{}", "..........\n".repeat(9))).unwrap().board;
    for _ in 0..12 {
        long.add(Exercise::new(&board, &Options::default(), &Question::default()).unwrap(), 1.0).unwrap();
    }
    assert!(refusal(long, STUDENT_PAGE).contains("has room for 3000"));
}

#[test]
fn the_command_says_what_is_missing_or_misplaced() {
    for (flags, cause) in [
        ("--to scorm --site nowhere", "Build the site with ./build.sh, or give its folder with --site"),
        ("--to scorm --versions 3", "has no versions"),
        ("--to moodle --feedback", "only for --to scorm"),
    ] {
        let ran = run(&format!("export - {flags}"), &assignment("ab ac", 1.0).to_json());
        assert!(ran.status == 2 && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}
