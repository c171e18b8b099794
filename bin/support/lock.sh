# A lock between scripts: a symbolic link to its holder's process id.
# shellcheck shell=sh

# Takes the lock $1 unless a live process holds it.
try_lock() {
  if holder=$(readlink "$1") && ! kill -0 "$holder" 2>/dev/null; then
    [ "$(readlink "$1")" != "$holder" ] || rm -f "$1"
  fi
  ln -s "$$" "$1" 2>/dev/null
}
