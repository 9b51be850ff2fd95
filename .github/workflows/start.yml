# Builds each platform's installer, starts the app from it, makes a press and keeps a screenshot.
# The steps themselves are in tests/hosted.
name: Start

on:
  push:
    branches: ["**"]

concurrency:
  group: start-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  start:
    name: ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, kind: appimage, os: ubuntu-24.04, image: "rust:1.95.0-bookworm" }
          - { platform: windows, kind: windows, os: windows-latest }
          - { platform: macos, kind: macos, os: macos-latest }
          - { platform: android, kind: android-emulator, os: ubuntu-24.04 }
          - { platform: ios, kind: ios-simulator, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: Swatinem/rust-cache@v2
        with: { key: "${{ matrix.platform }}" }
      - if: matrix.platform == 'android'
        uses: ./.github/actions/android
      - run: scripts/package ${{ matrix.kind }}

      - if: matrix.platform != 'android'
        run: tests/hosted/run ${{ matrix.platform }}
      - if: matrix.platform == 'android'
        name: Give the emulator room on the disk, and the processor's virtualisation
        run: |
          sudo rm -rf /usr/share/dotnet /usr/local/.ghcup
          echo 'KERNEL=="kvm", MODE="0666"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --settle --name-match=kvm
      - if: matrix.platform == 'android'
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          # Unlike those with Google Play, this image lets the test read the app's files.
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: tests/hosted/run android

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/hosted/${{ matrix.platform }}.*
