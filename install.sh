#!/bin/sh
# Installs, upgrades or removes Cairn for the current user. Memory is never touched.
set -eu

usage() {
  cat <<'USAGE'
Usage: install.sh [OPTION]...

  --from SOURCE   a .tar.gz or .zip archive, a clone, or a Git URL (default: this script's folder)
  --release URL   a release's address: take the archive for this platform, and check its SHA-256
  --prefix DIR    install in DIR/share/cairn and link from DIR/bin (default: ~/.local)
  --skip-path     leave the shell's start-up file alone
  --skip-agents   connect no coding agent
  --skip-AGENT    leave that agent alone, as in --skip-claude or --skip-vscode
  --yes           connect the agents that are found without asking
  --uninstall     remove what this script added
USAGE
}

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit "${2:-1}"
}

parse_options() {
  while [ $# -gt 0 ]; do
    case $1 in --from | --release | --prefix) [ $# -gt 1 ] || fail "$1 needs a value." 2 ;; esac
    case $1 in
      --from) source=$2 && shift ;;
      --release) release=${2%/} && shift ;;
      --prefix) prefix=$2 && shift ;;
      --skip-?*) skipped="$skipped${1#--skip-} " ;;
      --yes | -y) ask=false ;;
      --uninstall) action=uninstall ;;
      --help | -h) usage && exit ;;
      *) fail "Unknown option $1. See --help." 2 ;;
    esac
    shift
  done
  case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
}

is_skipped() {
  case $skipped in *" $1 "*) return 0 ;; *) return 1 ;; esac
}

is_distribution() {
  [ -f "$1/lib/cairn.jar" ]
}

is_our_link() {
  case $(readlink "$1") in "$home"/*) return 0 ;; *) return 1 ;; esac
}

require_java() {
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  [ -x "$java" ] || java=java
  case $("$java" -version 2>&1) in
    *version\ \"1[7-9]* | *version\ \"[2-9][0-9]*) ;;
    *) fail 'This form of Cairn needs Java 17 or newer. Install it (apt install default-jdk, dnf install java-devel,
brew install --cask temurin), or set JAVA_HOME to it, and run this again.' ;;
  esac
}

require_free_places() {
  if [ -e "$home" ] && ! is_distribution "$home"; then
    fail "$home is not a Cairn installation. Move it, or choose another --prefix."
  fi
  for name in $commands; do
    if [ -e "$prefix/bin/$name" ] && ! is_our_link "$prefix/bin/$name"; then
      fail "$prefix/bin/$name is another program. Remove it, or choose another --prefix."
    fi
  done
}

unpack() {
  mkdir "$scratch/unpacked"
  case $1 in
    *.zip) unzip -q "$1" -d "$scratch/unpacked" ;;
    *) tar -xzf "$1" -C "$scratch/unpacked" ;;
  esac || fail "$1 cannot be unpacked. Download it again."
  mv "$scratch"/unpacked/cairn-* "$scratch/new" 2>/dev/null || true
}

download() {
  if command -v curl >/dev/null; then
    curl -fsSL --proto-redir =https -o "$scratch/$1" --url "$release/$1"
  else
    wget -q -O "$scratch/$1" -- "$release/$1"
  fi || fail "$release/$1 cannot be downloaded. Check the address, and that curl or wget is installed."
}

platform() {
  case $(uname -s) in Darwin) system=macos ;; Linux) system=linux ;; *) system=other ;; esac
  # The runtime for Linux needs glibc.
  [ "$system" != linux ] || getconf GNU_LIBC_VERSION >/dev/null 2>&1 || system=other
  case $(uname -m) in x86_64) cpu=x64 ;; aarch64 | arm64) cpu=arm64 ;; *) cpu=other ;; esac
  echo "$system-$cpu"
}

# Sets $source to the release's archive for this platform, or else to its plain one.
fetch_release() {
  # The page of a release on GitHub stands for its files.
  case $release in
    */releases/latest) release=$release/download ;;
    */releases/tag/*) release=${release%/tag/*}/download/${release##*/tag/} ;;
  esac
  download SHA256SUMS
  tr -d '\r' <"$scratch/SHA256SUMS" | grep -Ex '[0-9a-f]{64}  cairn-[A-Za-z0-9._+-]+\.tar\.gz' >"$scratch/archives" || true
  line=$(grep -m 1 -F -- "-$(platform).tar.gz" "$scratch/archives" || grep -m 1 -Ev -- '-(linux|macos)-' "$scratch/archives") ||
    fail "$release has no archive of Cairn for this platform."
  archive=${line##* }
  echo "Downloading $archive"
  download "$archive"
  source=$scratch/$archive
  sum=$(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$source")
  [ "${sum%% *}" = "${line%% *}" ] || fail "$archive does not have the SHA-256 that the release lists, so nothing was changed."
}

build() {
  require_java
  echo "Building Cairn in $1"
  rm -f "$1"/cairn-dist/target/cairn-*.tar.gz
  (cd "$1" && LC_ALL=C.UTF-8 ./mvnw -B -q -Dquick -Dmaven.test.skip -Dserver-jar.skip=true package </dev/null) ||
    fail 'The build failed. It needs a JDK, 17 or newer.'
  unpack "$1"/cairn-dist/target/cairn-*.tar.gz
}

# Leaves the distribution in $scratch/new.
obtain() {
  [ -z "$release" ] || fetch_release
  if [ -f "$source" ]; then
    unpack "$source"
  elif is_distribution "$source"; then
    cp -R "$source/." "$scratch/new"
  elif [ -f "$source/cairn-dist/pom.xml" ]; then
    build "$source"
  else
    git clone -q --depth 1 -- "$source" "$scratch/clone" ||
      fail "$source is no archive, clone or Git URL of Cairn. Name one with --from, or a release with --release."
    build "$scratch/clone"
  fi
  is_distribution "$scratch/new" || fail "$source does not hold Cairn."
}

# Runs the new jar before it replaces the old one. Sets $agents to those found that need no project.
survey() {
  java=$scratch/new/runtime/bin/java
  [ -e "$java" ] || require_java
  hosts=$(cd "$scratch" && LC_ALL=C.UTF-8 "$java" -jar new/lib/cairn.jar install --json </dev/null) ||
    fail "The Cairn in $source does not run, so nothing was changed."
  for name in $skipped; do
    case $name:$hosts in
      path:* | agents:* | *"\"name\":\"$name\""*) ;;
      *) fail "Unknown option --skip-$name. See --help." 2 ;;
    esac
  done
  agents=$(printf '%s\n' "$hosts" | tr '{' '\n' |
    sed -n '/"name":"git"/d; /"found":true.*"user":/s/.*"name":"\([^"]*\)".*/\1/p')
}

# The folder keeps its name, which agents' settings hold. A running server keeps its open jar.
swap_in() {
  rm -rf "$scratch/new/lib/archives" "$scratch/new/connected-agents"
  if [ -e "$home" ]; then
    [ ! -f "$connected" ] || cp "$connected" "$scratch/new/"
    mv "$home" "$scratch/old"
  fi
  mv "$scratch/new" "$home"
  mkdir -p "$prefix/bin" "${completion%/*}"
  for name in $commands; do
    ln -sf "$home/bin/$name" "$prefix/bin/$name"
  done
  [ -e "$completion" ] || ln -sf "$home/completions/cairn.bash" "$completion"
}

start_up_file() {
  case ${SHELL-} in
    */zsh) echo "${ZDOTDIR:-$HOME}/.zshrc" ;;
    */fish) echo "${XDG_CONFIG_HOME:-$HOME/.config}/fish/conf.d/cairn.fish" ;;
    */bash) if [ "$(uname)" = Darwin ]; then echo "$HOME/.bash_profile"; else echo "$HOME/.bashrc"; fi ;;
    *) echo "$HOME/.profile" ;;
  esac
}

path_line() {
  printf 'export PATH="%s:%s" # added by the Cairn installer\n' \
    "$(printf '%s\n' "$prefix/bin" | sed 's/["$`\\]/\\&/g')" "\$PATH"
}

add_to_path() {
  case :$PATH: in *":$prefix/bin:"*) return ;; esac
  file=$(start_up_file)
  if is_skipped path; then
    echo "$prefix/bin is not on your PATH."
    return
  fi
  PATH=$prefix/bin:$PATH
  if ! grep -qsxF "$(path_line)" "$file"; then
    mkdir -p "${file%/*}"
    [ ! -f "$file" ] || [ -z "$(tail -c 1 "$file")" ] || echo >>"$file"
    path_line >>"$file"
    echo "Added $prefix/bin to PATH in $file. It applies to new terminals."
  fi
}

remove_from_path() {
  for file in "$(start_up_file)" "$HOME/.zshrc" "$HOME/.bashrc" "$HOME/.bash_profile" "$HOME/.profile"; do
    grep -qsxF "$(path_line)" "$file" || continue
    LC_ALL=C grep -avxF "$(path_line)" "$file" >"$scratch/rest" || [ $? -eq 1 ]
    # Written in place, since the file may be a link into a dotfiles repository.
    cat "$scratch/rest" >"$file"
  done
}

# Runs outside any project, so that only the user's own settings are involved.
cairn() {
  (cd "$scratch" && "$home/bin/cairn" "$@" </dev/null)
}

agrees_to_connect() {
  $ask || return 0
  if [ -t 0 ]; then
    printf 'Connect %s? [Y/n] ' "$1"
    read -r answer && case $answer in [Nn]*) false ;; esac
  else
    echo "Found $1. To connect it: cairn install $1 --scope user"
    false
  fi
}

connect_agents() {
  ! is_skipped agents || return 0
  for agent in $agents; do
    if is_skipped "$agent"; then
      continue
    elif grep -qsx "$agent" "$connected"; then
      cairn install "$agent" --scope user || true
    elif agrees_to_connect "$agent" && cairn install "$agent" --scope user; then
      echo "$agent" >>"$connected"
    fi
  done
}

install() {
  require_free_places
  obtain
  survey
  swap_in
  "$home/bin/support/train" "$(cd -P "$home" && pwd)/lib/cairn.jar" || true
  echo "Installed $(cairn --version) in $home"
  add_to_path
  connect_agents
  is_skipped agents || echo 'Next: run "cairn setup" in a project.'
}

uninstall() {
  is_distribution "$home" || fail "Cairn is not installed in $home. Name its place with --prefix."
  if [ -f "$connected" ]; then
    while read -r agent; do
      is_skipped agents || is_skipped "$agent" || cairn uninstall "$agent" --scope user || true
    done <"$connected"
  fi
  for name in $commands; do
    ! is_our_link "$prefix/bin/$name" || rm "$prefix/bin/$name"
  done
  ! is_our_link "$completion" || rm "$completion"
  is_skipped path || remove_from_path
  rm -rf "$home"
  echo "Removed Cairn. Your memory is still in ${CAIRN_HOME:-$HOME/.cairn} and in your projects."
}

source=$(cd "$(dirname -- "$0")" && pwd)
prefix=$HOME/.local
# The copy inside an installation knows where that is.
case $source in */share/cairn) ! is_distribution "$source" || prefix=${source%/share/cairn} ;; esac
release=
skipped=' '
ask=true
action=install
unset CAIRN_ROOT
parse_options "$@"

commands='cairn cairn-mcp-server'
home=$prefix/share/cairn
connected=$home/connected-agents
completion=$prefix/share/bash-completion/completions/cairn
mkdir -p "$prefix/share"
scratch=$(mktemp -d "$prefix/share/.cairn-install.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
"$action"
