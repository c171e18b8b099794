package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.text.Message;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  private static final String LITERALS = "((?:\"(?:\\\\.|[^\"\\\\])*+\"\\s*+\\+?\\s*+)++)";
  private static final Pattern MESSAGE =
      Pattern.compile(
          "\\bMessage\\.(?:of\\(\\s*+"
              + LITERALS
              + "|counted\\([^\"]*+"
              + LITERALS
              + ",\\s*+"
              + LITERALS
              + ")");
  private static final Pattern LITERAL = Pattern.compile("\"((?:\\\\.|[^\"\\\\])*+)\"");

  private final Map<String, String> chinese = Catalogue.load("messages.zh.txt").translations();

  @Test
  void everyMessageInTheSourcesIsTranslatedAndNoOther() throws IOException {
    Set<String> templates = templates();

    assertThat(templates)
        .filteredOn(template -> !chinese.containsKey(template))
        .as("untranslated")
        .isEmpty();
    assertThat(chinese.keySet())
        .filteredOn(template -> !templates.contains(template))
        .as("unused")
        .isEmpty();
  }

  @Test
  void aTranslationKeepsItsArguments() {
    assertThat(chinese)
        .allSatisfy(
            (template, translation) ->
                assertThat(arguments(translation)).isEqualTo(arguments(template)));
  }

  @Test
  void bothLanguagesQuoteTheSameArguments() {
    assertThat(chinese)
        .allSatisfy(
            (template, translation) ->
                assertThat(quoted(translation)).as(translation).isEqualTo(quoted(template)));
  }

  private static List<String> quoted(String template) {
    List<Object> arguments = IntStream.range(0, 10).<Object>mapToObj(at -> "$" + at).toList();
    return Pattern.compile("'\\$\\d'")
        .matcher(new Message(template, arguments).toString())
        .results()
        .map(MatchResult::group)
        .sorted()
        .toList();
  }

  @Test
  void cairnLangComesBeforeTheLocale() {
    Message logged = Message.of("Logged.");

    assertThat(Languages.chosenBy(Map.of("LANG", "zh_CN.UTF-8")).say(logged)).isEqualTo("已记录。");
    assertThat(Languages.chosenBy(Map.of("LANG", "zh_CN.UTF-8", "LC_ALL", "C")).say(logged))
        .isEqualTo("Logged.");
    assertThat(Languages.chosenBy(Map.of("CAIRN_LANG", "ZH", "LC_ALL", "en_US")).say(logged))
        .isEqualTo("已记录。");
  }

  private static Set<String> templates() throws IOException {
    Set<String> templates = new TreeSet<>();
    try (DirectoryStream<Path> modules = Files.newDirectoryStream(Path.of(".."), "cairn-*")) {
      for (Path module : modules) {
        for (Path source : sources(module.resolve("src/main/java"))) {
          MESSAGE
              .matcher(Files.readString(source))
              .results()
              .flatMap(match -> Stream.of(match.group(1), match.group(2), match.group(3)))
              .filter(Objects::nonNull)
              .map(CatalogueTest::joined)
              .filter(template -> template.matches("(?s).*[A-Za-z].*"))
              .forEach(templates::add);
        }
      }
    }
    return templates;
  }

  private static List<Path> sources(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }

  private static String joined(String literals) {
    return LITERAL
        .matcher(literals)
        .results()
        .map(literal -> literal.group(1).translateEscapes())
        .collect(Collectors.joining());
  }

  private static Set<String> arguments(String text) {
    return Pattern.compile("\\{\\d}")
        .matcher(text)
        .results()
        .map(argument -> argument.group())
        .collect(Collectors.toSet());
  }
}
