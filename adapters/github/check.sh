#!/bin/sh
# The check of action.yml: annotations, the job summary, and one comment that is kept up to date.
# Only the check decides the exit code, so a token that may not write, as on a fork, costs just the comment.
set -eu

token=${TOKEN-}
unset TOKEN
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

event() {
  jq -r "$1 // empty" "$GITHUB_EVENT_PATH"
}

# The base's layers too, since its rules hold for a change that moves or removes one.
fetch_layers() {
  "$CAIRN" layer update --pinned >"$scratch/layers" || true
  mkdir -p "$scratch/base/.cairn"
  if git show "${range%%..*}:./.cairn/config.yaml" >"$scratch/base/.cairn/config.yaml" 2>/dev/null &&
    ! cmp -s "$scratch/base/.cairn/config.yaml" .cairn/config.yaml; then
    "$CAIRN" -C "$scratch/base" layer update --pinned >"$scratch/layers" || true
  fi
}

check() {
  [ "${STRICT-}" != true ] || set -- "$@" --strict
  "$CAIRN" check --range "$range" "$@"
}

# The token goes through stdin, so that no list of processes shows it.
api() {
  path=$1
  shift
  printf 'Authorization: Bearer %s\n' "$token" |
    curl --silent --fail --max-time 30 --header @- --header 'Accept: application/vnd.github+json' \
      --header 'Content-Type: application/json' "$@" "$GITHUB_API_URL/$path"
}

# Anybody can write the mark, so the comment must also be a bot's, or that of the token's owner.
own_comment() {
  login=$(api user | jq -r '.login // empty')
  page=1
  while :; do
    api "$issues/$number/comments?per_page=100&page=$page" >"$scratch/page" || return
    jq -e 'type == "array" and length > 0' "$scratch/page" >/dev/null || return 0
    jq -er --arg mark "$mark" --arg login "$login" \
      'first(.[] | select((.user.type == "Bot" or .user.login == $login) and (.body // "" | startswith($mark))) | .id)' \
      "$scratch/page" | grep . && return 0
    page=$((page + 1))
  done
}

# A change of which there is nothing to say gets no comment, but an earlier one is corrected.
comment() {
  issues=repos/$GITHUB_REPOSITORY/issues
  mark="<!-- cairn-check $(git rev-parse --show-prefix | cksum | cut -d ' ' -f 1) -->"
  jq -Rs --arg mark "$mark" '{body: ($mark + "\n" + .)}' "$scratch/report" >"$scratch/body" || return
  id=$(own_comment) || return
  if [ -n "$id" ]; then
    api "$issues/comments/$id" --request PATCH --data-binary "@$scratch/body" >/dev/null
  elif [ -s "$scratch/annotations" ]; then
    api "$issues/$number/comments" --data-binary "@$scratch/body" >/dev/null
  fi
}

number=$(event .pull_request.number)
base=$(event '.pull_request.base.sha // .merge_group.base_sha')
range=${RANGE:-${base:+$base..HEAD}}
if [ -z "$range" ]; then
  echo '::error::This event has no pull request. Give the input "range".'
  exit 2
fi

fetch_layers
status=0
check --format github >"$scratch/annotations" || status=$?
cat "$scratch/annotations"
check --format markdown >"$scratch/report" 2>/dev/null || true
if [ ! -s "$scratch/report" ]; then
  echo '### Cairn could not check this change. The log of the job says why.' >"$scratch/report"
fi
cat "$scratch/report" >>"$GITHUB_STEP_SUMMARY"
if [ "${COMMENT-}" = true ] && [ -n "$number" ] && ! comment; then
  echo '::notice::Cairn could not comment, as on a fork or without "pull-requests: write". See the job summary.'
fi
exit "$status"
