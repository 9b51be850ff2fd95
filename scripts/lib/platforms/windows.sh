# shellcheck shell=bash
# Links the Windows programs with MinGW, and runs the tests of every crate and the shell under Wine.

target=x86_64-pc-windows-gnu

need_rust
apt_install "to build for Windows and run the result" \
  build-essential gcc-mingw-w64-x86-64-win32 wine wine64
add_target $target || fail "Install Rust's standard library for $target."

export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
# Without the overrides, Wine offers to download .NET and a browser, and adds menus to the desktop.
export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Tauri puts WebView2's loader beside the app, and the shell's tests are linked to it too.
export WINEPATH=$TARGET/$target/debug
mkdir -p "$WINEPREFIX"
trap 'wineserver --wait' EXIT
wineboot --init

library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$library" ] ||
  x86_64-w64-mingw32-gcc -shared -o "$library" "$FOLDER/windows-random.c" -ladvapi32

crates=(--locked --target "$target" --workspace "${NOT_NATIVE[@]}")
# With --tests, Cargo picks the same features as for `cargo test`, and compiles each crate once.
cargo build "${crates[@]}" --bins --tests
cargo test "${crates[@]}" --no-fail-fast
