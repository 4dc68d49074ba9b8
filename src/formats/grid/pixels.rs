//! Black-and-white pictures in which a cell is one pixel, or a regular block of pixels.

use super::{Mark, Sheet};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::formats::hints::Reader;
use crate::limits;

pub fn read(width: usize, rgba: &[u8], reader: &mut Reader) -> Result<Board> {
    let pixels = rgba.as_chunks::<4>().0;
    let height = pixels.len() / width.max(1);
    limits::check_picture(width, height)?;
    // A pixel counts by its brightest colour, over white, so a coloured start or route is floor.
    let brightness = |&[red, green, blue, alpha]: &[u8; 4]| {
        255 - usize::from(255 - red.max(green).max(blue)) * usize::from(alpha) / 255
    };
    if pixels.iter().filter(|pixel| (80..176).contains(&brightness(pixel))).count() * 5 > pixels.len() {
        return Err(Error::new("the picture is not black and white"));
    }
    let dark: Vec<bool> = pixels.iter().map(|pixel| brightness(pixel) < 128).collect();
    let is_dark = |x: usize, y: usize| dark[y * width + x];

    let mut across = edges(width, |x| (0..height).any(|y| is_dark(x, y) != is_dark(x - 1, y)));
    let mut down = edges(height, |y| (0..width).any(|x| is_dark(x, y) != is_dark(x, y - 1)));
    if crop_margin(&mut across, &mut down, &is_dark) {
        reader.notes.push("the white margin round the picture was left out".into());
    }
    let (wall, passage) = block_sizes(&across, &down);
    let [xs, ys] = [&across, &down].map(|edges| samples(edges, wall, passage));
    reader.notes.push(match (wall, passage) {
        (1, 1) => "each pixel was read as a cell".into(),
        _ if wall == passage => format!("each block of {wall} × {wall} pixels was read as a cell"),
        _ => format!("walls were read as {wall} pixels wide, and passages as {passage}"),
    });

    let mut sheet = Sheet::new(ys.len(), xs.len(), true)?;
    for (row, &y) in ys.iter().enumerate() {
        for (col, _) in xs.iter().enumerate().filter(|&(_, &x)| is_dark(x, y)) {
            sheet.put(row, col, Mark::Wall, 0)?;
        }
    }
    Ok(sheet.into_blocks(reader))
}

/// Where the picture changes along one axis, with its two ends.
fn edges(length: usize, changes: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..=length).filter(|&at| at == 0 || at == length || changes(at)).collect()
}

/// White on all four sides of an outer wall is a margin, not a way round the maze.
fn crop_margin(across: &mut Vec<usize>, down: &mut Vec<usize>, is_dark: &impl Fn(usize, usize) -> bool) -> bool {
    let ([0, left, .., right, width], [0, top, .., bottom, height]) = (&across[..], &down[..]) else { return false };
    let dark_share = |[left, right, top, bottom]: [usize; 4]| {
        let rows = (left..right).flat_map(|x| [(x, top), (x, bottom - 1)]);
        let ring = rows.chain((top..bottom).flat_map(|y| [(left, y), (right - 1, y)]));
        ring.clone().filter(|&(x, y)| is_dark(x, y)).count() as f64 / ring.count() as f64
    };
    let is_margin = dark_share([0, *width, 0, *height]) == 0.0 && dark_share([*left, *right, *top, *bottom]) > 0.7;
    if is_margin {
        for edges in [across, down] {
            edges.pop();
            edges.remove(0);
        }
    }
    is_margin
}

/// The widths of a wall and of a passage. They are the same unless the maze is drawn in thin lines.
fn block_sizes(across: &[usize], down: &[usize]) -> (usize, usize) {
    let offsets = || [across, down].into_iter().flat_map(|edges| edges.iter().map(|edge| edge - edges[0]));
    let block = offsets().fold(0, greatest_common_divisor);
    if let [first, second, third, _, _, _, ..] = *across {
        let (wall, period) = (second - first, third - first);
        if period > 2 * wall && down.len() > 5 && offsets().all(|offset| [0, wall].contains(&(offset % period))) {
            return (wall, period - wall);
        }
    }
    (block, block)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// One pixel from each wall and each passage in turn.
fn samples(edges: &[usize], wall: usize, passage: usize) -> Vec<usize> {
    let end = edges[edges.len() - 1];
    (edges[0]..end).step_by(wall + passage).flat_map(|at| [at, at + wall]).filter(|&at| at < end).collect()
}
