//! Changing a board.

use mazetrace::Edit;

use crate::board;

fn edit(json: &str) -> Edit {
    serde_json::from_str(json).unwrap()
}

#[test]
fn each_edit_gives_the_board_that_its_text_would() {
    let edits = [
        ("S.G", r#"{"type": "block", "at": "0,1", "solid": true}"#, "SXG"),
        ("SXG", r#"{"type": "block", "at": "0,1", "solid": false}"#, "S.G"),
        ("S.G", r#"{"type": "cost", "at": "b", "cost": 7}"#, "S7G"),
        ("S.G", r#"{"type": "start", "at": "b"}"#, ".SG"),
        ("S..G", r#"{"type": "goals", "at": ["c", "b"]}"#, "SGG."),
        ("S3XG", r#"{"type": "clear"}"#, "S..G"),
        ("S3.G", r#"{"type": "fill"}"#, "SXXG"),
        ("SX\n.G", r#"{"type": "resize", "rows": 3, "cols": 1}"#, "S\nG\n."),
        ("+---+---+\n| S   G |\n+---+---+", r#"{"type": "to-blocks"}"#, "XXXXX\nXS.GX\nXXXXX"),
        (
            "+---+---+\n|       |\n+---+---+",
            r#"{"type": "wall", "between": ["b", "a"], "closed": true}"#,
            "+---+---+\n|   |   |\n+---+---+",
        ),
    ];
    for (before, json, after) in edits {
        let mut edited = board(before);
        edited.edit(&edit(json)).unwrap();
        assert_eq!(edited, board(after), "{json}");
    }
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let refusals = [
        ("SXG", r#"{"type": "block", "at": "0,0", "solid": true}"#, "holds the start or a goal"),
        ("SXG", r#"{"type": "start", "at": "0,1"}"#, "is on a wall"),
        ("SXG", r#"{"type": "goals", "at": ["a", "9,9"]}"#, "is not on the board"),
        ("SXG", r#"{"type": "cost", "at": "a", "cost": 10}"#, "1 to 9"),
        ("S.G", r#"{"type": "wall", "between": ["a", "b"], "closed": true}"#, "only a labyrinth"),
        ("ab", r#"{"type": "block", "at": "a", "solid": true}"#, "a graph has no cells"),
    ];
    for (text, json, cause) in refusals {
        let mut edited = board(text);
        let error = edited.edit(&edit(json)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(edited, board(text));
    }
}
