#!/usr/bin/env bash
# Builds dist/ and the generated files in a temporary folder, and fails if those in the repository differ.
set -euo pipefail
cd "$(dirname "$0")/.."

rebuilt=$(mktemp -d)
trap 'rm -rf "$rebuilt"' EXIT
DIST=$rebuilt/dist npm run bundle
npm run generate -- "$rebuilt"

# Whole folders are compared, which shows the files that a build no longer writes. docs/ also has pages written by hand.
status=0
for path in dist schemas action.yml "$rebuilt"/docs/*; do
  path=${path#"$rebuilt/"}
  git --no-pager diff --no-index --compact-summary --exit-code -- "$path" "$rebuilt/$path" || status=1
done
if ((status != 0)); then
  echo 'These differ from a rebuild. Run "npm run bundle" and "npm run generate", and commit the result.' >&2
  exit 1
fi
