# shellcheck shell=bash
# Runs the speech tests with Orca 48, in a Debian 13 made by debootstrap.

SYSTEM=$TOOLS/debian-13
PACKAGES=(
  at-spi2-core dbus fonts-dejavu-core libwebkit2gtk-4.1-0 libxdo3 nodejs openbox orca procps
  speech-dispatcher speech-dispatcher-espeak-ng webkitgtk-webdriver xdotool xvfb
)

# Runs a command in that system, which sees the project where this one does. Its mounts and its
# processes end with it, and its Orca does not meet any other.
inside() {
  # shellcheck disable=SC2016
  as_root unshare --mount --pid --fork --kill-child bash -ec '
    system=$1 target=$2
    shift 2
    mount -t proc proc "$system/proc"
    for folder in /dev /sys; do mount --rbind "$folder" "$system$folder"; done
    for folder in "$PWD" "$target"; do
      mkdir -p "$system$folder"
      mount --bind -o ro "$folder" "$system$folder"
    done
    chroot "$system" env -i -C "$PWD" PATH=/usr/sbin:/usr/bin "$@"
  ' - "$SYSTEM" "$TARGET" "$@"
}

need_node
scripts/test build
if [ ! -f "$SYSTEM/etc/debian_version" ] || [ -d "$SYSTEM/debootstrap" ]; then
  apt_install "to make a Debian 13" debootstrap debian-archive-keyring
  say "Installing Debian 13 in $SYSTEM, to hear a newer Orca."
  as_root rm -rf "$SYSTEM"
  mkdir -p "$TOOLS"
  as_root debootstrap --variant=minbase trixie "$SYSTEM" >/dev/null
fi
inside apt-get update -qq
inside DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  -o Dpkg::Use-Pty=0 "${PACKAGES[@]}" >/dev/null

say "Listening with Orca $(inside dpkg-query -W -f '${Version}' orca)."
inside CARGO_TARGET_DIR="$TARGET" \
  node --test --test-concurrency=1 --test-reporter=spec tests/speech/*.test.js
