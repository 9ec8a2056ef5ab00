# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` fetches what is missing, or says what to install.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/astralida
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
CONDA_RUST=1.96.0

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "error: $*" >&2
  exit 1
}

# Only root may install system packages; nothing here asks for a password.
from_debian() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  echo "Installing $* from Debian's packages"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# from_conda FOLDER PACKAGE...: installs under $TOOLS/FOLDER, once, and puts it first on the PATH.
from_conda() {
  local prefix=$TOOLS/$1
  shift
  if [ ! -d "$prefix/bin" ]; then
    has micromamba || return 1
    echo "Installing $* from conda-forge"
    micromamba create -y -q -p "$prefix" -c conda-forge "$@" || return 1
  fi
  PATH=$prefix/bin:$PATH
}

at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

rust_is_ready() {
  has rustc && at_least "$(rustc --version | cut -d ' ' -f 2)" "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  has cc || from_debian build-essential ||
    give_up "install a C compiler: 'sudo apt-get install build-essential', or on macOS 'xcode-select --install'"
  rust_is_ready && return
  has rustup && rustup target add wasm32-unknown-unknown && rust_is_ready && return
  from_conda rust "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" && rust_is_ready && return
  give_up "install Rust $OLDEST_RUST or later with its wasm target: 'rustup update stable && rustup target add wasm32-unknown-unknown'"
}

build_release() {
  cargo build --locked --release --package astralida
  RELEASE_BINARY=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/release/astralida
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  rustup component add rustfmt clippy || give_up "install rustfmt and clippy"
}

node_is_ready() { has npm && at_least "$(node --version | tr -d v)" 20; }

need_node() {
  node_is_ready || from_conda node nodejs || from_debian nodejs npm || true
  node_is_ready || give_up "install Node.js 20 or later, with npm"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

browser_is_ready() {
  node --input-type=module -e "import { findChromium } from './end2end/harness/browser.js'; process.exit(findChromium({ notifications: true }) ? 0 : 1)"
}

need_browser() {
  browser_is_ready || from_debian chromium chromium-headless-shell fonts-dejavu-core || from_debian chromium || npx playwright-core install chromium || true
  browser_is_ready || give_up "install Chromium or Chrome ('sudo apt-get install chromium'), or name one in CHROMIUM"
}

firefox_is_ready() {
  node --input-type=module -e "import { findFirefox } from './end2end/harness/engines.js'; process.exit(findFirefox() ? 0 : 1)"
}

need_firefox() {
  firefox_is_ready || from_debian firefox-esr fonts-dejavu-core || true
  firefox_is_ready || give_up "install Firefox ('sudo apt-get install firefox-esr'), or name one in FIREFOX"
}

webkit_is_ready() { has WebKitWebDriver && has Xvfb; }

# WebKit's tests are skipped on other systems, which have no WebKitGTK.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  webkit_is_ready || from_debian webkit2gtk-driver xvfb fonts-dejavu-core || true
  webkit_is_ready || give_up "install WebKitGTK's driver and Xvfb: 'sudo apt-get install webkit2gtk-driver xvfb'"
}

epubcheck_is_ready() { has epubcheck && has java; }

need_epubcheck() {
  epubcheck_is_ready || from_debian epubcheck default-jre-headless || true
  epubcheck_is_ready || give_up "install EPUBCheck: 'sudo apt-get install epubcheck default-jre-headless', or on macOS 'brew install epubcheck'"
}

# Debian and Homebrew keep the server's programs off the PATH.
find_postgres() {
  local folder
  for folder in /usr/lib/postgresql/*/bin /opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin; do
    [ -x "$folder/initdb" ] && PATH=$folder:$PATH
  done
  has initdb && has pg_ctl
}

need_postgres() {
  find_postgres || { from_debian postgresql && find_postgres; } && return
  # Postgres will not run as root, and nobody else can read root's home.
  [ "$(id -u)" = 0 ] && local TOOLS=/opt/astralida-tools
  from_conda postgres postgresql ||
    give_up "install PostgreSQL: 'sudo apt-get install postgresql', or on macOS 'brew install postgresql'"
}

# Runs one of Postgres's programs as a user whom it accepts.
as_unprivileged() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$(command -v "$1")" "${@:2}"); else "$@"; fi
}

# Starts a Postgres that lives until the script ends, and exports its URL as ASTRALIDA_TEST_POSTGRES.
start_postgres() {
  [ -n "${ASTRALIDA_TEST_POSTGRES:-}" ] && return
  local port
  POSTGRES_FOLDER=$(mktemp -d /tmp/astralida-postgres.XXXXXX)
  trap 'as_unprivileged pg_ctl -D "$POSTGRES_FOLDER/data" -m immediate stop >/dev/null; rm -rf "$POSTGRES_FOLDER"' EXIT
  [ "$(id -u)" = 0 ] && chown nobody "$POSTGRES_FOLDER"
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
  as_unprivileged initdb -D "$POSTGRES_FOLDER/data" -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
  as_unprivileged pg_ctl -D "$POSTGRES_FOLDER/data" -l "$POSTGRES_FOLDER/log" -w start \
    -o "-h 127.0.0.1 -p $port -k $POSTGRES_FOLDER -c max_connections=300 $*" >/dev/null
  export ASTRALIDA_TEST_POSTGRES=postgres://postgres@127.0.0.1:$port/postgres
}
