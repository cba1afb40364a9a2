name: Build

on:
  push:
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since the bundle needs at least the build machine's C library.
          - { os: ubuntu-22.04, program: dist/alapp/alapp }
          - { os: windows-latest, program: dist/alapp/alapp.exe }
          - { os: macos-latest, program: dist/alapp.app/Contents/MacOS/alapp }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: actions/cache@v4
        with:
          path: build/models
          key: models-${{ hashFiles('alapp/features/encoders/catalogue.py') }}
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo sh packaging/qt-libraries.sh xvfb xauth strace
      - run: python -m pip install -e ".[package]"
      - run: python packaging/build.py --only app

      - name: Sign for Windows
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $bytes = [Convert]::FromBase64String($env:CERTIFICATE)
          $certificate = [Security.Cryptography.X509Certificates.X509Certificate2]::new($bytes, $env:PASSWORD)
          $result = Set-AuthenticodeSignature dist/alapp/alapp.exe $certificate -HashAlgorithm SHA256 -TimestampServer http://timestamp.digicert.com
          if ($result.Status -ne 'Valid') { throw $result.StatusMessage }
      - name: Sign for macOS
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain"
          echo "$CERTIFICATE" | base64 --decode > "$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" "$keychain"
          codesign --force --deep --timestamp --options runtime --sign "Developer ID Application" dist/alapp.app

      - name: Self-test with the bundled encoders
        run: |
          if [ "$RUNNER_OS" = Linux ]; then set -- sh packaging/offline.sh; fi
          "$@" ${{ matrix.program }} selftest | tee selftest.log
          grep -q DINOv2-small selftest.log
      - run: python packaging/build.py --only archive
      - uses: actions/upload-artifact@v4
        with:
          name: alapp-${{ runner.os }}
          path: dist/alapp-*
          if-no-files-found: error
