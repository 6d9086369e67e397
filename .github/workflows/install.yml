# Installs dicepress as docs/install.md describes, on each system, and prints with it.
# The tests themselves are run on Linux by .ci/run.
name: Install

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  install:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        # A login shell, which activates the environment.
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v6
      - uses: conda-incubator/setup-miniconda@v4
        with:
          miniforge-version: latest
          environment-file: environment.yml
          activate-environment: dicepress
      - name: Print and bind a campaign
        # Without Pango, --strict fails where a plain build would write HTML only.
        run: |
          dicepress new campaign
          dicepress build campaign --strict --format pdf,png --bind Campaign --output bound
      - name: Print the starter kit
        run: dicepress demo
      - name: Test what differs between systems
        run: |
          python -m pip install --prefer-binary ".[dev]"
          python -m pytest tests/preview/test_server.py tests/render/test_libraries.py
