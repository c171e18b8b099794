package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** japicmp compares classes, and would not notice that their package is no longer exported. */
class ReleasedExportsTest {
  @ParameterizedTest
  @ValueSource(strings = {"cairn-domain", "cairn-ports", "cairn-runtime", "cairn-testkit"})
  void eachReleasedPackageIsStillExportedToEveryone(String module) throws IOException {
    try (ZipFile api = new ZipFile("../api/" + module + ".jar")) {
      List<String> exports =
          api.stream()
              .map(ZipEntry::getName)
              .map(file -> file.substring(0, file.lastIndexOf('/')).replace('/', '.'))
              .map(name -> "exports " + name + ";")
              .toList();

      assertThat(Path.of("..", module, "src/main/java/module-info.java"))
          .content()
          .contains(exports);
    }
  }
}
