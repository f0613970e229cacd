# Needs two settings of the repository, once: see docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  site:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v5
      - run: make check-tag TAG="$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/configure-pages@v5
        id: pages
      - run: make web-offline wheel
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web-offline
      - uses: actions/upload-artifact@v4
        with:
          name: dist-wheel
          path: dist

  app:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app runs on no older C library than it was built with.
          - { system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.11"
      - run: choco install make --no-progress
        if: matrix.system == 'windows'
      - run: make app PYTHON=python
        env:
          SITE_URL: ${{ needs.site.outputs.url }}
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: dist

  pages:
    needs: [checks, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.site.outputs.url }}
    steps:
      - uses: actions/deploy-pages@v4

  # After the site, since the apps' links lead there.
  release:
    needs: [app, pages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
