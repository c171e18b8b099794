package dev.cairn.domain.evidence.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Passage.Source;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorthTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          COMMENT   | a.js         |               | true  | We can't cache this, it changes per user
          COMMENT   | a.js         |               | true  | 这里不要用线程池，否则会死锁
          COMMENT   | a.js         |               | false | Returns the number of open connections
          COMMENT   | a.js         |               | false | Licensed under the MIT licence; you may not use this file
          DOC       | guide.md     | Usage         | true  | Streaming uploads are not supported here.
          DOC       | guide.md     | Usage         | false | The name is required because files start with it.
          DOC       | SECURITY.md  | Reports       | false | Do not open a public issue for this.
          CHANGELOG | CHANGELOG.md | 2.0 > Removed | true  | The `proxies` argument
          CHANGELOG | CHANGELOG.md | 2.0           | true  | css: drop the legacy API
          CHANGELOG | CHANGELOG.md | 2.0           | false | Fix a crash when a file is missing
          CHANGELOG | CHANGELOG.md | 2.0           | false | Remove unused imports
          """)
  void onlyWhatRulesSomethingOutIsKept(
      Source source, String file, String heading, boolean kept, String text) {
    Passage passage = Passage.inFile(source, file, 1, heading == null ? "" : heading, text);

    assertThat(Worth.of(passage) >= Worth.FLOOR).isEqualTo(kept);
  }

  @Test
  void aChoiceOutweighsARefusalAndAReasonAddsToEither() {
    Stream<String> texts =
        Stream.of(
            "The list must be sorted, because it is searched",
            "Never sort the list here, because it is shared",
            "The list is deliberately left unsorted here",
            "The list is deliberately unsorted, because sorting is slow");

    assertThat(texts.map(text -> Worth.of(Passage.inFile(Source.COMMENT, "a.js", 1, "", text))))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          In copyDir we don't use fs.cpSync                   | fs.cpSync
          Call `setHeader` rather than `writeHead`            | writeHead
          The deprecated `proxies` argument has been removed  | proxies
          Drop the guava dependency from feign-core           | guava
          不要使用 `BeanUtils`                                 | BeanUtils
          Avoid mutating the object that loadEnv returns      |
          """)
  void aNameIsRuledOutOnlyWhereItIsWhatIsRefused(String text, String name) {
    assertThat(RuledOutNames.in(text)).containsExactlyElementsOf(Stream.ofNullable(name).toList());
  }
}
