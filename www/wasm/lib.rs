//! The JavaScript interface is in `src/wasm/`. This only links it.

use mazetrace as _;
