//! Long work, a slice at a time.

use js_sys::Date;

use crate::error::Result;

/// Calls `advance`, at least once, until it says that nothing is left or the time is up. True if nothing is left.
pub(super) fn run_for(milliseconds: f64, advance: &mut dyn FnMut() -> Result<bool>) -> Result<bool> {
    let end = Date::now() + milliseconds;
    while advance()? {
        if Date::now() >= end {
            return Ok(false);
        }
    }
    Ok(true)
}
