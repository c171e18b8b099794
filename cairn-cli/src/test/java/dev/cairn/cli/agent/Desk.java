package dev.cairn.cli.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A scratch home and project whose paths have spaces, with {@code cairn} and a mock {@code code} on
 * PATH.
 */
final class Desk {
  final Sandbox box;
  final Path home;
  final Path project;
  final Path launcher;

  Desk(Path folder, String store) {
    box = new Sandbox(write(folder.resolve("someone's desk/.keep"), new byte[0]).getParent());
    home = box.root().resolve("home");
    project = box.project("web shop", store).dir();
    launcher =
        script(
            "my bin/cairn",
            "exec \"$TEST_JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar \"$TEST_JAR\" \"$@\"");
    script(
        "my bin/code",
        """
        vsix=${0%/*}/installed.vsix
        case $1 in
          --install-extension) cp "$2" "$vsix" ;;
          --uninstall-extension) rm "$vsix" ;;
          --list-extensions) [ ! -f "$vsix" ] || echo cairn.cairn ;;
        esac""");
    Map<String, String> environment = box.environment();
    environment.put("PATH", launcher.getParent() + File.pathSeparator + System.getenv("PATH"));
    environment.put(
        "TEST_JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    environment.put("TEST_JAR", Sandbox.JAR.toString());
    environment.put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    // The fixture switches hooks off, and these tests need them.
    start(List.of("git", "config", "--unset", "core.hooksPath"), project, "").succeeded();
    start(List.of("git", "config", "--unset", "core.excludesFile"), project, "").succeeded();
  }

  /** Runs a command, given as words between spaces, in the project. */
  Sandbox.Run run(String line) {
    return box.run(project, line.split(" ", -1));
  }

  Sandbox.Run start(List<String> command, Path folder, String stdin) {
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process.environment().clear();
    process.environment().putAll(box.environment());
    return box.finish(process, stdin);
  }

  /** A path in the project, or in the home if it starts with a tilde. */
  Path file(String path) {
    return path.startsWith("~/") ? home.resolve(path.substring(2)) : project.resolve(path);
  }

  String read(String path) throws IOException {
    return Files.readString(file(path));
  }

  Path write(String path, String text) {
    return write(file(path), text.getBytes(UTF_8));
  }

  static Path write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path script(String path, String body) {
    Path file = write(box.root().resolve(path), ("#!/bin/sh\n" + body + "\n").getBytes(UTF_8));
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  /** Every file and folder of the home and the project, but for Cairn's cache and counts of use. */
  Map<String, String> snapshot() throws IOException {
    Map<String, String> all = new TreeMap<>();
    Path cache = box.cairnHome().resolve("cache");
    Path usage = box.cairnHome().resolve("projects/web-shop/usage");
    for (Path top : List.of(home, project)) {
      try (Stream<Path> paths = Files.walk(top)) {
        for (Path path :
            paths.filter(path -> !path.startsWith(cache) && !path.startsWith(usage)).toList()) {
          all.put(
              box.root().relativize(path).toString(),
              Files.isDirectory(path) ? "/" : Files.readString(path, StandardCharsets.ISO_8859_1));
        }
      }
    }
    return all;
  }
}
