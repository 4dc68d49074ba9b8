//! The cells of a picture, as a block maze.

use super::Sheet;
use crate::error::{Alternative, Error, ErrorKind, Result};
use crate::formats::hints::Hints;
use crate::formats::notes::Notes;
use crate::formats::picture;
use crate::formats::reading::Reading;

/// From the red, green, blue and alpha of each pixel.
pub fn read(width: usize, rgba: &[u8], hints: &Hints) -> Result<Reading> {
    let mut notes = Notes::default();
    let swap = || Alternative::new("read light as wall and dark as floor", "open", "1");
    let cells = if hints.ones_are_open == Some(true) {
        let negative = rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, alpha]| [!red, !green, !blue, alpha]);
        picture::read(width, &negative.collect::<Vec<u8>>(), &mut notes.lines)?
    } else {
        let may_swap = |why: Error| why.kind() != ErrorKind::TooLarge && hints.ones_are_open.is_none();
        picture::read(width, rgba, &mut notes.lines).map_err(|why| why.clone().suggesting(may_swap(why).then(swap)))?
    };
    if hints.ones_are_open.is_none() {
        notes.assume("dark was read as wall", vec![swap()]);
    }
    let mut sheet = Sheet::new(cells.rows, cells.cols, true)?;
    sheet.costs = cells.open.into_iter().map(u8::from).collect();
    let board = sheet.into_blocks(&mut notes.lines);
    Ok(notes.beside(Reading::new("picture", board)))
}
