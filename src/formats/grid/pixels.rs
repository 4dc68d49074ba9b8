//! The cells of a picture, as a block maze.

use super::Sheet;
use crate::error::Result;
use crate::formats::picture;
use crate::formats::reading::Reading;

/// From the red, green, blue and alpha of each pixel.
pub fn read(width: usize, rgba: &[u8]) -> Result<Reading> {
    let mut notes = Vec::new();
    let cells = picture::read(width, rgba, &mut notes)?;
    let mut sheet = Sheet::new(cells.rows, cells.cols, true)?;
    sheet.costs = cells.open.into_iter().map(u8::from).collect();
    let board = sheet.into_blocks(&mut notes);
    Ok(Reading { notes, ..Reading::new("picture", board) })
}
