# shellcheck shell=bash
# The part of scripts/package that makes the packages for Linux.

# Writes standard input to a file of the Linux packages, under /usr.
stage() { install -D -m "${2:-644}" /dev/stdin "$STAGE/usr/$1"; }

stage_appstream_data() {
  local name=org.lightsout.game.metainfo.xml version day
  local addresses='/<screenshots>/,/<\/screenshots>/d; /@HOMEPAGE@/d'
  local validate=(appstreamcli validate --no-net "$STAGE/usr/share/metainfo/$name")
  version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
  day=$(git log -1 --format=%cs 2>/dev/null || date +%F)
  # Only a hosted build knows where the project is on the web.
  [ -z "${GITHUB_REPOSITORY:-}" ] ||
    addresses="s|@HOMEPAGE@|$GITHUB_SERVER_URL/$GITHUB_REPOSITORY|; s/@COMMIT@/$GITHUB_SHA/"
  sed "s/@VERSION@/$version/; s/@DATE@/$day/; $addresses" "packaging/linux/$name" |
    stage "share/metainfo/$name"
  # Newer validators want to be told that it may be missing, and older ones refuse to be told.
  "${validate[@]}" --override url-homepage-missing=info >/dev/null 2>&1 || "${validate[@]}"
}

# What every kind of package says about the app.
stage_descriptions() {
  need_programs "to validate the desktop entry and the AppStream data" \
    desktop-file-validate:desktop-file-utils appstreamcli:appstream
  stage share/icons/hicolor/scalable/apps/lights-out.svg <icons/icon.svg
  stage share/doc/lights-out/copyright <LICENSE
  stage share/doc/lights-out/THIRD-PARTY-NOTICES.txt <"$NOTICES"
  stage_appstream_data
  desktop-file-validate packaging/linux/lights-out.desktop
}

stage_command_line() {
  local cli=$TARGET/release/lights-out-cli
  stage bin/lights-out-cli 755 <"$cli"
  "$cli" manual | gzip -9n | stage share/man/man1/lights-out-cli.1.gz
  "$cli" completions bash | stage share/bash-completion/completions/lights-out-cli
  "$cli" completions fish | stage share/fish/vendor_completions.d/lights-out-cli.fish
  # Debian's zsh reads the first of these folders, and Fedora's the second.
  "$cli" completions zsh | stage share/zsh/vendor-completions/_lights-out-cli
  "$cli" completions zsh | stage share/zsh/site-functions/_lights-out-cli
}

# An AppImage sounds only through the GStreamer plugins that it carries. Left to itself, the bundler
# would take every one on the machine, with their codecs. These few play the page's tones.
stage_sound_plugins() {
  local system plugin
  need_programs "to bundle GStreamer" file:file patchelf:patchelf
  system=$(pkg-config --variable=libdir webkit2gtk-4.1)/gstreamer-1.0
  export GSTREAMER_PLUGINS_DIR=$PWD/$STAGE/gstreamer
  mkdir "$GSTREAMER_PLUGINS_DIR"
  for plugin in app audioconvert audioresample autodetect coreelements interleave pulseaudio; do
    cp "$system/libgst$plugin.so" "$GSTREAMER_PLUGINS_DIR"
  done
}

# Prints, as Tauri settings, the libraries that the two programs were really linked against.
linux_dependencies() {
  local programs=("$TARGET/release/lights-out" "$TARGET/release/lights-out-cli") deb='' rpm
  if has_apt; then
    # dpkg-shlibdeps works only beside a debian/control, even an empty one.
    mkdir -p "$STAGE/debian"
    touch "$STAGE/debian/control"
    deb=$(cd "$STAGE" && dpkg-shlibdeps -O --warnings=0 "${programs[@]}")
  fi
  rpm=$(objdump -p "${programs[@]}" |
    awk '$1 == "NEEDED" { print $2 "()(64bit)" }
      $1 == "required" { library = substr($3, 1, length($3) - 1) }
      $NF ~ /^GLIBC_/ { print library "(" $NF ")(64bit)" }' | sort -u)
  node -p 'const [deb, rpm] = process.argv.slice(1).map((list) => list.match(/[^, \n][^,\n]*/g));
    JSON.stringify({ bundle: { linux: { deb: { depends: deb }, rpm: { depends: rpm } } } })' \
    "${deb#*=}" "$rpm"
}

# Usage: linux BUNDLES
linux() {
  need_rust
  prepare "$(rustc --print host-tuple)"
  umask 022
  stage_descriptions
  [[ $1 != *appimage* ]] || stage_sound_plugins
  tauri build --no-bundle -- --locked
  cargo build --locked --release -p lights-out-cli
  stage_command_line
  linux_dependencies >"$STAGE/dependencies.json"
  rm -rf "$TARGET/release/bundle"
  tauri bundle --bundles "$1" \
    --config packaging/linux/bundle.json --config "$STAGE/dependencies.json"
}

# What packaging/flatpak builds from. Its `usr` holds the files that take Node or Git to make.
source_archive() {
  local tree=$STAGE/lights-out
  prepare {x86_64,aarch64}-unknown-linux-gnu
  umask 022
  stage_descriptions
  git archive --prefix="$tree/" HEAD | tar --extract
  mv "$STAGE/usr" "$tree"
  (cd "$tree" && mkdir -p .cargo && cargo vendor --locked >>.cargo/config.toml)
  tar --create --gzip --file "$STAGE/source.tar.gz" --directory "$STAGE" lights-out
  rm -rf "$tree"
}

flatpak_bundle() {
  local work=$STAGE/flatpak
  need_programs "to build the Flatpak" flatpak:flatpak flatpak-builder:flatpak-builder
  source_archive
  flatpak-builder --user --install-deps-from=flathub --state-dir="$work/state" --repo="$work/repo" \
    "$work/build" packaging/flatpak/org.lightsout.game.yml
  flatpak build-bundle "$work/repo" "$STAGE/lights-out.flatpak" org.lightsout.game
}
