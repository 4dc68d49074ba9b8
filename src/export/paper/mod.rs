//! Worksheets and handouts. A `sheet` says what is on the paper; `html` and `latex` only set it.

mod handout;
pub(super) mod html;
pub(super) mod latex;
mod room;
mod sheet;
