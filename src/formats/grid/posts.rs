//! Labyrinths drawn with posts and walls, with cells of any width and height:
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+   +
//! | G   3 |
//! +---+---+
//! ```

use super::legend::{IN_CELLS, Legend};
use super::{Sheet, common_indent};
use crate::board::{Board, Side, Walls};
use crate::error::{Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::file::File;
use crate::formats::marks::Mark;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;

pub const READER: Reader = Reader { name: Some("labyrinth"), title: "labyrinth", fit, read };

const POSTS: [char; 3] = ['+', 'o', 'O'];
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
        let drawn = |cell: &[u8]| {
            cell[1..]
                .iter()
                .fold(self.at_posts[usize::from(cell[0])], |all, &byte| all | self.between[usize::from(byte)])
        };
        let plain = text.chunks_exact(pitch).map(drawn).take_while(|&drawn| drawn != OTHER);
        sides.iter_mut().zip(plain).map(|(side, drawn)| *side |= drawn).count()
    }
}

/// A row of posts, though it may have a stray character in it.
fn has_posts(line: &str) -> bool {
    line.trim_start().starts_with(POSTS) && !line.contains('|')
}

/// A legend that gives a post or a wall a meaning makes it a cell of a block maze.
fn fit(source: &Source) -> Fit {
    let is_drawn = |line: &&str| {
        line.contains('-') && line.trim().chars().all(|c| "+oO- ".contains(c)) && line.matches(POSTS).count() > 1
    };
    let rows = &source.picture().rows;
    let has_own_legend = source.hints.legend.0.iter().any(|&(c, _)| "+-|".contains(c));
    Fit::Certain
        .when(rows.first().is_some_and(|first| has_posts(first)) && rows.iter().any(is_drawn) && !has_own_legend)
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let picture = source.picture();
    let lines: Vec<_> = picture.rows.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    if let Some(end) = [lines.first(), lines.last()].into_iter().flatten().find(|end| !has_posts(end)) {
        return Err(attempt.fault(end, "a labyrinth must begin and end with a row of posts, such as +---+---+"));
    }
    let indent = common_indent(&lines);
    let lines: Vec<_> = lines.iter().map(|line| line[indent..].trim_end()).collect();
    if let Some(pair) = lines
        .windows(2)
        .find(|pair| has_posts(pair[0]) && has_posts(pair[1]) && pair.iter().all(|line| !line.contains(' ')))
    {
        return Err(attempt.fault(pair[1], "a second labyrinth seems to begin here: give one at a time"));
    }
    let post_rows: Vec<_> = lines.iter().copied().filter(|line| has_posts(line)).collect();
    let width = post_rows.iter().map(|line| line.chars().count()).max().unwrap_or(1);
    let pitch = pitch(&post_rows)
        .ok_or_else(|| Error::new("a labyrinth needs posts with walls between them, such as +---+"))?;
    let (rows, cols) = (post_rows.len() - 1, (width - 1).div_ceil(pitch));
    let sheet = Sheet::new(rows, cols, true)?;
    let legend = IN_CELLS.with(&source.hints.legend);
    let mut drawing = Drawing { sheet, walls: vec![0; (rows + 1) * (cols + 1)], pitch, legend, file: source.file };

    let (mut posts_passed, strokes) = (0, [Strokes::new(false), Strokes::new(true)]);
    for line in lines {
        let among_posts = post_rows.get(posts_passed).is_some_and(|&next| std::ptr::eq(next, line));
        posts_passed += usize::from(among_posts);
        drawing.read_line(line, posts_passed - 1, &strokes[usize::from(among_posts)])?;
    }
    attempt.note_lines(
        post_rows.into_iter().filter(|line| line.len() <= cols * pitch),
        "was padded with walls to the longest row",
    );
    let board = drawing.finish(&mut attempt.notes.lines)?;
    picture.account(&board, attempt)?;
    Ok(board)
}

struct Drawing<'a> {
    sheet: Sheet,
    /// The walls above and to the left of each cell, with a row and a column more for the far borders.
    walls: Vec<u8>,
    legend: Legend<'a>,
    file: File<'a>,
    /// Characters from one post to the next.
    pitch: usize,
}

impl Drawing<'_> {
    fn read_line(&mut self, line: &str, row: usize, strokes: &Strokes) -> Result<()> {
        let (cols, pitch) = (self.sheet.cols, self.pitch);
        let sides = &mut self.walls[row * (cols + 1)..][..=cols];
        let (mut rest, mut col) = (line, 0);
        while !rest.is_empty() {
            let plain = strokes.read_walls(rest.as_bytes(), pitch, &mut sides[col.min(cols)..cols]);
            col += plain;
            // The next cell has a mark or a fault, or else it is the last.
            let mut marks = rest[plain * pitch..].chars();
            for (offset, mark) in marks.by_ref().take(pitch).enumerate() {
                let table = if offset == 0 { &strokes.at_posts } else { &strokes.between };
                let (stroke, x) = (table.get(mark as usize).copied().unwrap_or(OTHER), col * pitch + offset);
                let here =
                    |why| self.file.point_at(&line[line.char_indices().nth(x).map_or(0, |(byte, _)| byte)..], why);
                if stroke != OTHER && x <= cols * pitch {
                    sides[col] |= stroke;
                } else if offset > 0 && col < cols && !strokes.among_posts && mark != '|' {
                    let mark = self.legend.require(mark).map_err(here)?;
                    if mark != Mark::Floor(1) {
                        self.sheet.put(row, col, mark).map_err(here)?;
                    }
                } else if mark != ' ' {
                    return Err(here(out_of_place(mark, pitch)));
                }
            }
            (rest, col) = (marks.as_str(), col + 1);
        }
        // A row of cells may end in a gap of the outer wall; a row of posts may not.
        if strokes.among_posts {
            for side in &mut sides[(line.len() - 1) / pitch..cols] {
                *side |= UP;
            }
        }
        Ok(())
    }

    fn finish(self, notes: &mut Vec<String>) -> Result<Board> {
        let Self { mut sheet, walls, .. } = self;
        let (rows, cols) = (sheet.rows, sheet.cols);
        let lacks = |row: usize, col: usize, side: u8| walls[row * (cols + 1) + col] & side == 0;
        let gaps = sheet.gaps(&|row, col| {
            row == 0 && lacks(0, col, UP)
                || row + 1 == rows && lacks(rows, col, UP)
                || col == 0 && lacks(row, 0, LEFT)
                || col + 1 == cols && lacks(row, cols, LEFT)
        });
        sheet.enter_by(&gaps, notes);
        let mut board = sheet.into_board(Walls::Thin);
        let grid = board.grid_mut()?;
        for row in 0..rows {
            grid.add_walls(row, &walls[row * (cols + 1)..]);
        }
        Ok(board)
    }
}

/// Characters from one post to the next: the commonest gap, unless a smaller one fits every post, as where straight
/// walls leave their posts out. One crooked row is then reported, not believed.
fn pitch(post_rows: &[&str]) -> Option<usize> {
    /// Enough to judge by.
    const MOST_GAPS: usize = 20_000;
    // How many gaps there are of each length.
    let (mut counts, mut all) = (Vec::<usize>::new(), 0);
    for line in post_rows {
        let mut rest = line.trim_start();
        while all < MOST_GAPS {
            let Some(gap) = rest[1..].find(POSTS).map(|before| before + 1) else { break };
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
