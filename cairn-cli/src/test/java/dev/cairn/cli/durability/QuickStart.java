package dev.cairn.cli.durability;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tests start many processes, so they share a class-data archive, as the launcher's do. */
final class QuickStart {
  private static final Path ARCHIVE = Sandbox.JAR.resolveSibling("durability.jsa");
  private static boolean attempted;

  private QuickStart() {}

  /** A process of the built jar in a small heap. Without an archive it is only slower. */
  static synchronized ProcessBuilder process(Sandbox box, Path folder, String... arguments) {
    if (!attempted) {
      attempted = true;
      makeArchive();
    }
    List<String> options =
        List.of(
            "-Xmx128m", "-XX:-UsePerfData", "-Xlog:disable", "-XX:SharedArchiveFile=" + ARCHIVE);
    return box.process(folder, options, arguments);
  }

  private static void makeArchive() {
    try {
      Sandbox box = new Sandbox(Files.createTempDirectory(ARCHIVE.getParent(), "training"));
      Path project = box.project("training", "repo").dir();
      Path draft = box.root().resolve("draft.jsa");
      List<String> dump = List.of("-XX:ArchiveClassesAtExit=" + draft);
      Files.deleteIfExists(ARCHIVE);
      if (box.finish(box.process(project, dump, "decide", "A", "--why", "B"), "").exitCode() == 0
          && Files.exists(draft)) {
        Files.move(draft, ARCHIVE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
