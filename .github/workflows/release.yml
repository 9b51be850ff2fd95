# Builds every installer for a tag, and gathers them in a draft release with their checksums.
# Each is signed if its secrets are set; docs/releasing.md lists them. Those that Tauri reads are
# exported only in steps that know them to be set, because it takes an empty variable for a real one.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

# Where the browser build is published, so that Share gives a link.
env:
  LIGHTS_OUT_ADDRESS: ${{ vars.LIGHTS_OUT_ADDRESS }}

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the packages should run on, since they need its C library or a later one.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: scripts/package appimage
      - run: scripts/check-package
      - run: mkdir dist && cp target/release/bundle/*/*.{deb,rpm,AppImage} dist
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: dist, if-no-files-found: error }

  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: scripts/package source
      - run: mkdir dist && cp target/package/source.tar.gz "dist/lights-out_${GITHUB_REF_NAME#v}_source.tar.gz"
      - uses: actions/upload-artifact@v4
        with: { name: source, path: dist, if-no-files-found: error }

  windows:
    runs-on: windows-latest
    env:
      PFX: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      AZURE: ${{ secrets.AZURE_CLIENT_SECRET != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Install Azure's signer
        if: env.AZURE == 'true'
        run: cargo install --locked artifact-signing-cli@0.12.0
      - name: Import the certificate
        if: env.PFX == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          $own = $imported | Where-Object HasPrivateKey | Select-Object -First 1
          Add-Content $env:GITHUB_ENV "WINDOWS_CERTIFICATE_THUMBPRINT=$($own.Thumbprint)"
      - run: scripts/package windows
        env:
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
      - run: mkdir dist && cp target/release/bundle/nsis/*.exe "dist/lights-out_${GITHUB_REF_NAME#v}_x64-setup.exe"
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: dist, if-no-files-found: error }

  macos:
    runs-on: macos-latest
    env:
      SIGN: ${{ secrets.APPLE_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Build, signed ad hoc
        if: env.SIGN != 'true'
        run: scripts/package macos
      - name: Build, sign and notarise
        if: env.SIGN == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: scripts/package macos
      - run: mkdir dist && cp target/universal-apple-darwin/release/bundle/dmg/*.dmg "dist/lights-out_${GITHUB_REF_NAME#v}_universal.dmg"
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: dist, if-no-files-found: error }

  android:
    runs-on: ubuntu-24.04
    env:
      SIGN: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: ./.github/actions/android
      - name: Build, signed with a debug key
        if: env.SIGN != 'true'
        run: scripts/package android
      - name: Build and sign
        if: env.SIGN == 'true'
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_FILE: ${{ runner.temp }}/release.jks
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          base64 --decode <<<"$ANDROID_KEYSTORE" >"$ANDROID_KEYSTORE_FILE"
          scripts/package android
      - run: |
          mkdir dist
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk "dist/lights-out_${GITHUB_REF_NAME#v}.apk"
          cp "$outputs"/bundle/universalRelease/*.aab "dist/lights-out_${GITHUB_REF_NAME#v}.aab"
      - uses: actions/upload-artifact@v4
        with: { name: android, path: dist, if-no-files-found: error }

  ios:
    runs-on: macos-latest
    env:
      SIGN: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Build for the simulator
        run: |
          scripts/package ios-simulator
          mkdir dist
          ditto -c -k --keepParent src-tauri/gen/apple/build/arm64-sim/*.app \
            "dist/lights-out_${GITHUB_REF_NAME#v}_ios-simulator.zip"
      - name: Build and sign for phones
        if: env.SIGN == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
          IOS_EXPORT_METHOD: ${{ vars.IOS_EXPORT_METHOD }}
        run: |
          scripts/package ios
          unzip -l src-tauri/gen/apple/build/arm64/*.ipa | grep -F .app/PrivacyInfo.xcprivacy
          cp src-tauri/gen/apple/build/arm64/*.ipa "dist/lights-out_${GITHUB_REF_NAME#v}.ipa"
      - uses: actions/upload-artifact@v4
        with: { name: ios, path: dist, if-no-files-found: error }

  release:
    needs: [test, linux, source, windows, macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      SIGN: ${{ secrets.GPG_PRIVATE_KEY != '' }}
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: sha256sum lights-out* >SHA256SUMS
      - name: Sign the checksums, which vouch for the Linux packages
        if: env.SIGN == 'true'
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
        run: |
          gpg --batch --import <<<"$GPG_PRIVATE_KEY"
          gpg --batch --armor --detach-sign SHA256SUMS
      - name: Draft the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes lights-out* SHA256SUMS*
