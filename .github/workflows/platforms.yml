name: Platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  loop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e . hypothesis pytest
      - run: python -m pytest tests/platforms
      # Only the Linux runners have an engine with Linux containers.
      - if: runner.os == 'Linux'
        run: judge run micro_f1 problems/micro_f1/reference.py --sandbox docker
