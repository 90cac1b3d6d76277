name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: sudo bash .ci/run # as root, it installs system packages without asking

  installer:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a bundle needs the C library that it was built on, or a later one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import ghost_desktop as g; print(g.__version__, end="")')"

      - name: Install the system's tools (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xauth xvfb
          python -c 'from tools.run import QT_LIBRARIES; print(*QT_LIBRARIES.values())' |
            xargs sudo apt-get install --yes
      - name: Install the system's tools (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - run: python tools/run.py test
      - run: python tools/run.py package

      - name: Install and self-test (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./dist/*.deb
          xvfb-run --auto-servernum ghost-desktop --self-test
      - name: Install and self-test (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/Ghost/ghost-desktop-console.exe" --self-test
      - name: Mount and self-test (macOS)
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/Ghost"
          "$RUNNER_TEMP/Ghost/Ghost.app/Contents/MacOS/ghost-desktop" --self-test

      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [checks, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers to the tag's release
        working-directory: installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Ghost ${GITHUB_REF_NAME#v}" \
              --notes "These builds are unsigned. docs/installing.md says how to open them."
          gh release upload "$GITHUB_REF_NAME" --clobber ./* "$RUNNER_TEMP/SHA256SUMS"
