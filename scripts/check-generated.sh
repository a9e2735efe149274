#!/usr/bin/env bash
# Rebuilds dist/ and the generated files, and fails if they differ from the commit.
set -euo pipefail
cd "$(dirname "$0")/.."

# Deleting first shows the files that a build no longer writes.
rm -rf dist schemas action.yml docs/reference.md docs/cli.md
npm run bundle
npm run generate

changes=$(git status --porcelain --untracked-files=all -- dist schemas action.yml docs)
if [[ -n $changes ]]; then
  echo "$changes"
  echo 'These differ from a rebuild. Run "npm run bundle" and "npm run generate", and commit the result.' >&2
  exit 1
fi
