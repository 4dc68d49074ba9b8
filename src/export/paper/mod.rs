//! Worksheets and handouts. A `sheet` and its `key` say what is on the paper; `html` and `latex` only set them.

mod handout;
pub(super) mod html;
mod key;
pub(super) mod latex;
mod room;
mod sheet;
