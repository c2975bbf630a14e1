#!/usr/bin/env bash
# The GitHub Action's check. It reads the workspace's files, and runs none of them.
set -euo pipefail

# GitHub drops a whole summary that is larger than 1 MiB.
readonly MAX_SUMMARY_BYTES=1000000

fail() {
  echo "::error title=agent-permissions::$1"
  exit 2
}

agent_permissions() {
  node "$GITHUB_ACTION_PATH/dist/bin.cjs" "$@" ${CONFIG:+"--config=$CONFIG"}
}

# A pull request is checked out as a merge into its base branch, which may have moved since the event.
base_commit() {
  if [ -n "$BASE" ]; then
    echo "$BASE"
  elif [ "$GITHUB_EVENT_NAME" = pull_request ] && [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then
    git cat-file commit HEAD | awk '$1 == "parent" && !seen++ { print $2 }'
  elif [ "$GITHUB_EVENT_NAME" != pull_request_target ]; then
    echo "$EVENT_BASE"
  fi
}

git rev-parse --quiet --verify HEAD > /dev/null 2>&1 || fail "Run actions/checkout before this action."
base=$(base_commit)
[ -n "$base" ] || fail "There is no base to compare with. Run on pull_request or merge_group, or set the input 'base'."
if ! git rev-parse --quiet --verify --end-of-options "$base^{commit}" > /dev/null; then
  git fetch --quiet --no-tags --no-recurse-submodules --depth=1 --end-of-options origin "$base" ||
    fail "The base commit could not be fetched. Give actions/checkout 'fetch-depth: 2'."
  base=FETCH_HEAD
fi
base=$(git rev-parse --verify --end-of-options "$base^{commit}")

scan_status=0
annotations=$(agent_permissions scan --format github) || scan_status=$?
# Exit code 1 stands for findings, old ones included, and only `wider` fails on those.
if [ "$scan_status" = 1 ] && [ "$FAIL_ON" != wider ]; then
  scan_status=0
  annotations=$(sed 's/^::error /::warning /' <<< "$annotations")
fi
echo "$annotations"

# Two commits also show a submodule that points elsewhere. A range is never taken for two folders.
change="$base..HEAD"
diff_status=0
agent_permissions diff "$change" --format github "--fail-on=$FAIL_ON" || diff_status=$?
summary=$(agent_permissions diff "$change" --format markdown "--fail-on=$FAIL_ON") || true
head -c "$MAX_SUMMARY_BYTES" <<< "$summary" >> "$GITHUB_STEP_SUMMARY"

exit $((scan_status > diff_status ? scan_status : diff_status))
