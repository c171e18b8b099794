package dev.cairn.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Translations, read from a resource. Each is a pair of lines: the English template, then its
 * translation. Blank lines part the pairs.
 */
final class Catalogue implements Language {
  private final Map<String, String> translations;

  private Catalogue(Map<String, String> translations) {
    this.translations = translations;
  }

  static Catalogue load(String resource) {
    try (InputStream in =
        Objects.requireNonNull(Catalogue.class.getResourceAsStream(resource), resource)) {
      Map<String, String> translations = new HashMap<>();
      String template = null;
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
        if (line.isEmpty()) {
          template = null;
        } else if (template == null) {
          template = line;
        } else {
          translations.put(template, line);
        }
      }
      return new Catalogue(translations);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String translate(String template) {
    return translations.getOrDefault(template, template);
  }

  Map<String, String> translations() {
    return Collections.unmodifiableMap(translations);
  }
}
