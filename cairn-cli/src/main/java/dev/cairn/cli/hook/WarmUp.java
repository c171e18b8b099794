package dev.cairn.cli.hook;

import dev.cairn.hosts.host.Machine;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Fills a project's caches in a process of its own, which no agent waits for. */
final class WarmUp {
  static final String OPTION = "--warm";

  /** Hooks come in bursts, and one process is enough for all of a burst. */
  private static final long BETWEEN_STARTS_MILLIS = 60_000;

  private WarmUp() {}

  /** Does nothing where no launcher started Cairn. A hook is never the worse for a failure here. */
  static void start(Map<String, String> environment, Path folder) {
    Machine machine = Machine.current(environment);
    Path mark = machine.cairnHome().resolve("cache/warming");
    try {
      if (machine.launcher().isEmpty() || isRecent(mark, folder)) {
        return;
      }
      Files.createDirectories(mark.getParent());
      Files.writeString(mark, markOf(folder));
      new ProcessBuilder(
              machine.launcher().get().toString(), "hook", OPTION, "-C", folder.toString())
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start()
          .getOutputStream()
          .close();
    } catch (IOException e) {
      // The next hook tries again, and any other command fills the caches too.
    }
  }

  private static boolean isRecent(Path mark, Path folder) throws IOException {
    long age = System.currentTimeMillis() - mark.toFile().lastModified();
    return Math.abs(age) < BETWEEN_STARTS_MILLIS && Files.readString(mark).equals(markOf(folder));
  }

  private static String markOf(Path folder) {
    return Integer.toHexString(folder.toString().hashCode());
  }
}
