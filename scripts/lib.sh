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

# unpack PACKAGE FILE
# Prints the path of a file of a Debian package. The package is unpacked and not installed, since
# installing it would start its server. It must be called from the project's folder.
unpack() {
  local tools=${CARGO_TARGET_DIR:-target}/deploy-tools/$1
  if [[ ! -x $tools/$2 ]]; then
    mkdir -p "$tools"
    # The first try fails if apt's lists are missing or old.
    (cd "$tools" && apt-get download -qq "$1") >&2 || {
      install "a fresh list of packages" apt ""
      (cd "$tools" && apt-get download -qq "$1") >&2
    }
    dpkg -x "$tools/$1"_*.deb "$tools" >&2
    rm -f "$tools/$1"_*.deb
  fi
  [[ -x $tools/$2 ]] || fail "could not get $2 from the package $1"
  realpath "$tools/$2"
}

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

# Reading the Compose file takes no Docker engine, which Debian would otherwise install and start.
need_compose() { need docker-compose "--no-install-recommends docker-compose"; }

need_go() { need go "--no-install-recommends golang-go"; }

# For openapi-generator. macOS has a `java` even where there is no Java, so this runs it.
need_java() {
  java -version 2>/dev/null || install Java "--no-install-recommends default-jre-headless" temurin
}

need_nginx() {
  if has nginx || ! has apt-get; then
    need nginx
    SEVENS_NGINX=$(command -v nginx)
  else
    SEVENS_NGINX=$(unpack nginx usr/sbin/nginx)
  fi
  export SEVENS_NGINX
}

# Prints the path of an installed Chromium, or of Chrome, which does as well. Any argument is a
# name to try first.
chromium_path() {
  local name
  for name in ${SEVENS_CHROMIUM:+"$SEVENS_CHROMIUM"} "$@" chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if command -v "$name"; then return; fi
  done
}

# The headless shell is Chromium without its windows. It takes a fifth less time, but shows no
# notifications, so the tests use both where there are both.
need_chromium() {
  [[ $(chromium_path) ]] || install Chromium "chromium chromium-headless-shell" google-chrome
  SEVENS_WHOLE_CHROMIUM=$(chromium_path)
  SEVENS_QUICK_CHROMIUM=$(chromium_path chromium-headless-shell)
  export SEVENS_WHOLE_CHROMIUM SEVENS_QUICK_CHROMIUM
}

firefox_path() {
  local name
  for name in "${SEVENS_FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    if command -v "$name"; then return; fi
  done
}

need_firefox() {
  [[ $(firefox_path) ]] || install Firefox firefox-esr firefox
  SEVENS_FIREFOX=$(firefox_path)
  export SEVENS_FIREFOX
}

# The next two put pinned tools on the PATH, and must be called from the project's folder. Each keeps
# a copy of the list that it installed, so that it has nothing to do until the list changes.

need_python_tools() {
  if ! cmp -s requirements.txt .venv/installed || ! .venv/bin/python -c '' 2>/dev/null; then
    need python3 "python3 python3-venv" python
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
      fail "please install Python 3.11 or later, then run this again"
    python3 -c 'import ensurepip' 2>/dev/null || install "Python's venv" python3-venv python
    echo "Installing Python tools in .venv" >&2
    python3 -m venv --clear .venv
    .venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt >&2
    # The library is used from where it lies, and all that it needs is pinned in that list.
    .venv/bin/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation \
      --editable clients/python >&2
    cp requirements.txt .venv/installed
  fi
  PATH=$PWD/.venv/bin:$PATH
}

need_node_tools() {
  need node "nodejs npm" node
  if ! cmp -s package-lock.json node_modules/.installed; then
    need npm npm node
    node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ||
      fail "please install Node.js 20.19 or later, then run this again"
    echo "Installing Node.js tools in node_modules" >&2
    npm ci --ignore-scripts --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
  PATH=$PWD/node_modules/.bin:$PATH
}

# Builds the engine for Python, unless SEVENS_ENGINE_WHEEL already names its wheel. It must be called
# after need_python_tools.
need_engine_wheel() {
  local wheels=${CARGO_TARGET_DIR:-target}/wheels
  if [[ ! ${SEVENS_ENGINE_WHEEL:-} ]]; then
    need_rust
    rm -f "$wheels"/sevens_engine-*.whl
    maturin build --release --locked --manifest-path clients/engine/Cargo.toml --out "$wheels" >&2
    SEVENS_ENGINE_WHEEL=$(echo "$wheels"/sevens_engine-*.whl)
  fi
  [[ -f $SEVENS_ENGINE_WHEEL ]] || fail "SEVENS_ENGINE_WHEEL names no file: $SEVENS_ENGINE_WHEEL"
  SEVENS_ENGINE_WHEEL=$(realpath "$SEVENS_ENGINE_WHEEL")
  export SEVENS_ENGINE_WHEEL
}
