# To release, push a tag that matches the version in package.json, such as v1.2.3.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the release and the major tag
    env:
      TAG: ${{ github.ref_name }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
          fetch-depth: 0

      - name: Compare the tag with package.json
        run: |
          version=$(jq -r .version package.json)
          if [[ $TAG != "v$version" ]]; then
            echo "::error::The tag is $TAG, but package.json says $version."
            exit 1
          fi

      # An immutable release takes no files once it is published. A re-run finds the first attempt's release.
      - name: Draft
        run: gh release view "$TAG" || gh release create "$TAG" "$(npm pack)" --draft --verify-tag --generate-notes

      - name: Publish
        run: gh release edit "$TAG" --draft=false

      - name: Move the major tag
        run: |
          major=${TAG%%.*}
          highest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)
          commit=$(git rev-parse HEAD)
          if [[ $TAG != "$highest" ]]; then
            echo "$major stays where it is: $highest is higher than $TAG."
          elif git show-ref --quiet --tags "$major"; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$commit" -F force=true
          else
            gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$commit"
          fi
