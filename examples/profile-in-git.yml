# Keeps a group's policy profile in git. A merge applies it, and a weekly run fails if the Portal has drifted from it.
# Start with: artifact-gate profile export --output policy/profile.json
name: Policy profile

on:
  push:
    branches: [main]
    paths: [policy/profile.json]
  schedule:
    - cron: '43 5 * * 1'

permissions: {}

# One group for each event, so that a drift check never takes the place of an import that is waiting.
concurrency: policy-profile-${{ github.event_name }}

env:
  ARTIFACT_GATE_PORTAL_URL: https://my.secure.software/acme
  ARTIFACT_GATE_ORGANIZATION: Acme
  ARTIFACT_GATE_GROUP: Platform

jobs:
  profile:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # This token can weaken the gate. Keep it in an environment that only main may use.
    environment: portal-policy
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
          sparse-checkout: policy

      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
          package-manager-cache: false

      # Pin the CLI as you would an action: put a commit's SHA after the #.
      - run: npm install --global --allow-git=all --ignore-scripts 'github:OWNER/artifact-gate#v1'

      # With --replace, an override that is deleted from the file is deleted in the Portal too. Without it, the file is merged.
      - name: Apply the profile
        if: github.event_name == 'push'
        env:
          RLPORTAL_ACCESS_TOKEN: ${{ secrets.PORTAL_POLICY_TOKEN }}
        run: artifact-gate profile import policy/profile.json --replace

      # An export also says when it was made, and who changed what; only the settings are compared.
      - name: Compare the Portal with the file
        if: github.event_name == 'schedule'
        env:
          RLPORTAL_ACCESS_TOKEN: ${{ secrets.PORTAL_POLICY_TOKEN }}
        run: |
          artifact-gate profile export --output "$RUNNER_TEMP/portal.json"
          settings='."rl-profile".configuration | del(.policy.min_catalogue, .policy.overrides[]?.audit)'
          jq --sort-keys "$settings" policy/profile.json > "$RUNNER_TEMP/in-git"
          jq --sort-keys "$settings" "$RUNNER_TEMP/portal.json" > "$RUNNER_TEMP/in-portal"
          diff --unified "$RUNNER_TEMP/in-git" "$RUNNER_TEMP/in-portal"
