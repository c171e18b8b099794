# Where a clone keeps its builds.
#
# Maven rewrites its jar in place, which would break a running server. So Cairn runs from a copy
# that never changes. The file $current names that copy, and has the time of the sources in it.
# shellcheck shell=sh disable=SC2034,SC2154,SC3013 # Variables are shared with the sourcing script.

built=$root/cairn-cli/target/cairn.jar
builds=$root/target/launcher
current=$builds/current

has_unpublished_build() {
  [ -f "$built" ] && { [ ! -f "$builds/published" ] || [ "$built" -nt "$builds/published" ]; }
}

# Folders are compared too, since deleting a source changes only its folder.
changed_since() {
  [ ! -f "$1" ] || [ -n "$(find "$root/pom.xml" "$root"/cairn-*/pom.xml "$root"/cairn-*/src/main \
    "$root/adapters" -name node_modules -prune -o -newer "$1" -print 2>/dev/null)" ]
}

# Sets $jar. A read-only clone has no copy, and nothing that could rewrite Maven's jar either.
find_published_jar() {
  jar=$built
  if [ -f "$current" ] && read -r build <"$current" && [ -f "$builds/$build/cairn.jar" ]; then
    jar=$builds/$build/cairn.jar
  fi
  [ -f "$jar" ]
}
