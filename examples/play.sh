#!/usr/bin/env bash
# Plays Sevens in a terminal, with curl and jq.
#
#   examples/play.sh            a new game against three bots
#   examples/play.sh GAME_ID    a game that you already sit in
#
# SEVENS_URL names the server and SEVENS_TOKEN the player. With no token you play as a new guest.
set -euo pipefail

url=${SEVENS_URL:-http://127.0.0.1:8080}
token=${SEVENS_TOKEN:-}
resume=$0

# api PATH [CURL_OPTION...]: prints the answer, or else explains what went wrong and fails.
api() {
  local answer
  # The header comes from a file because other users can see a program's arguments.
  if answer=$(curl --silent --fail-with-body --max-time 70 "$url/v1$1" "${@:2}" \
    --header @<(echo "${token:+Authorization: Bearer $token}")); then
    printf '%s\n' "$answer"
  else
    answer=$(jq -r '.detail // empty' <<<"$answer" 2>/dev/null) || true
    echo "${answer:-No Sevens server answered at $url.}" >&2
    return 1
  fi
}

# Asks for a move and sends it. The server understands "7d", "10♥" and "seven of clubs", and says
# why it refuses a card, so this script needs to know nothing of the rules.
take_turn() {
  local input move
  printf 'Your move (a card, pass or quit): '
  read -r input || input=quit
  case $(tr -d '[:space:]' <<<"$input" | tr '[:upper:]' '[:lower:]') in
  q | quit)
    printf '\nThe game will wait for you: %s %s\n' "$resume" "$id"
    exit
    ;;
  '' | p | pass) move='{"pass": true}' ;;
  *) move=$(jq -n --arg card "$input" '{$card}') ;;
  esac
  # If the table has changed while you thought, the move is refused and you get another look.
  move=$(jq --argjson version "$version" '.expected_version = $version' <<<"$move")
  api "/games/$id/moves" -d "$move" >/dev/null || true
}

if [[ -z $token ]]; then
  token=$(api /guests -X POST | jq -r .access_token)
  # An access token lasts an hour, and a game may take days.
  token=$(api /me/tokens -d '{"name": "play.sh"}' | jq -r .token)
  resume="SEVENS_TOKEN=$token $resume"
fi
id=${1:-$(api /games -d '{"bots": 3}' | jq -r .id)}

shown=0 wait=0
while true; do
  state=$(api "/games/$id?wait=$wait" | jq -r '"\(.status) \(.version) \(.you.my_turn)"')
  read -r status version my_turn <<<"$state"
  if ((version > shown)); then
    echo
    api "/games/$id" -H 'Accept: text/plain'
    shown=$version
  fi
  if [[ $status == finished || $status == cancelled ]]; then break; fi
  if [[ $my_turn == true ]]; then take_turn; fi
  wait=60
done
