//! Block mazes as tables: 0s and 1s, or marks in the cells of a spreadsheet.

use super::Sheet;
use super::cells::{Cell, Key, Tally, cell};
use crate::board::Board;
use crate::error::{Alternative, Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::fields::{bare, whole_number};
use crate::formats::marks::Mark;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::picture::Census;
use crate::formats::source::settings::Setting;
use crate::formats::source::table::{Block, Row, Table, trimmed};
use crate::formats::source::{Source, Subject};
use crate::limits;
use crate::sorting;

pub const READER: Reader = Reader { name: Some("matrix"), title: "maze matrix", fit, read };

/// Less the 0, 1, 2, 3 … that a data frame writes along the top and down the side, if they are there.
fn without_numbering<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let [header, body @ ..] = rows else { return None };
    let width = header.width();
    let is_numbered = header.filled().enumerate().all(|(place, field)| whole_number(field) == Some(place));
    let is_bit = |field| matches!(cell(field, &[]), Some(Cell::Bit(_) | Cell::Marked(Mark::Start | Mark::Goal)));
    let fits = |row: &Row<'a>| row.0.len() >= width && row.filled().skip(1).all(is_bit);
    if width < 4 || !is_numbered || body.is_empty() || !body.iter().all(fits) {
        return None;
    }
    let has_side =
        body.iter().enumerate().all(|(place, row)| row.0.len() > width && whole_number(row.field(0)) == Some(place));
    Some(body.iter().map(|row| row.without_columns(has_side.into())).collect())
}

/// Rows such as `0110` have no delimiter.
fn is_packed(rows: &[Row]) -> bool {
    let is_bits = |text: &str| text.len() != 1 && text.chars().all(|c| "01SGEFsgef".contains(c));
    rows.iter().all(|row| row.word(1).is_empty() && is_bits(bare(row.word(0))))
        && rows.iter().any(|row| row.word(0).contains(['0', '1']))
}

fn count_columns(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.0.len()).max().unwrap_or(0)
}

/// Nearly every field is a cell, and they are not just the small numbers and letters that name nodes.
fn fit(source: &Source) -> Fit {
    let Ok(table) = source.table() else { return Fit::No };
    let all = table.filled_rows();
    let unnumbered = without_numbering(&all);
    let rows = unnumbered.as_deref().unwrap_or(Block::of(&all).rows);
    if rows.is_empty() || is_packed(rows) {
        return Fit::Likely.when(!rows.is_empty());
    }
    if !source.hints.legend.0.is_empty() {
        return Fit::Certain;
    }
    let (width, Tally { all, zeros, ones, walls, floors, starts, costs, unknown, .. }) =
        (count_columns(rows), Tally::of(rows, &[]));
    let scenery = zeros + ones + walls + floors;
    let is_even = rows.iter().all(|row| row.0.len() == width);
    let is_mostly_cells = if costs + unknown == 0 {
        (width > 2 || rows.len() > 2 || scenery < all) && (is_even || width > 2)
    } else {
        // Three columns with other digits among the 0s and 1s are more likely edges with their costs.
        width > 3 && (scenery * 10 >= all * 9 || is_even) && unknown * 10 <= all && scenery * 3 >= all * 2
    };
    let is_square = width == rows.len();
    let is_named_graph = is_square
        && (source.subject == Subject::Adjacency
            || source.subject == Subject::Graph
                && (0..width).all(|node| whole_number(rows[node].field(node)) == Some(0)));
    // Rows of letters with spaces between them are a grid of characters.
    let is_drawn = table.is_spaced && zeros + ones == 0;
    let is_weighted_graph = is_square
        && costs + unknown > 0
        && starts == 0
        && (0..width).all(|node| whole_number(rows[node].field(node)) == Some(0));
    if source.subject == Subject::Maze && unknown * 3 < all {
        Fit::Likely
    } else if starts > 2 || !is_mostly_cells {
        // Three columns of digits may be edges with their costs. If those would be odd edges, the user is asked.
        let is_cells = unknown == 0 && width > 2 && is_even && rows.len() > 1;
        if width == 3 && scenery * 2 > all && starts < 2 { Fit::Possible } else { Fit::Remote }
            .when(is_cells && (width > 3 || scenery * 2 > all))
    } else if is_named_graph || is_drawn || is_weighted_graph || is_square && unnumbered.is_some() {
        Fit::Possible
    } else {
        Fit::Likely
    }
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let all = source.table()?.rows();
    let (unnumbered, block) = (without_numbering(&all), Block::of(&all));
    let board = if let Some(rows) = &unnumbered {
        attempt.note("the numbers of the columns, and any of the rows, were left out");
        all[0].0.iter().chain(all.iter().filter_map(|row| row.0.first())).for_each(|number| attempt.used(number));
        read_cells(rows, attempt)?
    } else if is_packed(block.rows) {
        let longest = block.rows.iter().map(|row| bare(row.word(0)).len()).max().unwrap_or(0);
        limits::check_grid(block.rows.len(), longest)?;
        read_cells(&Table::of_characters(block.rows.iter().map(|row| bare(row.word(0))))?.rows(), attempt)?
    } else {
        read_cells(block.rows, attempt)?
    };
    if let Some(grid) = board.grid().filter(|_| unnumbered.is_none()) {
        block.account([grid.rows() as usize, grid.cols() as usize], attempt);
    }
    for setting in &source.list().settings {
        let name = if let Setting::End(_, name) | Setting::Estimate(name, _) | Setting::Node(name) = setting {
            name
        } else {
            source.text
        };
        attempt.set_aside(name, "was not used: in a matrix, mark the start with S and a goal with G");
    }
    source.list().account(attempt);
    Ok(board)
}

fn has_empty_cell(row: &Row) -> bool {
    row.width() < row.0.len()
}

fn read_cells(rows: &[Row], attempt: &mut Attempt) -> Result<Board> {
    let hints = attempt.hints;
    let tally = Tally::of(rows, &hints.legend.0);
    let (zeros, ones, letter_walls) = (tally.zeros > 0, tally.ones > 0, tally.walls > 0);
    let has_floor_marks = zeros && (ones || letter_walls) || tally.floors > 0;
    let has_empties = !has_floor_marks && rows.iter().any(|row| !row.is_empty() && has_empty_cell(row));
    let only_zeros_are_drawn = zeros && !ones && has_empties;
    if hints.ones_are_open.is_none() && (ones || only_zeros_are_drawn) && !letter_walls {
        let wall = if ones { "1" } else { "0" };
        attempt.notes.assume(
            &format!("{wall} was read as a wall"),
            vec![Alternative::new(format!("read {wall} as floor"), "open", wall)],
        );
    }
    if hints.ones_are_open.is_none() && zeros && ones && letter_walls {
        attempt.notes.assume("0 was read as a wall", vec![Alternative::new("read 0 as floor", "open", "0")]);
    }
    check_walls(rows, &tally, attempt)?;
    if (zeros || ones) && tally.costs > 0 {
        check_costs(rows, &tally, attempt)?;
    }
    let ones_are_open = hints.ones_are_open.unwrap_or(only_zeros_are_drawn || letter_walls);
    let draws_walls = letter_walls || if ones_are_open { zeros } else { ones };
    let empty = if !draws_walls && (zeros || ones) { Mark::Wall } else { Mark::Floor(1) };
    let key = Key {
        ones_are_open,
        has_letter_walls: letter_walls && !(zeros && ones) && hints.ones_are_open.is_none(),
        empty,
        given: &hints.legend.0,
    };

    // Where empty cells are floor, so is an empty row, unless it would break through the maze's side walls.
    let rows = if has_empties && !key.is_boxed(rows) { rows } else { &trimmed(rows) };
    let mut sheet = Sheet::new(rows.len(), count_columns(rows), has_empties && draws_walls)?;
    for (y, row) in rows.iter().enumerate() {
        for (x, field) in row.0.iter().enumerate() {
            let mark = key.meaning(field).ok_or_else(|| no_cell(field, x, rows, key));
            mark.and_then(|mark| sheet.put(y, x, mark)).map_err(|why| attempt.file.place(field, why))?;
            attempt.used(field);
        }
    }
    let having =
        |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).map(|row| row.field(0)).collect::<Vec<_>>();
    if !has_empties {
        attempt.note_lines(having(&|row| row.0.len() < sheet.cols), "was padded with walls to the longest row");
        attempt.note_lines(having(&has_empty_cell), "was read with floor in its empty cells");
    }
    attempt.note_lines(having(&|row| row.is_empty()), "is empty, and was read as a row of the maze");
    Ok(sheet.into_blocks(&mut attempt.notes.lines))
}

/// Among walls that are written otherwise, one X may mark the spot.
fn check_walls(rows: &[Row], tally: &Tally, attempt: &Attempt) -> Result<()> {
    let mut crosses =
        rows.iter().flat_map(|row| row.filled()).map(bare).filter(|field| field.eq_ignore_ascii_case("x"));
    let has_other_walls = tally.walls > 1 || tally.zeros > 0 && tally.ones > 0;
    match (crosses.next(), crosses.next()) {
        (Some(cross), None) if has_other_walls && tally.goals == 0 && attempt.hints.legend.0.is_empty() => {
            let answers = ["goal", "wall"]
                .map(|mark| Alternative::new(format!("read {cross} as a {mark}"), "legend", format!("{mark}={cross}")));
            Err(attempt.fault(cross, &format!("{cross} could be the goal, or a wall")).offering(answers.into()))
        }
        _ => Ok(()),
    }
}

/// Among 0s and 1s, a digit that makes the border is more likely a wall than a cost, and two digits that each stand
/// once are more likely a start and a goal.
fn check_costs(rows: &[Row], tally: &Tally, attempt: &mut Attempt) -> Result<()> {
    let is_cost = |field: &&str| matches!(cell(field, &attempt.hints.legend.0), Some(Cell::Marked(Mark::Floor(2..))));
    let mut digits: Vec<_> = rows.iter().flat_map(|row| row.filled()).filter(is_cost).take(3).map(bare).collect();
    sorting::sort_by(&mut digits, Ord::cmp);
    let is_guessing = attempt.hints.format.is_none() && attempt.hints.legend.0.is_empty();
    let as_costs = Alternative::new("read the digits as costs", "format", "matrix");
    let is_border = |digit: &str| {
        [rows.first(), rows.last()].into_iter().flatten().all(|row| row.filled().all(|field| bare(field) == digit))
    };
    match digits[..] {
        [digit, _, _] if is_guessing && is_border(digit) => {
            let as_wall = Alternative::new(format!("read {digit} as a wall"), "legend", format!("wall={digit}"));
            Err(attempt.fault(digit, &format!("{digit} could be a wall, or a cost")).offering(vec![as_wall, as_costs]))
        }
        [start, goal] if start != goal && tally.starts + tally.goals == 0 && is_guessing => {
            let ends = |start, goal| {
                Alternative::new(
                    format!("read {start} as the start and {goal} as the goal"),
                    "legend",
                    format!("start={start},goal={goal}"),
                )
            };
            let answers = vec![ends(start, goal), ends(goal, start), as_costs];
            Err(attempt
                .fault(start, &format!("{start} and {goal} could be the start and the goal, or costs"))
                .offering(answers))
        }
        [digit] if tally.goals == 0 && is_guessing => {
            let as_goal = Alternative::new(format!("read {digit} as the goal"), "legend", format!("goal={digit}"));
            Err(attempt
                .fault(digit, &format!("{digit} could be the goal, or a cost"))
                .offering(vec![as_goal, as_costs]))
        }
        _ => {
            attempt.note("2 to 9 were read as costs: write S and G for a start and a goal");
            Ok(())
        }
    }
}

fn no_cell(field: &str, column: usize, rows: &[Row], key: Key) -> Error {
    let error = Error::new(format!(
        "value {}, {}, is not a cell: use 0, 1, X, S, G or a cost",
        column + 1,
        quoted(bare(field))
    ));
    let fields: Vec<_> = rows.iter().flat_map(|row| row.filled()).map(bare).collect();
    if fields.iter().all(|field| field.chars().count() == 1) {
        key.legend().listing_characters(&Census::of(&fields), error)
    } else {
        error
    }
}
