# Runs checks and counts them. A jest run counts as its tests, and any other command as one.
passed=0
failed=0
outcomes=()
log=$(mktemp)
trap 'rm -f "$log"' EXIT

jest_count() { sed -nE "s/^Tests:.* ([0-9]+) $1.*/\1/p" "$log" | tail -n 1; }

tally() {
  local name=$1 started=$SECONDS outcome=ok good bad
  shift
  printf '\n=== %s\n' "$name"
  NO_COLOR=1 "$@" </dev/null 2>&1 | tee "$log"
  local status=${PIPESTATUS[0]}
  good=$(jest_count passed)
  bad=$(jest_count failed)
  if ((status == 0)); then
    ((passed += ${good:-1}))
  else
    outcome=FAILED
    ((passed += ${good:-0}, failed += ${bad:-1}))
  fi
  outcomes+=("$(printf '%-7s %-12s %4d s' "$outcome" "$name" $((SECONDS - started)))")
}

print_totals() {
  printf '\n'
  printf '%s\n' "${outcomes[@]}"
  printf '\n%d passed, %d failed\n' "$passed" "$failed"
  ((failed == 0))
}
