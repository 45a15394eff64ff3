# shellcheck shell=bash
# Sourced by the other scripts: installs what they need, and says so.

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# install WHAT DEBIAN_PACKAGES HOMEBREW_PACKAGES
install() {
  local debian homebrew root=()
  read -ra debian <<<"$2"
  read -ra homebrew <<<"$3"
  if has apt-get && { ((EUID == 0)) || has sudo; }; then
    echo "Installing $1 with apt: $2" >&2
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq >&2
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${debian[@]}" >&2
  elif has brew && [[ $3 ]]; then
    echo "Installing $1 with Homebrew: $3" >&2
    brew install "${homebrew[@]}" >&2
  else
    fail "please install $1 (on Debian: apt install $2), then run this again"
  fi
}

# need PROGRAM [DEBIAN_PACKAGES [HOMEBREW_PACKAGES]]
need() { has "$1" || install "$1" "${2:-$1}" "${3:-$1}"; }

need_rust() {
  has cargo || fail "please install Rust (see https://rustup.rs), then run this again"
  has cc || install "a C compiler" build-essential ""
}

# Prints the folder of Postgres's programs, looking where the server does and in Homebrew's place.
postgres_bin() {
  local folder
  if [[ ${SEVENS_POSTGRES_BIN:-} ]]; then
    echo "$SEVENS_POSTGRES_BIN"
  elif has initdb; then
    dirname "$(readlink -f "$(command -v initdb)")"
  else
    for folder in /usr/lib/postgresql/*/bin {/opt/homebrew,/usr/local}/opt/postgresql@*/bin; do
      if [[ -x $folder/initdb ]]; then echo "$folder"; fi
    done | sort -V | tail -n 1
  fi
}

need_postgres() {
  [[ $(postgres_bin) ]] || install Postgres postgresql postgresql@17
  # Homebrew keeps a versioned Postgres off the PATH, where the server would not find it.
  if [[ $(postgres_bin) == */opt/postgresql@* ]]; then
    SEVENS_POSTGRES_BIN=$(postgres_bin)
    export SEVENS_POSTGRES_BIN
  fi
}
