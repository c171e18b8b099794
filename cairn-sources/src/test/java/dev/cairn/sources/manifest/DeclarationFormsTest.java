package dev.cairn.sources.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Manifest;
import dev.cairn.domain.repository.internal.PackageNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The ways in which each tool lets a manifest declare a package, and those that only name one. */
class DeclarationFormsTest {
  private final Manifests reader = new Manifests();

  /** Each form follows a line {@code == declares FILE} or {@code == mentions FILE}. */
  static Stream<Arguments> forms() throws IOException {
    try (InputStream in = DeclarationFormsTest.class.getResourceAsStream("forms.txt")) {
      return Stream.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^== "))
          .skip(1)
          .map(form -> form.split("[ \n]", 3))
          .map(parts -> Arguments.of(parts[0].equals("declares"), parts[1], parts[2]));
    }
  }

  @ParameterizedTest(name = "{1}: {2}")
  @MethodSource("forms")
  void tellsADeclarationFromAMention(boolean declares, String path, String text) {
    for (String content : List.of(text, text.replace("\n", "\r\n"), text.stripTrailing())) {
      List<Dependency> found =
          reader.declaresDependencies(path)
              ? reader.parse(path, content).orElseThrow().dependencies()
              : List.of();

      assertThat(found.stream().anyMatch(it -> PackageNames.of(it).contains("badlib")))
          .as("%s", found)
          .isEqualTo(declares);
    }
  }

  @Test
  void historyFollowsManagedVersionsButNoPlugins() {
    Manifest pom =
        reader
            .parse(
                "pom.xml",
"""
<project><dependencyManagement><dependencies>
<dependency><groupId>a</groupId><artifactId>managed</artifactId></dependency>
</dependencies></dependencyManagement>
<build><plugins><plugin><groupId>a</groupId><artifactId>tool</artifactId></plugin></plugins></build>
</project>
""")
            .orElseThrow();

    assertThat(pom.libraries()).containsExactly("a:managed");
    assertThat(pom.dependencies()).containsExactly(new Dependency("maven", "a:tool"));
  }

  @Test
  void aLabelInAMapOfLibrariesSpeaksForItsOwnValue() {
    String script = "ext.libs = [kitTest: 'a:kit:1',\n log: 'a:log:1']";

    assertThat(reader.parse("build.gradle", script).orElseThrow().tooling())
        .containsExactly("a:kit");
  }
}
