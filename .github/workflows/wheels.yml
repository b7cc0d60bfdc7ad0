name: Wheels

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      # scripts/check-release installs from this clone by its git URL, which needs the whole history.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup component add rustfmt clippy
      - run: bash scripts/check-release

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            flags: --zig --compatibility manylinux2014
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build
        run: |
          python -m pip install "maturin[zig]"
          bash scripts/build-site
          maturin build --release --locked --out dist ${{ matrix.flags }}
      - name: Install it cleanly and use it
        run: python scripts/try_install.py dist/*.whl
      - name: Test it
        # These machines have no Chromium, so the browser's tests may skip.
        env:
          CI: ""
        run: |
          python -m pip install "$(echo dist/*.whl)[dev]"
          python -m pytest
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
