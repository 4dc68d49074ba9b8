//! Changing a board.

use mazetrace::Edit;

use crate::board;

#[test]
fn each_edit_gives_the_board_that_its_text_would() {
    let edits = [
        ("S.G", Edit::Block { at: "0,1".into(), solid: true }, "SXG"),
        ("SXG", Edit::Block { at: "0,1".into(), solid: false }, "S.G"),
        ("S.G", Edit::Cost { at: "b".into(), cost: 7 }, "S7G"),
        ("S.G", Edit::Start { at: "b".into() }, ".SG"),
        ("S..G", Edit::Goals { at: vec!["c".into(), "b".into()] }, "SGG."),
        ("S3XG", Edit::Clear, "S..G"),
        ("S3.G", Edit::Fill, "SXXG"),
        ("SX\n.G", Edit::Resize { rows: 3, cols: 1 }, "S\nG\n."),
        ("+---+---+\n| S   G |\n+---+---+", Edit::ToBlocks, "XXXXX\nXS.GX\nXXXXX"),
        (
            "+---+---+\n|       |\n+---+---+",
            Edit::Wall { between: ["b".into(), "a".into()], closed: true },
            "+---+---+\n|   |   |\n+---+---+",
        ),
    ];
    for (before, edit, after) in edits {
        let mut edited = board(before);
        edited.edit(&edit).unwrap();
        assert_eq!(edited, board(after), "{edit:?}");
    }
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let refusals = [
        ("SXG", Edit::Block { at: "0,0".into(), solid: true }, "holds the start or a goal"),
        ("SXG", Edit::Start { at: "0,1".into() }, "is on a wall"),
        ("SXG", Edit::Goals { at: vec!["a".into(), "9,9".into()] }, "is not on the board"),
        ("SXG", Edit::Cost { at: "a".into(), cost: 10 }, "1 to 9"),
        ("S.G", Edit::Wall { between: ["a".into(), "b".into()], closed: true }, "only a labyrinth"),
        ("ab", Edit::Block { at: "a".into(), solid: true }, "a graph has no cells"),
    ];
    for (text, edit, cause) in refusals {
        let mut edited = board(text);
        let error = edited.edit(&edit).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(edited, board(text));
    }
}
