//! Whose a hand-in is, which attempt counts, and what a gradebook is told. The students are made up.

use std::io::{Cursor, Write};

use mazetrace::{Assignment, Class, ClassMarks, Error, ErrorKind};

use crate::assignments::{homework, left};

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (811)\n    Points Possible,,,,,5.50\n\
    \"Lovelace, Ada\",501,1001,ada,A,\n\"Baker, Bob\",502,1002,bob,A,\n\"Chen, Cy\",503,1003,cy,A,\n\
    \"Student, Test\",509,,0c4f8d1e2b3a49586f7e8d9c0b1a29384756afbe,A,\n";
const MOODLE: &str = "First name,Last name,ID number,Email address\n\
    Ada,Lovelace,1001,ada@u.edu\nBob,Baker,1002,bob@u.edu\nCy,Chen,1003,cy@u.edu\n";

/// `{5.5 ada}` becomes a line with full marks under that id, `{2 ada}` one with two, and `{0 ada}` one with none. Each
/// is made after the one before.
fn filled(template: &str) -> String {
    let mut parts = template.split(['{', '}']);
    let mut text = parts.next().unwrap().to_owned();
    while let (Some(slot), Some(after)) = (parts.next(), parts.next()) {
        let (total, id) = slot.split_once(' ').unwrap();
        let answers = match total {
            "5.5" => ["abcd", "8", "s b a c g"],
            "2" => ["abcd", "", ""],
            _ => [""; 3],
        };
        std::thread::sleep(std::time::Duration::from_millis(2));
        text = text + &homework("Week 3").hand_in(id, &answers).unwrap() + after;
    }
    text
}

fn grade(file: &str, roster: &str, decisions: &[(&str, &str)]) -> Result<ClassMarks, Error> {
    let mut class = Class::default();
    class.add_file("class.csv", filled(file));
    if !roster.is_empty() {
        class.set_roster(roster);
    }
    decisions.iter().try_for_each(|(name, value)| class.set(name, value))?;
    homework("Week 3").grade_class(&class)
}

/// Each row's student and total.
fn totals(marks: &ClassMarks) -> String {
    left(&marks.to_csv(), 2)[1..].join(" ")
}

/// Every way for three students to type their own id, a classmate's or nobody's, on each platform.
#[test]
fn no_mark_ever_goes_to_anyone_but_its_sender() {
    let ids = ["1001", "1002", "1003", "1O04"];
    let layouts = [
        ("Timestamp,Email,Hand-in", ["9:00,ada@u.edu", "9:00,BOB@u.edu", "9:00,cy@u.edu"], MOODLE),
        ("Timestamp,Email,Hand-in", ["9:00,ada@u.edu", "9:00,BOB@u.edu", "9:00,cy@u.edu"], CANVAS),
        ("name,id,section,attempt,Paste it", ["A L,501,A,1", "B B,502,A,1", "C C,503,A,1"], CANVAS),
        ("Username;Response 1", ["ada", "bob", "cy"], MOODLE),
    ];
    for (header, senders, roster) in layouts {
        let delimiter = if header.contains(';') { ';' } else { ',' };
        for choice in 0..64 {
            let typed = [choice % 4, choice / 4 % 4, choice / 16];
            let earned = ["5.5", "2", "0"];
            let row = |who: usize| format!("{}{delimiter}{{{} {}}}\n", senders[who], earned[who], ids[typed[who]]);
            let file = format!("{header}\n{}", [0, 1, 2].map(row).concat());
            let marks = grade(&file, roster, &[("out-of", "5.5")]).unwrap();
            assert_eq!(marks.to_csv().lines().count(), 4, "no row vanishes");
            let book = marks.gradebook("moodle", None).unwrap().csv;
            let is_marked = |&who: &usize| typed[who] == who || typed[who] == 3;
            let wanted: Vec<_> = (0..3).filter(is_marked).map(|who| (who, earned[who].to_owned())).collect();
            let who = |id: &str| (0..3).find(|&who| id == ids[who] || id.starts_with(["ada", "bob", "cy"][who]));
            let rows = left(&book, 2);
            let given = rows[1..].iter().map(|row| row.split_once('|').unwrap());
            let given: Vec<_> = given.map(|(id, mark)| (who(id).expect(&book), mark.to_owned())).collect();
            assert_eq!(given, wanted, "{header} {typed:?}");
        }
    }
}

#[test]
fn a_classmates_id_is_held_until_the_lecturer_decides() {
    let file = "Email,Hand-in\nada@u.edu,{5.5 1001}\nbob@u.edu,{2 1001}\ncy@u.edu,{0 1O03}";
    let marks = grade(file, MOODLE, &[]).unwrap();
    assert_eq!(totals(&marks), "1001|5.5 | 1003|0");
    assert_eq!(
        marks.notes()[..2],
        [
            "line 3 was not marked: 'Bob Baker' sent it, but with the id '1001' of 'Ada Lovelace'; to count it, say whose \
             it is, as in --give 3=1002",
            "line 4, '1003': the id '1O03' is nobody's, so the mark goes to the sender"
        ]
    );
    assert_eq!(totals(&grade(file, MOODLE, &[("give", "3=1002")]).unwrap()), "1001|5.5 1002|2 1003|0");
    assert!(grade(file, MOODLE, &[("give", "3=1001")]).unwrap_err().to_string().contains("of their own"));
    assert!(grade(file, MOODLE, &[("give", "9=1002")]).unwrap_err().to_string().contains("no hand-in to give"));
}

#[test]
fn a_stranger_cannot_hand_in_for_a_student() {
    let header = "name,id,section,Paste it\nBob,502,A,{2 1002}\n";
    assert_eq!(totals(&grade(&format!("{header}Test Student,509,A,{{5.5 1001}}"), CANVAS, &[]).unwrap()), "1002|2 |");
    // A number that the form asked for is no surer than the line's.
    let file = "Email,Student ID,Hand-in\nada@u.edu,1001,{5.5 1001}\nx@elsewhere.org,1001,{0 1001}";
    assert_eq!(totals(&grade(file, MOODLE, &[]).unwrap()), "1001|5.5 |");
    assert_eq!(totals(&grade(file, "", &[]).unwrap()), "| |");
    assert_eq!(totals(&grade(file, "", &[("give", "2=1001")]).unwrap()), "1001|5.5 |");
}

#[test]
fn a_name_gives_nobody_a_mark_but_may_hold_one() {
    let file = "Name,Hand-in\nAda Lovelace,{5.5 1001}\nBob Baker,{0 1001}\nCy,{2 1003}\nC. Chen (Cy),{0 1003}";
    assert_eq!(totals(&grade(file, MOODLE, &[]).unwrap()), "1001|5.5 | 1003|0");
    assert_eq!(totals(&grade(file, "", &[]).unwrap()), "| | 1003|0");
}

#[test]
fn with_no_roster_the_platforms_own_ids_still_count() {
    let file = "name,id,sis_id,section,Paste it\nAda,501,1001,A,{5.5 1001}\nBob,502,1002,A,{0 1001}\nCy,503,1003,A,{2 1003}\n\
        Di,504,1004,A,{2 104}";
    let book = grade(file, "", &[]).unwrap().gradebook("canvas", None).unwrap();
    assert_eq!(left(&book.csv, 6)[2..], ["Ada|501|1001|||5.5", "Cy|503|1003|||2", "Di|504|1004|||2"]);
    // A tutor's address beside every hand-in makes no one student of them all.
    let file = "To,Body\nt@u.edu,{5.5 1001}\nt@u.edu,{2 1002}";
    assert_eq!(totals(&grade(file, "", &[]).unwrap()), "1001|5.5 1002|2");
    assert_eq!(totals(&grade(file, MOODLE, &[]).unwrap()), "1001|5.5 1002|2");
}

#[test]
fn those_who_have_not_handed_in_are_named() {
    let marks = grade("Email,Hand-in\nada@u.edu,{2 ada}\nbob@u.edu,oops", CANVAS, &[]).unwrap();
    assert!(marks.notes().contains(&"nothing was handed in by 'Chen, Cy'".into()), "{:?}", marks.notes());
    assert_eq!(left(&marks.to_csv(), 9)[1].rsplit('|').next(), Some("Lovelace, Ada"));
}

#[test]
fn no_row_is_taken_for_a_header() {
    for first in ["ada,forgot to paste it", "ada,my answer is late", "Student 7,no id", "1001,name"] {
        assert_eq!(totals(&grade(&format!("{first}\nbob,{{2 bob}}"), "", &[]).unwrap()), "| bob|2", "{first}");
    }
    assert_eq!(totals(&grade("メールアドレス,回答\nbob@u.edu,{2 bob}", "", &[]).unwrap()), "bob|2");
}

#[test]
fn a_question_may_speak_of_hand_ins() {
    for question in ["Paste the line that begins MT1. or MT2. here", "It looks like MT2.0123abcd.xyz…"] {
        let file = format!("Username,Question 1,Response 1\nada,{question},{{2 ada}}\nbob,{question},{{0 bob}}");
        assert_eq!(totals(&grade(&file, "", &[]).unwrap()), "ada|2 bob|0");
    }
}

#[test]
fn a_line_may_go_on_in_the_next_cell() {
    let line = filled("{2 ada}");
    assert_eq!(
        totals(&grade(&format!("Response 0,Response 1\n{},{}", &line[..30], &line[30..]), "", &[]).unwrap()),
        "ada|2"
    );
}

#[test]
fn the_platforms_number_and_then_the_lines_time_say_which_attempt_counts() {
    let (older, newer) = (filled("{0 ada}"), filled("{2 ada}"));
    let total = |file: String| totals(&grade(&file, "", &[("attempt", "first")]).unwrap());
    assert_eq!(total(format!("Timestamp,Hand-in\n9:00,{newer}\n10:00,{older}")), "ada|2");
    assert_eq!(total(format!("Timestamp,Hand-in\n9:00,{older}\n10:00,{newer}")), "ada|2");
    assert_eq!(total(format!("Body\n\"Use this: {newer}\n> {}\n> {}\"", &older[..30], &older[30..])), "| ada|2");
    assert_eq!(total(format!("attempt,Hand-in\n9,{newer}\n10,{older}")), "ada|0");
}

#[test]
fn where_nothing_says_which_came_last_the_lecturer_is_asked() {
    let assignment = Assignment::read(include_bytes!("../saved/v1-assignment.json")).unwrap();
    let right = include_str!("../saved/v1-hand-ins.txt").lines().next().unwrap();
    let blank = assignment.hand_in("ada", &vec![""; assignment.for_student("ada").unwrap().len()]).unwrap();
    let grade = |lines: [&str; 2], rule: &str| {
        let mut class = Class::default();
        class.add_file(
            "class.csv",
            format!("Time,Hand-in\n2026-03-05 10:00,{}\n2026-03-06 10:00,{}", lines[0], lines[1]),
        );
        if !rule.is_empty() {
            class.set("attempt", rule).unwrap();
        }
        assignment.grade_class(&class).map(|marks| totals(&marks))
    };
    let question = grade([right, &blank], "").unwrap_err();
    assert_eq!(question.kind(), ErrorKind::Ambiguous);
    assert!(
        question.to_string().contains("'ada' on lines 2, 3; to count the last row, use --attempt last"),
        "{question}"
    );
    let counted = ["last", "first", "best"].map(|rule| grade([right, &blank], rule).unwrap());
    assert_eq!(counted, ["ada|0", "ada|15", "ada|15"]);
    assert_eq!(grade([right, right], "").unwrap(), "ada|15");
}

#[test]
fn full_marks_are_full_marks_in_the_gradebook() {
    let book = |platform, roster: &str, out_of: &[(&str, &str)]| {
        let marks = grade("{5.5 1001}\n{2 1002}", roster, out_of).unwrap();
        let rows = crate::assignments::rows(&marks.gradebook(platform, None).unwrap().csv);
        rows.iter().map(|row| row[if platform == "canvas" { 5 } else { 1 }].clone()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(book("canvas", &CANVAS.replace("5.50", "100.00"), &[]), "Week 3 (811) 100 100 36.364");
    assert_eq!(book("canvas", &CANVAS.replace("5.50", "\"1.100,00\""), &[]), "Week 3 (811) 1100 1100 400");
    assert_eq!(
        book("canvas", &CANVAS.replace("5.50", "11").replace(" (811)", "（811）"), &[]),
        "Week 3（811） 11 11 4"
    );
    assert_eq!(book("canvas", &CANVAS.replace("Week 3", "Week 2").replace("5.50", "100"), &[]), "Week 3 5.5 5.5 2");
    assert_eq!(book("moodle", MOODLE, &[]), "Week 3 100 36.364");
    assert_eq!(book("moodle", MOODLE, &[("out-of", "11")]), "Week 3 11 4");
}

pub fn zipped(files: &[(impl AsRef<str>, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn several_files_are_marked_together_and_the_one_with_no_hand_in_is_the_roster() {
    let from_canvas = zipped(&[
        ("lovelaceada_501_text.html", filled("<h1>Week 3</h1><p>{5.5 1001}</p>")),
        ("bakerbob_late_502_77310_line.txt", filled("{0 1001}")),
        ("__MACOSX/._lovelaceada_501_text.html", "\0".into()),
    ]);
    let from_moodle = zipped(&[("Cy Chen_88_assignsubmission_onlinetext/onlinetext.html", filled("<p>{0 cyy}</p>"))]);
    let cell =
        |text: &str| format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>");
    let rows = [["Username", "Response"], ["bob", &filled("{2 1002}")]]
        .map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat()));
    let ods = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        (
            "content.xml",
            format!(
                "<office:document-content><table:table table:name='One'>{}</table:table></office:document-content>",
                rows.concat()
            ),
        ),
    ]);
    let mut class = Class::default();
    for (name, bytes) in
        [("a.zip", from_canvas), ("roster.csv", CANVAS.into()), ("b.zip", from_moodle), ("late.ods", ods)]
    {
        class.add_file(name, bytes);
    }
    let marks = homework("Week 3").grade_class(&class).unwrap();
    assert_eq!(totals(&marks), "1001|5.5 | 1003|0 1002|2");
    assert!(marks.notes()[0].starts_with("line a.zip:2 was not marked: 'Baker, Bob' sent it"), "{:?}", marks.notes());
}

#[test]
fn a_board_that_the_student_did_not_see_is_never_marked() {
    use base64::Engine;
    let base64 = base64::engine::general_purpose::URL_SAFE_NO_PAD;
    let assignment = Assignment::read(include_bytes!("../saved/v1-assignment.json")).unwrap();
    let line = assignment.key("ada").unwrap();
    let fields: Vec<&str> = line.split('.').collect();
    let data = base64.decode(fields[2]).unwrap();
    assert!(data[6] > 0, "the sample has personal boards");
    for board in 0..usize::from(data[6]) {
        let mut other = data.clone();
        other[7 + 2 * board] ^= 1;
        let body = format!("MT2.{}.{}", fields[1], base64.encode(other));
        let marks = assignment.grade(format!("{body}.{:08x}", crc32fast::hash(body.as_bytes())).as_bytes()).unwrap();
        assert_eq!(totals(&marks), "|");
        assert!(marks.notes()[0].contains("is not the one that the student saw"));
    }
}
