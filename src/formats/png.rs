//! PNG files. They are decoded here in a page too, since a browser shows what it can of a damaged one and says nothing.

use std::io::Cursor;

use png::{Decoder, Transformations};

use super::hints::Hints;
use super::reading::Reading;
use crate::error::{Error, Result};
use crate::limits;

pub(super) fn recognise(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub(super) fn read(bytes: &[u8], hints: &Hints) -> Result<Reading> {
    let damaged = |why: png::DecodingError| Error::new(format!("the PNG picture is damaged: {why}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    limits::check_picture(width as usize, height as usize)?;
    let mut decoder = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    let frame = decoder.next_frame(&mut pixels).map_err(damaged)?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    super::grid::pixels::read(frame.width as usize, &pixels, hints)
}
