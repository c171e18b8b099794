package dev.cairn.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnableJarsIT {
  @ParameterizedTest
  @ValueSource(
      strings = {"../cairn-cli/target/cairn.jar", "../cairn-mcp/target/cairn-mcp-server.jar"})
  void everyBundledLibraryIsInTheNotices(String path) throws IOException {
    try (ZipFile jar = new ZipFile(path)) {
      String notices =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/cairn/THIRD-PARTY-NOTICES.txt"))
                  .readAllBytes(),
              UTF_8);
      List<String> named =
          notices
              .lines()
              .filter(line -> line.startsWith("  "))
              .flatMap(line -> Stream.of(line.split("[ ,]+")))
              .filter(word -> word.matches("[a-z0-9.]{7,}"))
              .map(name -> name.replace('.', '/'))
              .toList();

      assertThat(jar.stream().map(ZipEntry::getName))
          .contains(
              "META-INF/LICENSE",
              "META-INF/LICENSE.txt",
              "META-INF/NOTICE",
              "META-INF/NOTICE.txt",
              "about.html")
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("dev/cairn/"))
          .isNotEmpty()
          .filteredOn(name -> named.stream().noneMatch(name::startsWith))
          .isEmpty();
    }
  }
}
