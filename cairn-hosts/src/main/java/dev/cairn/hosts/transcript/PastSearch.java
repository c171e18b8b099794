package dev.cairn.hosts.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.trail.Step;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what one host has of one project. A folder's name may stand for several paths, so a
 * transcript that says where it took place is taken at its word.
 */
final class PastSearch {
  private static final int START = 64 << 10;

  private final String agent;
  private final List<String> roots;
  private final Predicate<String> isOurs;
  private final Map<Path, PastFile> found = new LinkedHashMap<>();

  PastSearch(String agent, List<String> roots, Predicate<String> isOurs) {
    this.agent = agent;
    this.roots = roots;
    this.isOurs = isOurs;
  }

  /** The project's folder in each of its worktrees. */
  List<String> roots() {
    return roots;
  }

  boolean isOurs(String folder) {
    return !folder.isEmpty() && isOurs.test(folder);
  }

  List<PastFile> found() {
    return List.copyOf(found.values());
  }

  /**
   * Takes those that are the project's, and says whether their place seems to be.
   *
   * @param presumed whether one that names no folder is
   */
  boolean transcripts(List<Path> files, boolean presumed) {
    boolean anyOurs = false;
    boolean anyForeign = false;
    for (Path file : files) {
      if (file.toString().matches("(?s).*\\.jsonl?") && Files.isRegularFile(file)) {
        boolean ours = folderOf(file).map(this::isOurs).orElse(presumed);
        if (ours) {
          add(PastFile.Kind.TRANSCRIPT, file);
        }
        anyOurs |= ours;
        anyForeign |= !ours;
      }
    }
    return anyOurs || (presumed && !anyForeign);
  }

  void notes(Path folder) {
    for (Path file : children(folder)) {
      if (file.toString().endsWith(".md") && Files.isRegularFile(file)) {
        add(PastFile.Kind.NOTE, file);
      }
    }
  }

  /** A path as hosts turn it into a folder's name. */
  static String dashed(String path) {
    return path.replaceAll("[^A-Za-z0-9]", "-");
  }

  static List<Path> children(Path folder) {
    File[] files = folder.toFile().listFiles();
    return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
  }

  static List<Path> below(Path folder, int depth) {
    List<Path> paths = new ArrayList<>();
    for (Path child : children(folder)) {
      paths.add(child);
      paths.addAll(depth > 1 ? below(child, depth - 1) : List.of());
    }
    return paths;
  }

  /** The start of a file; empty if it cannot be read. */
  static String start(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(START), UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  private static Optional<String> folderOf(Path transcript) {
    return TranscriptPass.start(transcript.toString()).stream()
        .map(step -> step instanceof Step.Setting setting ? setting.folder() : "")
        .filter(folder -> !folder.isEmpty())
        .findFirst();
  }

  private void add(PastFile.Kind kind, Path file) {
    File onDisk = file.toFile();
    found.put(
        file,
        new PastFile(
            kind,
            agent,
            file.toString(),
            onDisk.length(),
            Instant.ofEpochMilli(onDisk.lastModified())));
  }
}
