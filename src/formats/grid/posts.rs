//! Labyrinths drawn with posts and walls, with cells of any width and height:
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+   +
//! | G   3 |
//! +---+---+
//! ```

use super::legend::IN_CELLS;
use super::{Mark, Sheet};
use crate::board::{Board, Node, Side, Walls};
use crate::error::{Error, Result, quoted};
use crate::formats::hints::Reader;
use crate::formats::text::{Line, common_indent};

fn is_post(c: char) -> bool {
    matches!(c, '+' | 'o' | 'O')
}

/// A row of posts, though it may have a stray character in it.
fn has_posts(line: &Line) -> bool {
    let text = line.text.trim();
    text.starts_with(is_post) && !text.contains('|')
}

pub fn recognise(lines: &[Line]) -> bool {
    let is_drawn =
        |line: &&Line| line.text.trim().chars().all(|c| is_post(c) || "- ".contains(c)) && line.text.contains('-');
    lines.iter().find(|line| !line.is_blank()).is_some_and(has_posts)
        && lines.iter().filter(is_drawn).any(|line| line.text.matches(is_post).count() > 1)
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Board> {
    let lines: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    if let Some(end) = [lines.first(), lines.last()].into_iter().flatten().find(|line| !has_posts(line)) {
        return Err(
            Error::new("a labyrinth must begin and end with a row of posts, such as +---+---+").on_line(end.number)
        );
    }
    let indent = common_indent(&lines);
    let characters = |line: &Line<'_>| line.text.trim_end().chars().skip(indent).collect::<Vec<_>>();
    let post_rows: Vec<&Line> = lines.iter().filter(|line| has_posts(line)).collect();
    let width = post_rows.iter().map(|line| line.text.trim_end().chars().count() - indent).max().unwrap_or(1);
    let pitch = pitch(&post_rows, indent)
        .ok_or_else(|| Error::new("a labyrinth needs posts with walls between them, such as +---+"))?;
    let (rows, cols) = (post_rows.len() - 1, (width - 1).div_ceil(pitch));
    let mut sheet = Sheet::new(rows, cols, true)?;

    // The walls above and to the left of each cell, with a row and a column more for the far borders.
    let mut walls = vec![0u8; (rows + 1) * (cols + 1)];
    let (mut posts_passed, mut short) = (0, Vec::new());
    for line in &lines {
        let (among_posts, characters) = (has_posts(line), characters(line));
        posts_passed += usize::from(among_posts);
        let (row, sides) = (posts_passed - 1, &mut walls[(posts_passed - 1) * (cols + 1)..]);
        for (x, &mark) in characters.iter().enumerate().filter(|(_, mark)| **mark != ' ') {
            let (col, here) = (x / pitch, |error: Error| error.at(line.number, indent + x + 1));
            match (among_posts, x % pitch, mark) {
                _ if x > cols * pitch => return Err(here(out_of_place(mark, pitch))),
                (true, 0, _) if is_post(mark) || mark == '-' => {}
                (true, 1.., '-') => sides[col] |= Side::Up as u8,
                (false, 0, '|') => sides[col] |= Side::Left as u8,
                (false, 1.., _) if mark != '|' => {
                    let meaning = IN_CELLS.require(mark).map_err(here)?;
                    if meaning != Mark::Floor(1) {
                        sheet.put(row, col, meaning, line.number).map_err(here)?;
                    }
                }
                _ => return Err(here(out_of_place(mark, pitch))),
            }
        }
        // A row of cells may end in a gap of the outer wall; a row of posts may not.
        if among_posts && characters.len() <= cols * pitch {
            short.push(line.number);
            sides[(characters.len() - 1) / pitch..cols].iter_mut().for_each(|side| *side |= Side::Up as u8);
        }
    }
    reader.note_lines(&short, "was padded with walls to the longest row");

    let has = |row: usize, col: usize, side: Side| walls[row * (cols + 1) + col] & side as u8 != 0;
    let has_gap = |row, col| {
        let borders = [
            (row == 0, row, col, Side::Up),
            (row + 1 == rows, rows, col, Side::Up),
            (col == 0, row, col, Side::Left),
            (col + 1 == cols, row, cols, Side::Left),
        ];
        borders.into_iter().any(|(is_border, row, col, side)| is_border && !has(row, col, side))
    };
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| ((row * cols + col) as Node, row, col)));
    let gaps =
        cells().filter(|&(cell, row, col)| has_gap(row, col) && sheet.costs[cell as usize] > 0).map(|(cell, ..)| cell);
    sheet.enter_by(&gaps.take(3).collect::<Vec<_>>(), reader);

    let mut board = sheet.into_board(Walls::Thin);
    let grid = board.grid_mut()?;
    for (cell, row, col) in cells() {
        for side in [Side::Up, Side::Left].into_iter().filter(|&side| has(row, col, side)) {
            grid.set_wall(cell, side, true);
        }
    }
    Ok(board)
}

/// Characters from one post to the next: the commonest gap, unless a smaller one fits every post, as where straight
/// walls leave their posts out. One crooked row is then reported, not believed.
fn pitch(post_rows: &[&Line], indent: usize) -> Option<usize> {
    let mut gaps = std::collections::BTreeMap::<usize, usize>::new();
    for line in post_rows {
        let mut posts = line.text.chars().skip(indent).enumerate().filter(|&(_, c)| is_post(c)).map(|(x, _)| x);
        let first = posts.next()?;
        posts.fold(first, |previous, x| {
            *gaps.entry(x - previous).or_default() += 1;
            x
        });
    }
    let (least, commonest) = (*gaps.keys().next()?, *gaps.iter().max_by_key(|(_, count)| **count)?.0);
    Some(if least > 1 && gaps.keys().all(|gap| gap % least == 0) { least } else { commonest })
        .filter(|&pitch| pitch > 1)
}

fn out_of_place(mark: char, pitch: usize) -> Error {
    let mark = quoted(&mark.to_string());
    Error::new(format!(
        "{mark} is out of place: here posts and walls (|) stand every {pitch} characters, with - between posts"
    ))
}
