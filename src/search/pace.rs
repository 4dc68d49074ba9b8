//! Lets a long search run a little at a time, so that a page can show its progress and cancel it.
//!
//! A search is an `async fn` only so that it can be put down and picked up again. It waits for nothing.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How far a search had got when it last paused.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub steps: u32,
    /// From 0 to 1, of the most that it could have to do.
    pub share: f64,
}

/// Where a search says how far it has got, if anyone asks.
pub(crate) type Watch<'a> = Option<&'a Cell<Progress>>;

/// Gives control back, once, to whoever called [`resume`].
pub(super) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Goes on until the next pause, or else gives the result.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub(crate) fn complete<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

/// Keeps a loop a function of its own. A browser compiles four small functions a fifth better than one large one.
#[cfg(target_arch = "wasm32")]
pub(super) fn apart<'a, T>(work: impl Future<Output = T> + 'a) -> Pin<Box<dyn Future<Output = T> + 'a>> {
    std::hint::black_box(Box::pin(work))
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) use std::convert::identity as apart;
