# Saves yesterday's audit log every night, as CEF and NDJSON.
# The log names people and projects, and a public repository's artifacts are public: use a private one.
# On GitHub Enterprise Server, use v3 of upload-artifact: later versions do not work there.
name: Audit export

on:
  schedule:
    - cron: '17 2 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  export:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # Holds the token. Limit it to the default branch.
    environment: portal-audit
    steps:
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
          package-manager-cache: false

      # Pin the CLI as you would an action: put a commit's SHA after the #.
      - run: npm install --global --allow-git=all --ignore-scripts 'github:OWNER/artifact-gate#v1'

      # Whole UTC days rather than `--since 24h`, so that a run that starts late leaves no gap.
      - name: Export the audit log
        env:
          ARTIFACT_GATE_PORTAL_URL: https://my.secure.software/acme
          ARTIFACT_GATE_ORGANIZATION: Acme
          RLPORTAL_ACCESS_TOKEN: ${{ secrets.PORTAL_TOKEN }}
        run: |
          today=$(date -u +%F)
          yesterday=$(date -u -d "$today - 1 day" +%F)
          artifact-gate audit export --since "$yesterday" --until "$today" --name "audit-$yesterday" --output-dir audit

      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: audit-log
          path: audit/
          if-no-files-found: error
          retention-days: 90
