# On a tag, builds every file of a release and attaches them to a draft. It publishes to no registry.
name: release

on:
  push:
    tags: ["v*"]

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          rustflags: ""
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/release program
      - run: .ci/release wheel
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: target/release-files/

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          target: wasm32-unknown-unknown
          rustflags: ""
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Get a recent wasm-opt
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/binaryen" --override-channels --channel conda-forge binaryen
          echo "$RUNNER_TEMP/binaryen/bin" >>"$GITHUB_PATH"
      - run: .ci/release web
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: target/release-files/

  draft:
    needs: [native, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
