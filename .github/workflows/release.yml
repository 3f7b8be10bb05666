name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        # The older Ubuntu's program runs on older systems too.
        system: [ubuntu-22.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask release "$GITHUB_REF_NAME"
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/assets

  publish:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask site
      - uses: actions/download-artifact@v5
        with:
          path: target/assets
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/luchi.html target/assets/* LICENSE-*
        env:
          GH_TOKEN: ${{ github.token }}
