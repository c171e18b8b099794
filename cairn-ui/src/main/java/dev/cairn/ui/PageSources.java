package dev.cairn.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Joins the page's files and its libraries, so that building needs no bundler. A module may only
 * import names from a sibling, and export its own functions and constants.
 */
final class PageSources {
  private static final String PREACT = "/META-INF/resources/webjars/preact/10.26.9/";
  private static final String HTM = "/META-INF/resources/_static/htm/3.1.1/";
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

  private static final Pattern IMPORT =
      Pattern.compile("^import (\\{[^}]*}) from '\\./([\\w.]+)';", Pattern.MULTILINE);
  private static final Pattern EXPORT =
      Pattern.compile("^export ((?:async )?function|const) (\\w+)", Pattern.MULTILINE);

  private PageSources() {}

  /** The HTML, with a {@code %s} for the language, the policy, the style, data and the script. */
  static String frame() {
    return read("page/frame.html");
  }

  static String style() {
    return Stream.of(UPLOT + "dist/uPlot.min.css", "page/base.css", "page/screens.css")
        .map(PageSources::read)
        .collect(Collectors.joining("\n"));
  }

  /** An exported page is a copy of the libraries, so it carries their licences. */
  static String script() {
    StringBuilder script = new StringBuilder();
    for (String library : List.of(PREACT, HTM, UPLOT)) {
      script.append("/*\n").append(read(library + "LICENSE")).append("*/\n");
    }
    for (String file :
        List.of(
            PREACT + "dist/preact.umd.js",
            PREACT + "hooks/dist/hooks.umd.js",
            HTM + "dist/htm.umd.js",
            UPLOT + "dist/uPlot.iife.min.js")) {
      script.append(read(file).replaceAll("//# sourceMappingURL=.*", "")).append(";\n");
    }
    script.append("const modules = {};\n");
    link("main.js", new HashSet<>(), script);
    return script.toString();
  }

  /** Appends a module after those that it imports, in a scope of its own. */
  private static void link(String name, Set<String> linked, StringBuilder script) {
    if (!linked.add(name)) {
      return;
    }
    String source = read("page/" + name);
    IMPORT.matcher(source).results().forEach(found -> link(found.group(2), linked, script));
    String exports =
        EXPORT.matcher(source).results().map(it -> it.group(2)).collect(Collectors.joining(", "));
    String body = IMPORT.matcher(source).replaceAll("const $1 = modules['$2'];");
    script.append(
        "modules['%s'] = (() => {'use strict';\n%s\nreturn {%s};})();\n"
            .formatted(name, EXPORT.matcher(body).replaceAll("$1 $2"), exports));
  }

  /** A browser hashes a script with bare line feeds, whatever the checkout made of them. */
  private static String read(String resource) {
    try (InputStream in = PageSources.class.getResourceAsStream(resource)) {
      return new String(requireNonNull(in, resource).readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
