#!/bin/sh
# Runs Maven: the installed one if it is new enough, else the one pinned in .mvn/maven.properties.
# That one is downloaded once, from Apache's archive or from the repository at $MVNW_REPOURL.
set -eu

fail() {
  printf 'mvnw: %s\n' "$1" >&2
  exit 1
}

pinned() {
  sed -n "s/^$1=//p" "$(dirname -- "$0")/.mvn/maven.properties"
}

installed_is_new_enough() {
  case $(mvn -B -v 2>/dev/null </dev/null) in
    *'Apache Maven 3.'[89].* | *'Apache Maven 3.'[1-9][0-9].* | *'Apache Maven '[4-9].*) return 0 ;;
    *) return 1 ;;
  esac
}

fetch() {
  if command -v curl >/dev/null; then
    curl -fsSL -o "$2" "$1"
  elif command -v wget >/dev/null; then
    wget -q -O "$2" "$1"
  else
    fail 'Install Maven 3.8 or newer, or curl so that it can be downloaded.'
  fi
}

sha512() {
  if command -v sha512sum >/dev/null; then sha512sum; else shasum -a 512; fi | cut -d ' ' -f 1
}

download() {
  url=https://archive.apache.org/dist/maven/maven-3/$version/binaries
  [ -z "${MVNW_REPOURL-}" ] || url=${MVNW_REPOURL%/}/org/apache/maven/apache-maven/$version
  printf 'mvnw: downloading Maven %s\n' "$version" >&2
  mkdir -p "$downloads"
  scratch=$(mktemp -d "$downloads/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  fetch "$url/$name-bin.tar.gz" "$scratch/maven.tar.gz" ||
    fail 'The download failed. Install Maven 3.8 or newer, or set MVNW_REPOURL to a mirror.'
  [ "$(sha512 <"$scratch/maven.tar.gz")" = "$(pinned tar-sha512)" ] ||
    fail 'The download does not have the pinned SHA-512, so it was discarded.'
  tar -xzf "$scratch/maven.tar.gz" -C "$scratch"
  # The move fails, harmlessly, when another build got there first.
  mv "$scratch/$name" "$downloads/" 2>/dev/null || [ -d "$downloads/$name" ]
}

if installed_is_new_enough; then
  exec mvn "$@"
fi

version=$(pinned version)
name=apache-maven-$version
downloads=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
[ -d "$downloads/$name" ] || (download)
exec "$downloads/$name/bin/mvn" "$@"
