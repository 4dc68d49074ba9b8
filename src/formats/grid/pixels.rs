//! Black-and-white pictures in which a cell is one pixel, or a regular block of pixels.

use super::Sheet;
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
    let (mut dark, mut greys) = (Vec::with_capacity(pixels.len()), 0);
    for pixel in pixels {
        let brightness = brightness(pixel);
        dark.push(brightness < 128);
        greys += usize::from((80..176).contains(&brightness));
    }
    if greys * 5 > pixels.len() {
        return Err(Error::new("the picture is not black and white"));
    }
    let is_dark = |x: usize, y: usize| dark[y * width + x];

    let across = edges(width, &|x| (0..height).any(|y| is_dark(x, y) != is_dark(x - 1, y)));
    let down = edges(height, &|y| (0..width).any(|x| is_dark(x, y) != is_dark(x, y - 1)));
    let cropped = inside_margin(&across, &down, &is_dark);
    if cropped.is_some() {
        reader.note("the white margin round the picture was left out");
    }
    let (across, down) = cropped.unwrap_or((&across, &down));
    let (wall, passage) = block_sizes(across, down);
    let (xs, ys) = (samples(across, wall, passage), samples(down, wall, passage));
    reader.notes.push(match (wall, passage) {
        (1, 1) => "each pixel was read as a cell".into(),
        _ if wall == passage => format!("each block of {wall} × {wall} pixels was read as a cell"),
        _ => format!("walls were read as {wall} pixels wide, and passages as {passage}"),
    });

    let mut sheet = Sheet::new(ys.len(), xs.len(), true)?;
    for (row, &y) in ys.iter().enumerate() {
        for (col, &x) in xs.iter().enumerate() {
            sheet.costs[row * xs.len() + col] = (!is_dark(x, y)).into();
        }
    }
    Ok(sheet.into_blocks(reader))
}

/// Where the picture changes along one axis, with its two ends.
fn edges(length: usize, changes: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut edges = Vec::new();
    for at in 0..length {
        if at == 0 || changes(at) {
            edges.push(at);
        }
    }
    edges.push(length);
    edges
}

/// The edges inside a margin. White on all four sides of an outer wall is a margin, not a way round the maze.
fn inside_margin<'a>(
    across: &'a [usize],
    down: &'a [usize],
    is_dark: &dyn Fn(usize, usize) -> bool,
) -> Option<(&'a [usize], &'a [usize])> {
    let (&[0, left, .., right, width], &[0, top, .., bottom, height]) = (across, down) else { return None };
    let dark_in_ring = |left, right, top, bottom| {
        let mut dark = 0;
        for x in left..right {
            dark += usize::from(is_dark(x, top)) + usize::from(is_dark(x, bottom - 1));
        }
        for y in top..bottom {
            dark += usize::from(is_dark(left, y)) + usize::from(is_dark(right - 1, y));
        }
        dark
    };
    let wall_length = 2 * (right - left + bottom - top);
    let is_margin =
        dark_in_ring(0, width, 0, height) == 0 && dark_in_ring(left, right, top, bottom) * 10 > wall_length * 7;
    is_margin.then(|| (&across[1..across.len() - 1], &down[1..down.len() - 1]))
}

/// The widths of a wall and of a passage. They are the same unless the maze is drawn in thin lines.
fn block_sizes(across: &[usize], down: &[usize]) -> (usize, usize) {
    if let [first, second, third, _, _, _, ..] = *across {
        let (wall, period) = (second - first, third - first);
        let keeps_time = |edges: &[usize]| edges.iter().all(|edge| [0, wall].contains(&((edge - edges[0]) % period)));
        if period > 2 * wall && down.len() > 5 && keeps_time(across) && keeps_time(down) {
            return (wall, period - wall);
        }
    }
    let unit = |edges: &[usize]| edges.iter().fold(0, |unit, edge| greatest_common_divisor(unit, edge - edges[0]));
    let block = greatest_common_divisor(unit(across), unit(down));
    (block, block)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// One pixel from each wall and each passage in turn.
fn samples(edges: &[usize], wall: usize, passage: usize) -> Vec<usize> {
    let (mut samples, mut at) = (Vec::new(), edges[0]);
    while at < edges[edges.len() - 1] {
        samples.push(at);
        at += if samples.len() % 2 == 1 { wall } else { passage };
    }
    samples
}
