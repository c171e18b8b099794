package dev.cairn.hosts.model;

import dev.cairn.files.AtomicFiles;
import dev.cairn.files.SafePaths;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files and the process of one call. Neither outlives it. */
final class Scratch implements AutoCloseable {
  private final Path root;
  private volatile @Nullable Process process;

  Scratch() throws IOException {
    root = Files.createTempDirectory("cairn-");
  }

  Path write(String name, String content) throws IOException {
    Path file = root.resolve(name);
    AtomicFiles.writeUnsynced(file, content.getBytes(StandardCharsets.UTF_8));
    return file;
  }

  /** A folder that holds these files and nothing else. */
  Path folderWith(Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      write("work/" + file.getKey(), file.getValue());
    }
    return Files.createDirectories(root.resolve("work"));
  }

  Process start(ProcessBuilder builder) throws IOException {
    Process started = builder.start();
    process = started;
    return started;
  }

  @Override
  public void close() {
    Process started = process;
    if (started != null && started.isAlive()) {
      List<ProcessHandle> children = started.descendants().toList();
      started.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    try {
      SafePaths.deleteTree(root);
    } catch (IOException e) {
      // The system clears its temporary folder.
    }
  }
}
