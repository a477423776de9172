# Builds every package, then installs it and tries it. On a tag, whatever did build is attached to a
# release, whose notes name any job that failed. docs/releasing.md lists the signing secrets.
name: Packages

on:
  push:
  workflow_dispatch:

env:
  STTT_RELAY: ${{ vars.STTT_RELAY_URL }}

permissions:
  contents: read
  pages: read

concurrency:
  group: packages-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

# Images are pinned, so that a new system or Xcode cannot fail an unchanged project. Each job has a
# time limit, since `publish` waits for them all.
jobs:
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
      - uses: ./.github/actions/setup
      - run: npm run build:web
      - run: zip -r "$GITHUB_WORKSPACE/super-tic-tac-toe-web.zip" .
        working-directory: dist/web
      - uses: actions/upload-artifact@v4
        with:
          name: package-web
          overwrite: true
          if-no-files-found: error
          path: super-tic-tac-toe-web.zip

  linux:
    runs-on: ubuntu-24.04
    container:
      # The oldest system that the packages should run on. It outlasts the runners that have it.
      image: ubuntu:22.04
      options: --init --shm-size 2g
    timeout-minutes: 90
    env:
      # A container cannot mount the AppImage's own tools.
      APPIMAGE_EXTRACT_AND_RUN: 1
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install what a runner would have
        run: |
          apt-get update
          apt-get install --yes ca-certificates curl file gh git zstd
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
      - uses: ./.github/actions/setup
      - name: Build the deb and the rpm, and play the installed deb
        run: npm run test:deb
      - name: Build the AppImage
        if: ${{ !cancelled() }}
        run: |
          apt-get install --yes librsvg2-dev patchelf xdg-utils
          npm run tauri -- bundle --bundles appimage
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: package-linux
          overwrite: true
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
      - uses: ./.github/actions/setup
      - run: npm run tauri -- build --bundles nsis -- --package super-tic-tac-toe
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          overwrite: true
          if-no-files-found: error
          path: target/release/bundle/nsis/*.exe
      - name: Install it, and wait for its window
        shell: pwsh
        run: |
          Start-Process (Get-Item target/release/bundle/nsis/*.exe).FullName /S -Wait
          $app = Start-Process "$env:LOCALAPPDATA/Super Tic-Tac-Toe/super-tic-tac-toe.exe" -PassThru
          Start-Sleep 30

          Add-Type -AssemblyName System.Drawing, System.Windows.Forms
          $size = [Windows.Forms.Screen]::PrimaryScreen.Bounds.Size
          $picture = [Drawing.Bitmap]::new($size.Width, $size.Height)
          [Drawing.Graphics]::FromImage($picture).CopyFromScreen(0, 0, 0, 0, $size)
          $picture.Save("$pwd/launch.png")

          # The window is hidden until the game has sent its first frame.
          $app.Refresh()
          if ($app.MainWindowTitle -ne "Super Tic-Tac-Toe") { throw "The app has no window." }
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-windows
          overwrite: true
          path: launch.png

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-darwin, x86_64-apple-darwin
      - run: >-
          npm run tauri -- build --target universal-apple-darwin --bundles dmg
          -- --package super-tic-tac-toe
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          overwrite: true
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg
      - name: Install it, and wait for its window
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/dmg" target/universal-apple-darwin/release/bundle/dmg/*.dmg
          cp -R "$RUNNER_TEMP/dmg/Super Tic-Tac-Toe.app" /Applications
          open "/Applications/Super Tic-Tac-Toe.app"
          sleep 30
          screencapture launch.png

          # The window is hidden until the game has sent its first frame.
          osascript -l JavaScript -e '
            ObjC.import("CoreGraphics");
            const list = $.CGWindowListCopyWindowInfo($.kCGWindowListOptionOnScreenOnly, 0);
            const isOurs = (it) => it.kCGWindowOwnerName === "Super Tic-Tac-Toe" && it.kCGWindowLayer === 0;
            if (!ObjC.deepUnwrap(ObjC.castRefToObject(list)).some(isOurs)) throw "The app has no window.";'
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-macos
          overwrite: true
          path: launch.png

  rust-tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: cargo test --locked --no-fail-fast

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    outputs:
      # Without it the APK still goes to the emulator, but is not published.
      has-key: ${{ steps.key.outcome == 'success' }}
    env:
      HAS_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE != '' }}
      # Version 28 or later aligns libraries for 16 KB pages.
      NDK_VERSION: 28.2.13676358
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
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
        id: key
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
          name: package-android
          overwrite: true
          if-no-files-found: error
          path: |
            super-tic-tac-toe.apk
            super-tic-tac-toe.aab

  android-emulator:
    needs: android
    strategy:
      fail-fast: false
      matrix:
        include:
          # An emulator keeps the web view that it came with, and API 30's is too old to play in.
          - { api: 30, image: google_apis, old-web-view: true }
          - { api: 34, image: google_apis, old-web-view: false }
          - { api: 36, image: google_apis_ps16k, old-web-view: false }
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      STTT_APK: super-tic-tac-toe.apk
      STTT_OLD_WEB_VIEW: ${{ matrix.old-web-view }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v5
        with:
          name: package-android
      - name: Make room for the emulator, whose disk takes 7.4 GB
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL "$ANDROID_HOME/ndk"
      - name: Let the emulator use hardware acceleration
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          target: ${{ matrix.image }}
          arch: x86_64
          profile: pixel_5
          ram-size: 4096M
          script: node --test --test-reporter=spec tests/phones/android.test.js
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-android-${{ matrix.api }}
          overwrite: true
          path: test-results/phones

  ios:
    runs-on: macos-26
    timeout-minutes: 60
    env:
      HAS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/web-address
        with:
          url: ${{ vars.STTT_WEB_URL }}
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-ios
      - run: node scripts/ios-init.js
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
        if: ${{ !cancelled() }}
        with:
          name: package-ios
          overwrite: true
          if-no-files-found: error
          path: "*.ipa"

  ios-simulator:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-ios-sim
      - run: node scripts/ios-init.js
      - run: npm run tauri -- ios build --no-sign --target aarch64-sim
      - run: node --test --test-reporter=spec tests/phones/ios.test.js
        env:
          STTT_APP: gen/apple/build/arm64-sim/Super Tic-Tac-Toe.app
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-ios
          overwrite: true
          path: |
            test-results/phones
            ~/Library/Logs/DiagnosticReports/Super*

  publish:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [web, linux, windows, macos, rust-tests, android, android-emulator, ios, ios-simulator]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          path: packages
      - run: node scripts/publish.js packages
        env:
          GH_TOKEN: ${{ github.token }}
          JOBS: ${{ toJSON(needs) }}
