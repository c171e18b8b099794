package dev.cairn.sources.manifest;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Python requirement such as {@code Flask_Login[extra] >= 0.6}. */
final class Requirement {
  private static final Pattern NAME =
      Pattern.compile("([A-Za-z0-9][\\w.-]*+)\\s*+(?:$|--|[\\[(<>=!~;@#\\\\])");
  private static final Pattern SEPARATORS = Pattern.compile("[-_.]++");

  private Requirement() {}

  /** The project's name as PEP 503 spells it. Options, paths and bare URLs have none. */
  static Optional<String> nameIn(String requirement) {
    int egg = Math.max(requirement.lastIndexOf("#egg="), requirement.lastIndexOf("&egg="));
    String spec = egg < 0 ? requirement : requirement.substring(egg + "#egg=".length());
    Matcher name = NAME.matcher(spec.strip());
    return name.lookingAt()
        ? Optional.of(SEPARATORS.matcher(name.group(1)).replaceAll("-").toLowerCase(Locale.ROOT))
        : Optional.empty();
  }
}
