name: Checks

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: python:3.11-bookworm # the browser's runtime is compiled from Debian's sources
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a test installs Slant from this clone
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*' # the clone is not the container's own
      - run: .ci/run
