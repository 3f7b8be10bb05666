name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The Rust that the checks run on. rustup fetches it when it is first called.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    strategy:
      matrix:
        system: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq musl-tools
      - run: cargo xtask release "$GITHUB_REF_NAME"
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/assets

  publish:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: cargo xtask site
      - uses: actions/download-artifact@v7
        with:
          path: target/assets
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/luchi.html target/assets/* LICENSE-*
        env:
          GH_TOKEN: ${{ github.token }}
