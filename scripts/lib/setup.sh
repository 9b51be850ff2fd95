# shellcheck shell=bash
# What the scripts need from the machine. On Debian and Ubuntu each `need_` function installs what
# is missing; elsewhere it says what to install. Sourcing this moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TARGET=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
# Where tools go that the system does not package.
TOOLS=$TARGET/tools

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@" && exit 1; }
# Prints the comment at the top of the running script.
usage() { sed -n '2,/^set /s/^# \{0,1\}//p' "scripts/${0##*/}"; }
has() { command -v "$1" >/dev/null; }
has_apt() { has apt-get && [ -f /etc/debian_version ]; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the Debian packages that are missing. "a|b" is one package that has had two names.
# Usage: apt_install REASON PACKAGE...
apt_install() {
  local reason=$1 wanted name missing=() names=()
  shift
  for wanted in "$@"; do
    # shellcheck disable=SC2086
    [[ $(dpkg-query -W -f '${Status}' ${wanted//|/ } 2>/dev/null) == *"ok installed"* ]] ||
      missing+=("$wanted")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || has sudo ||
    fail "Packages are missing $reason, and there is no sudo. As root, run:" \
      "apt-get install ${missing[*]%%|*}"

  say "Installing, $reason: ${missing[*]%%|*}"
  if [ -z "${apt_updated:-}" ]; then
    as_root apt-get update -qq || say "Some package lists could not be updated. Trying anyway."
    apt_updated=1
  fi
  for wanted in "${missing[@]}"; do
    for name in ${wanted//|/ }; do
      [[ $(apt-cache show "$name" 2>/dev/null) == *Version:* ]] && break
    done
    names+=("$name")
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "${names[@]}" >/dev/null ||
    fail "The packages could not be installed."
}

# Usage: need_programs REASON PROGRAM:PACKAGE...
need_programs() {
  local reason=$1 pair programs=() packages=()
  shift
  for pair in "$@"; do
    has "${pair%%:*}" || { programs+=("${pair%%:*}") && packages+=("${pair#*:}"); }
  done
  [ ${#programs[@]} -gt 0 ] || return 0
  has_apt || fail "Install these programs, $reason: ${programs[*]}"
  apt_install "$reason" "${packages[@]}"
}

# The oldest Rust that builds the project.
rust_version() { sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml; }

need_rust() {
  local found oldest
  has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  oldest=$(rust_version)
  has cargo || fail "Rust $oldest or later is needed. Get it from https://rustup.rs"
  found=$(rustc --version | cut -d ' ' -f 2)
  [ "$(printf '%s\n' "$oldest" "$found" | sort -V | sed -n 1p)" = "$oldest" ] ||
    fail "Rust $oldest or later is needed, and this is $found. Run: rustup update"
}

# Usage: need_rust_component SUBCOMMAND COMPONENT
need_rust_component() {
  cargo "$1" --version >/dev/null 2>&1 && return
  has rustup || fail "Install $2 for your Rust toolchain."
  say "Installing, to check the Rust code: $2"
  rustup component add "$2"
}

need_build_tools() {
  if has_apt; then
    apt_install "to compile the app and draw its window" \
      build-essential ca-certificates pkg-config libwebkit2gtk-4.1-dev librsvg2-dev libxdo-dev \
      fonts-dejavu-core
  elif [ "$(uname)" = Linux ]; then
    { has cc && pkg-config --exists webkit2gtk-4.1; } 2>/dev/null ||
      fail "Install a C compiler, pkg-config and the development files of WebKitGTK 4.1.
  Fedora:   sudo dnf install gcc pkgconf webkit2gtk4.1-devel librsvg2-devel libxdo-devel
  Arch:     sudo pacman -S base-devel webkit2gtk-4.1 librsvg xdotool
  openSUSE: sudo zypper install gcc pkgconf webkit2gtk3-devel librsvg-devel xdotool-devel"
  elif [ "$(uname)" = Darwin ]; then
    xcode-select -p >/dev/null 2>&1 || fail "Install Apple's compilers: xcode-select --install"
  fi
  need_rust
}

has_recent_node() { has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }

# Node 20 or later, and the packages of package-lock.json.
need_node() {
  PATH=$TOOLS/node/node_modules/.bin:$PATH
  need_programs "to run the page's checks and the packager" node:nodejs npm:npm
  if ! has_recent_node; then
    say "Installing Node 22 in $TOOLS, because the checks need 20 and this is $(node --version)."
    mkdir -p "$TOOLS/node"
    npm install --prefix "$TOOLS/node" --no-audit --no-fund --loglevel error node@22
    hash -r
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the npm packages of package-lock.json in node_modules."
    npm ci --no-audit --no-fund --loglevel error
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

need_chromium() {
  local reason="to test the page at phone sizes, with touch"
  if [ -n "${CHROMIUM:-}" ] || has google-chrome; then return; fi
  if has chromium && [[ $(command -v chromium) != /snap/* ]]; then return; fi
  if grep -qsi ubuntu /etc/os-release; then
    # Ubuntu's Chromium is a snap, which neither starts in a container nor sees the tests' files.
    [ -f "$TOOLS/chromium-installed" ] && return
    say "Installing Playwright's Chromium, $reason."
    npx playwright-core install --with-deps --only-shell chromium
    mkdir -p "$TOOLS" && touch "$TOOLS/chromium-installed"
  else
    need_programs "$reason" chromium:chromium
  fi
}

need_fonts() {
  if has_apt; then apt_install "to show every language" fonts-dejavu-core fonts-noto-cjk; fi
}

need_firefox() {
  has firefox || need_programs "to play the browser build in a second engine" firefox-esr:firefox-esr
}

need_desktop() {
  [ "$(uname)" = Linux ] || fail "The tests of the real window run only on Linux."
  need_programs "to drive the real window on a private display" \
    Xvfb:xvfb openbox:openbox xdotool:xdotool dbus-daemon:dbus dbus-send:dbus dbus-monitor:dbus \
    faketime:faketime 'WebKitWebDriver:webkitgtk-webdriver|webkit2gtk-driver'
}

need_orca() {
  local reason="to hear what a screen reader says"
  if has_apt; then
    apt_install "$reason" orca at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng procps locales
  fi
  need_programs "$reason" orca:orca speech-dispatcher:speech-dispatcher
}
