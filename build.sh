#!/usr/bin/env bash
# Builds, serves and tests mazetrace. Needs Rust and Node, and installs the rest. Runs in bash 3.2 (macOS) too.
set -euo pipefail
cd "$(dirname "$0")"

WASM_TARGET=wasm32-unknown-unknown
WASM_PACK_VERSION=0.15.1
CONDA_RUST_VERSION=1.96.0
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/mazetrace"
PATH="$PWD/node_modules/.bin:$PATH"

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  (none)        build the site into www/dist
  serve [PORT]  build it, and serve it to this machine alone
  test          check formatting, lints and types; run the Rust and browser tests
  bench         measure speed against peers and baselines; `bench native|browser [SECTION...]` runs a part
  wasm          build only the wasm, quickly and unoptimised; `node www/build.mjs` then bundles it

Tools are kept in ${XDG_CACHE_HOME:-~/.cache}/mazetrace. CHROMIUM and FIREFOX name the browsers for the tests.
END
}

say() { printf '==> %s\n' "$*"; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

need_rust() {
  have cargo || fail "Rust is missing: install it from https://rustup.rs"
}

need_wasm_target() {
  [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ] && return
  local conda_rust="$CACHE/rust-$CONDA_RUST_VERSION"
  if [ ! -d "$conda_rust/lib/rustlib/$WASM_TARGET" ]; then
    say "Adding Rust's $WASM_TARGET target"
    have rustup && rustup target add $WASM_TARGET && return
    have micromamba || fail "Rust cannot build wasm yet: run 'rustup target add $WASM_TARGET', or install your system's package of that target"
    say "Installing Rust $CONDA_RUST_VERSION with that target from conda-forge, into $conda_rust"
    micromamba create --yes --quiet --prefix "$conda_rust" --override-channels --channel conda-forge \
      "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION"
  fi
  PATH="$conda_rust/bin:$PATH"
}

# need_tool CRATE VERSION PROGRAM [FLAG...] puts that version of PROGRAM on the PATH.
need_tool() {
  local crate=$1 version=$2 program=$3
  local home="$CACHE/$crate-$version"
  shift 3
  PATH="$home/bin:$PATH"
  [ "$("$program" --version 2>/dev/null)" = "$program $version" ] && return
  say "Installing $crate $version into $home (once; it takes a few minutes)"
  # A debug build is ready in less than half the time, and does the same work.
  cargo install --debug --root "$home" --version "$version" --bin "$program" "$@" "$crate"
  # An empty stamp stops wasm-pack from asking the network for a newer version.
  [ "$program" != wasm-pack ] || : >"$home/bin/wasm-pack.stamp"
}

need_wasm_tools() {
  need_rust
  need_wasm_target
  need_tool wasm-pack $WASM_PACK_VERSION wasm-pack --locked
  # The program must be of the very version of the library.
  local bindgen_version
  bindgen_version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  need_tool wasm-bindgen-cli "$bindgen_version" wasm-bindgen --no-default-features
}

need_npm_packages() {
  have node && have npm || fail "Node is missing: install version 20 or later from https://nodejs.org"
  [ "$(node -p 'parseInt(process.versions.node) >= 20')" = true ] || fail "Node $(node --version) is too old: install version 20 or later"
  [ -f node_modules/.package-lock.json ] && [ ! package-lock.json -nt node_modules/.package-lock.json ] && return
  say "Installing the npm packages"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy"
  have rustup && rustup component add rustfmt clippy || fail "rustfmt or clippy is missing: install your system's packages of them"
}

have_browser() {
  node --input-type=module --eval "
    import { existsSync } from 'node:fs';
    import { chromium } from 'playwright-core';
    import { systemChromium } from './tests/browser/support.js';
    process.exit(existsSync(systemChromium() ?? chromium.executablePath()) ? 0 : 1);"
}

need_browser() {
  have_browser && return
  [ -z "${CHROMIUM:-}" ] || fail "CHROMIUM is set to $CHROMIUM, and there is no such file"
  say "Installing Chromium for the browser tests"
  if have apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium && have_browser && return
  fi
  playwright install chromium ||
    fail "the browser tests need Chromium or Chrome: install one (say 'sudo apt install chromium'), or set CHROMIUM to its path"
}

have_firefox() {
  node --input-type=module --eval "
    import { existsSync } from 'node:fs';
    import { systemFirefox } from './tests/browser/support.js';
    process.exit(existsSync(systemFirefox() ?? '') ? 0 : 1);"
}

need_firefox() {
  have_firefox && return
  [ -z "${FIREFOX:-}" ] || fail "FIREFOX is set to $FIREFOX, and there is no such file"
  if have apt-get && [ "$(id -u)" = 0 ]; then
    say "Installing Firefox for the browser tests"
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr && have_firefox && return
  fi
  fail "the browser tests need Firefox: install it (say 'sudo apt install firefox-esr'), or set FIREFOX to its path"
}

# want WHAT PACKAGE... installs them if it can. If not, the tests that need them are skipped, and say so.
want() {
  local what=$1
  shift
  if have apt-get && [ "$(id -u)" = 0 ]; then
    say "Installing $what for the tests"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  else
    say "Some tests need $what, and will be skipped. On Debian: sudo apt install $*"
  fi
}

want_webkit_and_markdown() {
  have WebKitWebDriver && have xvfb-run && have markdown_py && return
  want "WebKitGTK and Python-Markdown" webkit2gtk-driver xvfb xauth python3-markdown
}

want_latex() {
  have pdflatex && kpsewhich tikz.sty >/dev/null && return
  want "pdflatex with TikZ" texlive-latex-base texlive-pictures
}

# pack_wasm --dev|--release FOLDER [CARGO FLAG...]
pack_wasm() {
  local profile=$1 folder=$2
  shift 2
  # It is optimised for size, since every lecture page downloads it, and it does not tell where it was built.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_TARGET_DIR="$PWD/target/$folder" \
    CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" \
    wasm-pack --log-level warn build www/wasm "$profile" --target web --mode no-install --no-pack \
    --out-dir "../$folder" --out-name mazetrace -- --locked "$@"
}

# build_wasm --dev|--release
build_wasm() {
  need_wasm_tools
  say "Building the wasm into www/pkg, without the lab into www/pkg-lean, and the player alone into www/pkg-player"
  pack_wasm "$1" pkg --features lab &
  pack_wasm "$1" pkg-lean --features full
  pack_wasm "$1" pkg-player
  wait $!
}

build_site() {
  need_npm_packages # wasm-opt is among them
  build_wasm --release
  say "Bundling the site into www/dist"
  rm -rf www/dist
  node www/build.mjs
  say "Checking types, and declaring them"
  tsc --noEmit false --declaration --emitDeclarationOnly --rootDir www --outDir www/dist/module/types
  cp www/pkg/mazetrace.d.ts www/dist/module/types/pkg/
  # Node's own resolution, which a user's compiler may follow, wants each import to name its file.
  node www/name-imports.mjs www/dist/module/types
}

run_tests() {
  need_npm_packages
  need_wasm_tools
  need_linters
  need_browser
  need_firefox
  want_webkit_and_markdown
  want_latex
  say "Checking formatting and lints"
  cargo fmt --check
  biome ci --error-on-warnings
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --lib --no-default-features --features lab --target $WASM_TARGET -- -D warnings
  say "Running the Rust tests"
  cargo build --locked # the browser tests compare the page with the command line
  cargo test --locked
  build_site
  say "Running the front end's unit tests"
  node --test tests/unit/*.test.js
  say "Running the browser tests"
  playwright test --config tests/browser
  say "All passed"
}

run_benchmarks() {
  case "${1:-}" in
    '') run_benchmarks native; run_benchmarks browser ;;
    native) need_rust; shift; cargo bench --locked --no-default-features --bench ratios -- "$@" ;;
    browser) build_site; need_browser; shift; node benches/browser/main.js "$@" ;;
    *) fail "bench takes 'native' or 'browser' first, not '$1'" ;;
  esac
}

case "${1:-}" in
  '') build_site ;;
  serve) build_site; shift; exec node www/serve.mjs "$@" ;;
  test) run_tests ;;
  bench) shift; run_benchmarks "$@" ;;
  wasm) build_wasm --dev ;;
  help | -h | --help) usage ;;
  *) printf 'build.sh: unknown command "%s"\n\n' "$1" >&2; usage >&2; exit 2 ;;
esac
