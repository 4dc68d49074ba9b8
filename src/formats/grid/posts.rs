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
use crate::board::{Node, Side, Walls};
use crate::error::{Error, Result, quoted};
use crate::formats::detect::Found;
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::text::{Line, common_indent, select};

const POSTS: &str = "+oO";
const UP: u8 = Side::Up as u8;
const LEFT: u8 = Side::Left as u8;
/// Stands for any character that is more than a wall or a space.
const OTHER: u8 = 0xff;

/// What each byte draws at one kind of place: nothing if it is among `blanks`, or `side` if it is the `wall`.
type Strokes = [u8; 256];

fn strokes(blanks: &str, wall: u8, side: u8) -> Strokes {
    let mut strokes = [OTHER; 256];
    strokes[usize::from(wall)] = side;
    for blank in blanks.bytes() {
        strokes[usize::from(blank)] = 0;
    }
    strokes
}

/// A row of posts, though it may have a stray character in it.
fn has_posts(line: &Line) -> bool {
    line.text.trim_start().starts_with_any(POSTS) && !line.text.has("|")
}

pub fn recognise(lines: &[Line]) -> bool {
    let is_drawn = |line: &Line| {
        let text = line.text.trim();
        text.has_only("+oO- ") && text.has("-") && text.tally(b'+') + text.tally(b'o') + text.tally(b'O') > 1
    };
    lines.iter().find(|line| !line.is_blank()).is_some_and(has_posts) && lines.iter().any(is_drawn)
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let mut lines = select(lines, &|line| !line.is_blank());
    if let [first, .., last] | [first @ last] = &lines[..]
        && let Some(end) = [first, last].iter().find(|end| !has_posts(end))
    {
        return Err(end.fault("a labyrinth must begin and end with a row of posts, such as +---+---+"));
    }
    let indent = common_indent(&lines);
    for line in &mut lines {
        line.text = line.text[indent..].trim_end();
    }
    let post_rows = select(&lines, &has_posts);
    let length = |line: &Line| line.text.chars().count();
    let width = post_rows.iter().fold(1, |width, line| width.max(length(line)));
    let pitch = pitch(&post_rows)
        .ok_or_else(|| Error::new("a labyrinth needs posts with walls between them, such as +---+"))?;
    let (rows, cols) = (post_rows.len() - 1, (width - 1).div_ceil(pitch));
    let sheet = Sheet::new(rows, cols, true)?;
    let mut drawing = Drawing { sheet, walls: vec![0; (rows + 1) * (cols + 1)], indent, pitch };

    let mut posts_passed = 0;
    for line in &lines {
        let among_posts = post_rows.get(posts_passed).is_some_and(|next| std::ptr::eq(next.text, line.text));
        posts_passed += usize::from(among_posts);
        drawing.read_line(line, posts_passed - 1, among_posts)?;
    }
    reader.note_lines(&post_rows, &|line| line.text.len() <= cols * pitch, "was padded with walls to the longest row");
    drawing.finish(reader)
}

struct Drawing {
    sheet: Sheet,
    /// The walls above and to the left of each cell, with a row and a column more for the far borders.
    walls: Vec<u8>,
    indent: usize,
    /// Characters from one post to the next.
    pitch: usize,
}

impl Drawing {
    fn read_line(&mut self, line: &Line, row: usize, among_posts: bool) -> Result<()> {
        let (cols, pitch) = (self.sheet.cols, self.pitch);
        let (at_posts, between) = if among_posts {
            (strokes(" +oO-", b'-', 0), strokes(" ", b'-', UP))
        } else {
            (strokes(" ", b'|', LEFT), strokes(" ", b' ', 0))
        };
        let sides = &mut self.walls[row * (cols + 1)..][..=cols];
        let (bytes, mut at) = (line.text.as_bytes(), 0);
        // Which cell the next character is in, and how far from its post.
        let (mut col, mut offset) = (0, 0);
        while let Some(&byte) = bytes.get(at) {
            let stroke = if offset == 0 { at_posts[usize::from(byte)] } else { between[usize::from(byte)] };
            if stroke != OTHER && col < cols {
                sides[col] |= stroke;
                at += 1;
            } else {
                let mark = line.text[at..].chars().next().unwrap_or_default();
                let read = match (col < cols, offset) {
                    _ if mark == ' ' => Ok(()),
                    (true, 1..) if !among_posts && mark != '|' => IN_CELLS.require(mark).and_then(|mark| match mark {
                        Mark::Floor(1) => Ok(()),
                        _ => self.sheet.put(row, col, mark, line.number),
                    }),
                    (false, 0) if col == cols && stroke != OTHER => {
                        sides[col] |= stroke;
                        Ok(())
                    }
                    _ => Err(out_of_place(mark, pitch)),
                };
                read.map_err(|why| why.at(line.number, self.indent + col * pitch + offset + 1))?;
                at += mark.len_utf8();
            }
            offset += 1;
            if offset == pitch {
                (col, offset) = (col + 1, 0);
            }
        }
        // A row of cells may end in a gap of the outer wall; a row of posts may not.
        if among_posts {
            for side in &mut sides[(bytes.len() - 1) / pitch..cols] {
                *side |= UP;
            }
        }
        Ok(())
    }

    fn finish(self, reader: &mut Reader) -> Result<Found> {
        let Self { mut sheet, walls, .. } = self;
        let (rows, cols) = (sheet.rows, sheet.cols);
        let lacks = |row: usize, col: usize, side: u8| walls[row * (cols + 1) + col] & side == 0;
        let gaps = sheet.gaps(&|row, col| {
            row == 0 && lacks(0, col, UP)
                || row + 1 == rows && lacks(rows, col, UP)
                || col == 0 && lacks(row, 0, LEFT)
                || col + 1 == cols && lacks(row, cols, LEFT)
        });
        sheet.enter_by(&gaps, reader);
        let mut board = sheet.into_board(Walls::Thin);
        let grid = board.grid_mut()?;
        for row in 0..rows {
            for (col, &sides) in walls[row * (cols + 1)..][..cols].iter().enumerate() {
                if sides & UP != 0 {
                    grid.set_wall((row * cols + col) as Node, Side::Up, true);
                }
                if sides & LEFT != 0 {
                    grid.set_wall((row * cols + col) as Node, Side::Left, true);
                }
            }
        }
        Ok(("labyrinth", board))
    }
}

/// Characters from one post to the next: the commonest gap, unless a smaller one fits every post, as where straight
/// walls leave their posts out. One crooked row is then reported, not believed.
fn pitch(post_rows: &[Line]) -> Option<usize> {
    /// Enough to judge by.
    const MOST_GAPS: usize = 50_000;
    // How many gaps there are of each length.
    let (mut counts, mut all) = (Vec::<usize>::new(), 0);
    for line in post_rows {
        let mut rest = line.text.trim_start();
        while all < MOST_GAPS {
            let gap = rest[1..].before_any(POSTS).len() + 1;
            if gap == rest.len() {
                break;
            }
            let length = rest[..gap].chars().count();
            counts.resize(counts.len().max(length + 1), 0);
            counts[length] += 1;
            (rest, all) = (&rest[gap..], all + 1);
        }
    }
    let least = counts.iter().position(|&count| count > 0)?;
    let (mut commonest, mut least_fits) = (least, least > 1);
    for (gap, &count) in counts.iter().enumerate() {
        least_fits &= count == 0 || gap % least == 0;
        if count >= counts[commonest] {
            commonest = gap;
        }
    }
    Some(if least_fits { least } else { commonest }).filter(|&pitch| pitch > 1)
}

fn out_of_place(mark: char, pitch: usize) -> Error {
    let mark = quoted(&mark.to_string());
    Error::new(format!(
        "{mark} is out of place: here posts and walls (|) stand every {pitch} characters, with - between posts"
    ))
}
