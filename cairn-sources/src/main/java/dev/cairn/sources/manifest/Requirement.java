package dev.cairn.sources.manifest;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Python requirement such as {@code Flask_Login[extra] >= 0.6}. */
final class Requirement {
  private static final Pattern NAME =
      Pattern.compile("([A-Za-z0-9][\\w.-]*+)\\s*+(?:$|--|[\\[(<>=!~;@#&\\\\])");
  private static final Pattern ARCHIVE =
      Pattern.compile(
          "(?:^|[/\\\\\\s])(\\w[\\w.-]{0,200}?)-\\d[\\w.+!-]{0,200}\\.(?:whl|zip|tar\\.gz)\\b");
  private static final Pattern REPOSITORY =
      Pattern.compile(
          "(?:-e\\s*+|--editable[\\s=]++)?(?:git|hg)\\+\\w++://[^/\\s]++/(?:[\\w.~-]++/)*+([\\w.-]+?)(?:\\.git)?(?:[@;\\s]|$)");
  private static final Pattern SEPARATORS = Pattern.compile("[-_.]++");

  private Requirement() {}

  /** The project's name as PEP 503 spells it. Options and folders have none. */
  static Optional<String> nameIn(String requirement) {
    int egg = Math.max(requirement.lastIndexOf("#egg="), requirement.lastIndexOf("&egg="));
    String spec = (egg < 0 ? requirement : requirement.substring(egg + "#egg=".length())).strip();
    Matcher name = NAME.matcher(spec);
    Matcher archive = ARCHIVE.matcher(spec);
    boolean named = name.lookingAt();
    if (!spec.startsWith("-f")
        && !spec.startsWith("--f")
        && archive.find()
        && (!named || archive.start() == 0)) {
      return normalized(archive);
    } else if (named) {
      return normalized(name);
    }
    // A repository nearly always has its project's name.
    Matcher repository = REPOSITORY.matcher(spec);
    return repository.lookingAt() ? normalized(repository) : Optional.empty();
  }

  private static Optional<String> normalized(Matcher name) {
    return Optional.of(SEPARATORS.matcher(name.group(1)).replaceAll("-").toLowerCase(Locale.ROOT));
  }
}
