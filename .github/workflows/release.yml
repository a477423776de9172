# Builds every package. On a tag it attaches them to a release; started by hand on a branch, it
# leaves them as artifacts of the run. docs/install.md lists the signing secrets.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # The oldest system that the packages should run on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - name: Build the deb and the rpm, and play the installed deb
        run: npm run test:deb
      - name: Build the AppImage
        run: |
          sudo apt-get install --yes libfuse2 librsvg2-dev patchelf xdg-utils
          npm run tauri -- bundle --bundles appimage
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: npm run tauri -- build --bundles nsis -- --package super-tic-tac-toe
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: target/release/bundle/nsis/*.exe

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-darwin, x86_64-apple-darwin
      - run: >-
          npm run tauri -- build --target universal-apple-darwin --bundles dmg
          -- --package super-tic-tac-toe
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    env:
      HAS_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE != '' }}
      # Version 28 or later aligns libraries for 16 KB pages.
      NDK_VERSION: 28.2.13676358
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-linux-android, armv7-linux-androideabi, x86_64-linux-android
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
      - name: Unpack the keystore
        if: env.HAS_KEYSTORE == 'true'
        working-directory: gen/android
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          base64 --decode <<< "$KEYSTORE" > release.jks
          # A properties file takes a backslash as an escape.
          printf 'storeFile=release.jks\nkeyAlias=%s\npassword=%s\n' \
            "$KEY_ALIAS" "${PASSWORD//\\/\\\\}" > keystore.properties
      - name: Build
        run: |
          npm run tauri -- android build --apk --aab --target aarch64 armv7 x86_64
          outputs=gen/android/app/build/outputs
          cp "$outputs/apk/universal/release/app-universal-release.apk" super-tic-tac-toe.apk
          cp "$outputs/bundle/universalRelease/app-universal-release.aab" super-tic-tac-toe.aab
      - uses: actions/upload-artifact@v4
        with:
          name: android
          if-no-files-found: error
          path: |
            super-tic-tac-toe.apk
            super-tic-tac-toe.aab

  android-launch:
    needs: android
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: android
      - name: Let the emulator use hardware acceleration
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/android-launch.sh super-tic-tac-toe.apk

  ios:
    runs-on: macos-latest
    env:
      HAS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-ios
      - run: npm run tauri -- ios init --ci --skip-targets-install
      - name: Build unsigned
        run: |
          npm run tauri -- ios build --no-sign
          mv gen/apple/build/arm64/*.ipa super-tic-tac-toe-unsigned.ipa
      - name: Build signed
        if: env.HAS_CERTIFICATE == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
          EXPORT_METHOD: ${{ vars.IOS_EXPORT_METHOD || 'release-testing' }}
        run: |
          npm run tauri -- ios build --export-method "$EXPORT_METHOD"
          mv gen/apple/build/arm64/*.ipa super-tic-tac-toe.ipa
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          if-no-files-found: error
          path: "*.ipa"

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, android-launch, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          find packages -type f -exec gh release upload --clobber "$GITHUB_REF_NAME" {} +
