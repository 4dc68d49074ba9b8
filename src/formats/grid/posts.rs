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
use crate::board::{Side, Walls};
use crate::error::{Error, Result, quoted};
use crate::formats::detect::Found;
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::text::{Line, common_indent, select};

const POSTS: &str = "+oO";
const UP: u8 = Side::Up as u8;
const LEFT: u8 = Side::Left as u8;
/// Stands for any character that is more than a wall or a space. It has every bit set.
const OTHER: u8 = 0xff;

/// Which side of its cell each byte draws, if any, in one kind of row.
struct Strokes {
    among_posts: bool,
    at_posts: [u8; 256],
    between: [u8; 256],
}

impl Strokes {
    fn new(among_posts: bool) -> Self {
        let (mut at_posts, mut between) = ([OTHER; 256], [OTHER; 256]);
        (at_posts[usize::from(b' ')], between[usize::from(b' ')]) = (0, 0);
        if among_posts {
            between[usize::from(b'-')] = UP;
            for &post in b"+oO-" {
                at_posts[usize::from(post)] = 0;
            }
        } else {
            at_posts[usize::from(b'|')] = LEFT;
        }
        Self { among_posts, at_posts, between }
    }

    /// Reads the cells with nothing but walls that `text` begins with, and tells how many they were.
    #[inline(never)] // A browser optimises a function only once it has been called a few times.
    fn read_walls(&self, text: &[u8], pitch: usize, sides: &mut [u8]) -> usize {
        let (mut col, mut at) = (0, 0);
        while col < sides.len() && at + pitch <= text.len() {
            let (mut drawn, next_post) = (self.at_posts[usize::from(text[at])], at + pitch);
            at += 1;
            while at < next_post {
                drawn |= self.between[usize::from(text[at])];
                at += 1;
            }
            if drawn == OTHER {
                break;
            }
            sides[col] |= drawn;
            col += 1;
        }
        col
    }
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

    let (mut posts_passed, strokes) = (0, [Strokes::new(false), Strokes::new(true)]);
    for line in &lines {
        let among_posts = post_rows.get(posts_passed).is_some_and(|next| std::ptr::eq(next.text, line.text));
        posts_passed += usize::from(among_posts);
        drawing.read_line(line, posts_passed - 1, &strokes[usize::from(among_posts)])?;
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
    fn read_line(&mut self, line: &Line, row: usize, strokes: &Strokes) -> Result<()> {
        let (cols, pitch) = (self.sheet.cols, self.pitch);
        let sides = &mut self.walls[row * (cols + 1)..][..=cols];
        let (mut rest, mut col) = (line.text, 0);
        while !rest.is_empty() {
            let plain = strokes.read_walls(rest.as_bytes(), pitch, &mut sides[col.min(cols)..cols]);
            col += plain;
            // The next cell has a mark or a fault, or else it is the last.
            let mut marks = rest[plain * pitch..].chars();
            for (offset, mark) in marks.by_ref().take(pitch).enumerate() {
                let table = if offset == 0 { &strokes.at_posts } else { &strokes.between };
                let (stroke, x) = (table.get(mark as usize).copied().unwrap_or(OTHER), col * pitch + offset);
                let here = |why: Error| why.at(line.number, self.indent + x + 1);
                if stroke != OTHER && x <= cols * pitch {
                    sides[col] |= stroke;
                } else if offset > 0 && col < cols && !strokes.among_posts && mark != '|' {
                    let mark = IN_CELLS.require(mark).map_err(here)?;
                    if mark != Mark::Floor(1) {
                        self.sheet.put(row, col, mark, line.number).map_err(here)?;
                    }
                } else if mark != ' ' {
                    return Err(here(out_of_place(mark, pitch)));
                }
            }
            (rest, col) = (marks.as_str(), col + 1);
        }
        // A row of cells may end in a gap of the outer wall; a row of posts may not.
        if strokes.among_posts {
            for side in &mut sides[(line.text.len() - 1) / pitch..cols] {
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
            grid.add_walls(row, &walls[row * (cols + 1)..]);
        }
        Ok(("labyrinth", board))
    }
}

/// Characters from one post to the next: the commonest gap, unless a smaller one fits every post, as where straight
/// walls leave their posts out. One crooked row is then reported, not believed.
fn pitch(post_rows: &[Line]) -> Option<usize> {
    /// Enough to judge by.
    const MOST_GAPS: usize = 20_000;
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
