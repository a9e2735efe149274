# Each runner of a build matrix uploads its file and stops. One cheap job waits for all the analyses, and gives one
# verdict and one comment. Make `gate` the required check: `submitted` is no pass.
# On GitHub Enterprise Server, use v3 of upload-artifact and download-artifact: later versions do not work there.
# v3 has no `overwrite`, `pattern` or `merge-multiple`: give every job the name `submitted`, and download that.
name: Artifact gate for a matrix

on:
  pull_request:
  push:
    tags: ['v*.*.*']

permissions: {}

concurrency:
  group: artifact-gate-matrix-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read # the tags
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false

      - name: Build
        run: |
          npm ci
          mkdir -p dist
          npm pack --pack-destination dist

      # Pin it like the other actions: a commit's SHA in place of v1.
      - uses: OWNER/artifact-gate@v1
        id: submit
        with:
          portal-url: https://my.secure.software/acme
          token: ${{ secrets.PORTAL_TOKEN }}
          organization: Acme
          group: Platform
          command: submit
          artifacts: dist/*.tgz
          # The jobs build files of the same name, and each needs a package of its own.
          package: ${{ matrix.os }}-{name}

      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: submitted-${{ matrix.os }}
          path: ${{ steps.submit.outputs.result-file }}
          if-no-files-found: error
          overwrite: true
          retention-days: 7

  gate:
    needs: build
    # Also after a build failed or was cancelled: GitHub counts a skipped required check as passed.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read # the tags and the policy file
      pull-requests: write # the comment
    steps:
      # For source lines.
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false

      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: submitted-*
          merge-multiple: true
          path: submitted

      # Pin it like the other actions: a commit's SHA in place of v1.
      - uses: OWNER/artifact-gate@v1
        with:
          portal-url: https://my.secure.software/acme
          token: ${{ secrets.PORTAL_TOKEN }}
          organization: Acme
          group: Platform
          command: collect
          from: submitted/result-*.json
          expected-count: 3
