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
        include:
          # A bundle needs the C library that its Python was built for, whatever the runner has.
          - { os: ubuntu-24.04, container: "debian:12" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5

      - name: Install Python and the system's tools (Linux)
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates fonts-dejavu-core \
            python-is-python3 python3 xauth xvfb
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install NSIS (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import ghost_desktop as g; print(g.__version__, end="")')"

      # In this order, the tests run on the pinned libraries that the installer holds.
      - run: python tools/run.py package
      - run: python tools/run.py test --numprocesses 2

      - name: Install and self-test (Linux)
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes ./dist/*.deb
          timeout 120 xvfb-run --auto-servernum ghost-desktop --self-test
      - name: Install and self-test (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/Ghost/ghost-desktop-console.exe" --self-test
      - name: Mount and self-test (macOS)
        if: runner.os == 'macOS'
        run: |
          for _ in 1 2 3 4 5; do # it fails now and then with "Resource busy"
            hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/Ghost" && break
            sleep 10
          done
          "$RUNNER_TEMP/Ghost/Ghost.app/Contents/MacOS/ghost-desktop" --self-test

      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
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
