# shellcheck shell=bash
# Runs checks side by side, and counts them. The check NAME is the function check_NAME.
# A jest run counts as its tests, and any other command as one.
records=$(mktemp -d) || exit
chosen=()

# Each lane is a process group, so that an interrupted run can end all that it started.
set -m
clean_up() {
  for lane in $(jobs -p); do kill -- "-$lane" 2>/dev/null; done
  rm -rf "$records"
}
trap clean_up EXIT

# Ends the running check as skipped. No exit code stands for this, since a failing program could give the same one.
skip() {
  echo "$1" | tee "$record.skipped"
  exit
}

was_skipped() { [[ -f $records/$1.skipped ]]; }
has_passed() { grep -qs '^ok ' "$records/$1.outcome"; }
jest_count() { sed -nE "s/^Tests:.* ([0-9]+) $1.*/\1/p" "$record.log" | tail -n 1; }

tally() {
  local name=$1 record=$records/$1 started=$SECONDS status outcome passed failed skipped reason=
  { flock 3 && echo "Started $name"; } 3<"$records"
  (NO_COLOR=1 "check_$name") </dev/null >"$record.log" 2>&1
  status=$?
  passed=$(jest_count passed) failed=$(jest_count failed) skipped=$(jest_count skipped)
  if was_skipped "$name"; then
    outcome=skipped skipped=1 reason="  $(<"$record.skipped")"
  elif ((status != 0)); then
    outcome=FAILED failed=${failed:-1}
  else
    outcome=ok
    [[ -n $passed$skipped ]] || passed=1
  fi
  printf '%-7s %-12s %4d s%s\n' "$outcome" "$name" $((SECONDS - started)) "$reason" >"$record.outcome"
  echo "${passed:-0} ${failed:-0} ${skipped:-0}" >"$record.counts"
  { flock 3 && printf '\n=== %s\n' "$name" && cat "$record.log" && echo; } 3<"$records"
}

is_chosen() { [[ " ${chosen[*]} " == *" $1 "* ]]; }

# Each argument is a lane: checks that run one after another, if they are chosen. Returns when all lanes have ended.
side_by_side() {
  local lane name
  for lane in "$@"; do
    for name in $lane; do is_chosen "$name" && tally "$name"; done &
  done
  wait
}

# A check that left no record counts as failed.
print_totals() {
  local name good bad left_out passed=0 failed=0 skipped=0
  echo
  for name in "${chosen[@]}"; do
    cat "$records/$name.outcome" 2>/dev/null || printf '%-7s %-12s did not end\n' FAILED "$name"
    read -r good bad left_out 2>/dev/null <"$records/$name.counts" || good=0 bad=1 left_out=0
    ((passed += good, failed += bad, skipped += left_out))
  done
  printf '\n%d passed, %d failed' "$passed" "$failed"
  ((skipped == 0)) || printf ', %d skipped' "$skipped"
  echo
  ((failed == 0))
}
