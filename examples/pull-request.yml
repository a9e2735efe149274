# Gates every pull request and the merge queue, and deletes a pull request's preview when it closes.
# Make `gate` a required check. The baseline is the highest accepted final release: see release.yml.
name: Artifact gate

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  merge_group:
  # With a scan of main, a pull request is not blamed for what main already has.
  push:
    branches: [main]

permissions: {}

# A new push, or closing, stops the scan before it. The number stays the same after a merge, and the ref does not.
concurrency:
  group: artifact-gate-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read # the tags and the policy file
      pull-requests: write # the comment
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
        with:
          portal-url: https://my.secure.software/acme
          token: ${{ secrets.PORTAL_TOKEN }}
          organization: Acme
          group: Platform
          artifacts: dist/*.tgz
          only-new: true

  cleanup:
    if: github.event.action == 'closed'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # Pin it like the other actions: a commit's SHA in place of v1.
      - uses: OWNER/artifact-gate@v1
        with:
          portal-url: https://my.secure.software/acme
          token: ${{ secrets.PORTAL_TOKEN }}
          organization: Acme
          group: Platform
          command: cleanup
