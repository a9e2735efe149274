# Scans the default branch, and keeps the reports, the result and the SARIF file as a workflow artifact.
# A public repository's artifacts are public. There, the archive is saved only when it can hold no private key.
# On GitHub Enterprise Server, use v3 of upload-artifact: later versions do not work there.
# v3 has no `overwrite`, so leave that line out.
name: Keep the reports

on:
  push:
    branches: [main]

permissions: {}

concurrency: keep-reports-${{ github.ref }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read # the tags and the policy file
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
        id: gate
        with:
          portal-url: https://my.secure.software/acme
          token: ${{ secrets.PORTAL_TOKEN }}
          organization: Acme
          group: Platform
          artifacts: dist/*.tgz
          reports: cyclonedx, spdx, cve
          archive: true

      # The reports matter most when the gate fails.
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() && steps.gate.outputs.report-dir }}
        with:
          name: artifact-gate-reports
          path: ${{ steps.gate.outputs.report-dir }}
          if-no-files-found: error
          overwrite: true
          retention-days: 30
