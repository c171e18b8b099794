# Which JVM runs Cairn, and how.
# shellcheck shell=sh disable=SC2034,SC2154,SC3013 # Variables are shared with the sourcing script.

# The JVM's own warnings go to stdout by default, where they would corrupt JSON and MCP.
quick_start_flags='-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto
  -Xlog:disable -Xlog:all=error:stderr -XX:+DisplayVMOutputToStderr'

# Sets $java. A self-contained archive brings its own.
find_java() {
  java=$root/runtime/bin/java
  [ -x "$java" ] && return
  java=${JAVA_HOME-}/bin/java
  [ -n "${JAVA_HOME-}" ] && [ -x "$java" ] && return
  folders=$PATH:
  while [ -n "$folders" ]; do
    java=${folders%%:*}/java
    [ -f "$java" ] && [ -x "$java" ] && return
    folders=${folders#*:}
  done
  return 1
}

java_is_new_enough() {
  case $("$java" -version 2>&1 </dev/null) in
    *version\ \"1[7-9]* | *version\ \"[2-9][0-9]*) return 0 ;;
    *) return 1 ;;
  esac
}

# Under the C locale, or one that is not installed, the JVM garbles arguments and file names.
use_unicode_locale() {
  [ "${LC_ALL-}" != C.UTF-8 ] || return 0
  case $(locale charmap 2>&1) in
    '' | *' '* | ANSI_X3.4-1968 | *ASCII)
      export CAIRN_LANG="${CAIRN_LANG:-${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}}}" LC_ALL=C.UTF-8
      ;;
  esac
}

# Sets $memory_flags for $command, unless the user has chosen otherwise. A server should stay small.
# A command should start quickly, and before Java 19 only G1 can use the archive's ready-made objects.
choose_memory_flags() {
  collector=-XX:+UseG1GC heap=-Xmn64m
  [ "$command" != mcp ] || collector=-XX:+UseSerialGC heap='-Xms112m -Xmn48m'
  chosen="${CAIRN_JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}"
  case $chosen in *-XX:+Use*GC*) collector= ;; esac
  case $chosen in *-Xm[snx]* | *HeapSize=* | *NewSize=* | *NewRatio=* | *-XX:*RAM*) heap= ;; esac
  # A file of options may choose either.
  case " $chosen" in *' @'* | *-XX:Flags=* | *-XX:VMOptionsFile=*) collector='' heap='' ;; esac
  memory_flags="$collector $heap"
}

# Java 17 archives no class of a jar whose path needs escaping in a URL, as a space does.
is_plain() {
  case $1 in *[!A-Za-z0-9/._+@,~-]*) return 1 ;; esac
}

has_time_of_java() {
  [ -f "$1" ] && ! [ "$1" -nt "$java" ] && ! [ "$1" -ot "$java" ]
}

# Sets $archives, the folder of $jar's class-data archives, and $archive if one fits $jar and $java.
# Fails when one should be made.
#
# An attempt leaves NAME.jar-path and, if it worked, NAME.jsa. Both get the modification time of the
# java binary. That tells JDKs apart without starting one, and exposes an archive that was cut short
# afterwards, which would crash the JVM.
find_archive() {
  archive=
  archives=${jar%/*}/archives
  find_archive_in "$archives" && return
  cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/cairn/archives
  if [ -w "${jar%/*}" ] && { is_plain "$jar" || ! is_plain "$cache"; }; then return 1; fi
  archives=$cache
  find_archive_in "$archives"
}

find_archive_in() {
  for attempt in "$1"/*.jar-path; do
    has_time_of_java "$attempt" || continue
    { read -r made_for && read -r outcome; } <"$attempt" || continue
    attempt=${attempt%.jar-path}
    [ ! -f "$attempt.jar" ] || [ "$attempt.jar" -ef "$jar" ] || continue
    if [ "$made_for" = "$jar" ] && [ -f "$attempt.log" ] && ! [ "$jar" -nt "$attempt.log" ]; then
      [ "$outcome" != failed ] || return 0
      has_time_of_java "$attempt.jsa" && archive=$attempt.jsa && return
    fi
  done
  return 1
}
