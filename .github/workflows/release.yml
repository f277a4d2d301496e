# On a tag like v0.1.0: builds every download, runs the golden seeds on each, and publishes them and
# the site. The work is in scripts/release.py, which runs on any machine.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.what }} on ${{ matrix.machine }}
    runs-on: ${{ matrix.machine }}
    strategy:
      fail-fast: false
      matrix:
        what: [program, wheel]
        machine:
          - ubuntu-24.04
          - ubuntu-24.04-arm
          - macos-15-intel
          - macos-15
          - windows-2025
          - windows-11-arm
        include:
          - { what: sdist, machine: ubuntu-24.04 }
          - { what: web, machine: ubuntu-24.04 }
    steps:
      - name: Keep the links to the licences on Windows
        run: git config --global core.symlinks true
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.what == 'web' && 'wasm32-unknown-unknown' || '' }}
      - if: matrix.what == 'web'
        uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python scripts/release.py ${{ matrix.what }} --tag "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.what }}-${{ matrix.machine }}
          path: dist/
          if-no-files-found: error
      - if: matrix.what == 'web'
        uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist/

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - name: Publish them with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum ninefold* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ninefold* SHA256SUMS

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
