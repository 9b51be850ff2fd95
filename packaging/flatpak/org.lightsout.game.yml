# Builds with no network, from the archive that `scripts/package source` makes.
id: org.lightsout.game
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
sdk-extensions:
  - org.freedesktop.Sdk.Extension.rust-stable
command: lights-out
rename-desktop-file: lights-out.desktop
rename-icon: lights-out

# No network and no folders. GTK's file dialogs go through the portal, and a second launch finds the
# first by a bus name under the app's own, which needs no permission.
finish-args:
  # Not Wayland, where the clipboard plugin needs a protocol that GNOME lacks, or else X11 as well.
  - --socket=x11
  - --share=ipc
  - --device=dri
  - --socket=pulseaudio

modules:
  - name: lights-out
    buildsystem: simple
    build-options:
      append-path: /usr/lib/sdk/rust-stable/bin
    build-commands:
      - cargo build --frozen --release -p lights-out -p lights-out-cli --features tauri/custom-protocol
      - install -D -t /app/bin target/release/lights-out target/release/lights-out-cli
      - cp -R usr/share /app
      - install -D -m 644 -t /app/share/applications packaging/linux/lights-out.desktop
      - install -D -m 644 icons/256x256.png /app/share/icons/hicolor/256x256/apps/lights-out.png
    sources:
      - type: archive
        path: ../../target/package/source.tar.gz
