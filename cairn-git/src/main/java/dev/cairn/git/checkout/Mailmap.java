package dev.cairn.git.checkout;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Git's {@code .mailmap}: the proper name and address for those that commits give. */
final class Mailmap {

  /** A name and an address, both in lower case. */
  record Person(String name, String email) {}

  private static final Pattern LINE =
      Pattern.compile("^([^<#\\n]*)<([^>\\n]*)>(?:([^<#\\n]*)<([^>\\n]*)>)?", Pattern.MULTILINE);

  /** An empty name in a key matches any; an empty part of a value changes nothing. */
  private final Map<Person, Person> proper = new HashMap<>();

  Mailmap(String text) {
    Matcher line = LINE.matcher(text);
    while (line.find()) {
      if (line.group(4) == null) {
        proper.put(person("", line.group(2)), person(line.group(1), ""));
      } else {
        proper.put(person(line.group(3), line.group(4)), person(line.group(1), line.group(2)));
      }
    }
  }

  Person resolve(String name, String email) {
    Person given = person(name, email);
    Person mapped = proper.getOrDefault(given, proper.getOrDefault(person("", email), given));
    return new Person(
        mapped.name().isEmpty() ? given.name() : mapped.name(),
        mapped.email().isEmpty() ? given.email() : mapped.email());
  }

  private static Person person(String name, String email) {
    return new Person(
        name.strip().toLowerCase(Locale.ROOT), email.strip().toLowerCase(Locale.ROOT));
  }
}
