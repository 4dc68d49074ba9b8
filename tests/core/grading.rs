//! Marking a class, from files as spreadsheets and forms export them.

use mazetrace::{Columns, Exercise, Question};

use crate::checker::question;
use crate::{board, options};

fn exercise() -> Exercise {
    Exercise::new(&board("ab ac bd ce"), &options("start=a"), &Question::default()).unwrap()
}

/// Each row's student and score.
fn marks(exercise: &Exercise, csv: &[u8]) -> String {
    let graded = exercise.grade(csv, &Columns::default()).unwrap().to_csv();
    graded.lines().skip(1).map(|row| row.split(',').take(2).collect::<Vec<_>>().join(":")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_class_is_marked_however_it_was_exported() {
    let files = [
        "student,answer\nann,a b c d e\nbo,a c b d e\n",
        "\u{feff}Student;Answer\r\nann;a, b, c, d, e\r\n;\r\n\r\nbo;a, c, b, d, e\r\n",
        "Week 3 answers,\n,\nName,Response\nann,\"a,b,\nc,d,e\"\nbo,acbde\n",
        "sep=;\nanswer;id\nabcde;ann\nacbde;bo",
        "Timestamp\tEmail Address\tWhich nodes, and when?\tSection\n9:00\tann\tabcde\tB\n9:05\tbo\tacbde\tA\n",
        "ID,Start time,Student name,Student ID,Your answer\n1,x,Ann Lee,ann,abcde\n2,x,Bo Ek,bo,acbde\n",
        "Navn,Svar\nann,abcde\nbo,acbde\n",
        "ann,a b c d e\nbo,a c b d e\n",
        "student,answer\nann,a,b,c,d,e\nstudent,answer\nbo,a,c,b,d,e\n",
    ];
    for csv in files {
        assert_eq!(marks(&exercise(), csv.as_bytes()), "ann:1 bo:0.6", "{csv}");
    }
    let utf16: Vec<u8> = files[1].encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(marks(&exercise(), &utf16), "ann:1 bo:0.6");
}

#[test]
fn every_row_comes_out_with_its_reason() {
    let csv = "student,answer\nann,\"a c e b d\nbo\n,abcde\ncy,\"abcde\"\nCY,a b c d e\ndi,acebd";
    assert_eq!(marks(&exercise(), csv.as_bytes()), "ann:0.2 bo:0 :1 cy:1 CY:1 di:0.2");
    let grades = exercise().grade(csv.as_bytes(), &Columns::default()).unwrap();
    for reason in ["answered again on line 6", "no answer", "no student is named", "replaces the attempt on line 5"] {
        assert!(grades.to_csv().contains(reason), "{reason}");
    }
    assert_eq!(grades.tally(), [("ran-dfs".into(), 2)]);
}

#[test]
fn a_formula_stays_text() {
    let csv = "student,answer\n=1+1,abcde\n@x,abcde\n\"y;=2\",abcde";
    assert_eq!(marks(&exercise(), csv.as_bytes()), "'=1+1:1 '@x:1 \"y;'=2\":1");
}

#[test]
fn a_personal_question_is_built_again_from_the_id() {
    let saved =
        mazetrace::read(&mazetrace::quiz(&options("algorithm=dfs"), &question("personal=5")).unwrap().to_json())
            .unwrap();
    let assignment = Exercise::new(&saved.board, &saved.options, &saved.question.unwrap()).unwrap();
    let answer =
        |id| crate::solve(&assignment.for_student(id).unwrap().document().to_json(), "algorithm=dfs").to_string();
    let marks = marks(
        &assignment,
        format!("id,answer\n Ann ,{0}\nbo,{1}\n,{0}\ncy,{0}", answer("ann"), answer("bo")).as_bytes(),
    );
    assert!(marks.starts_with("Ann:1 bo:1 : cy:0"), "{marks}");
}

/// This file stands for assignments that have been set. It must never be changed.
#[test]
fn a_version_one_assignment_still_gives_the_same_questions() {
    let saved = mazetrace::read(include_str!("../saved/v1-exercise.json")).unwrap();
    let assignment = Exercise::new(&saved.board, &saved.options, &saved.question.unwrap()).unwrap();
    assert!(assignment.for_student("ada").unwrap().check("i f b a c e d g h j").correct);
}

#[test]
fn a_column_can_be_named_and_a_missing_one_is_refused() {
    let mut columns = Columns::default();
    columns.answer = Some("q2".into());
    assert!(exercise().grade(b"id,Q1,Q2\nann,abcde,a", &columns).unwrap().to_csv().contains("ann,0.2,"));
    assert!(
        exercise().grade(b"id,Q1\nann,abcde", &columns).unwrap_err().to_string().starts_with("there is no column 'q2'")
    );
}

#[test]
fn a_binary_file_is_refused_with_what_to_do() {
    let refusal = exercise().grade(b"\xd0\xcf\x11\xe0\0\0", &Columns::default()).unwrap_err();
    assert!(refusal.to_string().contains("save the answers as CSV"), "{refusal}");
}
