package dev.cairn.mcp.tools;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.Projects;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the folder whose project a call is about. */
public record ProjectChoice(
    Projects projects, Map<String, String> environment, Path workingDirectory) {
  public static final String ROOT_VARIABLE = "CAIRN_ROOT";

  public ProjectChoice {
    environment = Map.copyOf(environment);
  }

  /**
   * A folder that the call or {@code CAIRN_ROOT} names is final, even if it has no project. With no
   * project anywhere, the result is the folder that the failure should name.
   */
  Path folder(String argument, Supplier<List<Path>> clientRoots) {
    String named = argument.isBlank() ? environment.getOrDefault(ROOT_VARIABLE, "") : argument;
    if (!named.isBlank()) {
      return resolve(named);
    }
    Path hostFolder = resolve(environment.getOrDefault("CLAUDE_PROJECT_DIR", ""));
    for (Path folder : List.of(hostFolder, workingDirectory)) {
      if (projects.locate(folder).isPresent()) {
        return folder;
      }
    }
    return among(clientRoots.get()).orElse(hostFolder);
  }

  private Optional<Path> among(List<Path> roots) {
    Map<Path, Path> rootsByProject = new LinkedHashMap<>();
    for (Path root : roots) {
      projects.locate(root).ifPresent(place -> rootsByProject.putIfAbsent(place.folder(), root));
    }
    if (rootsByProject.size() > 1) {
      String folders =
          rootsByProject.keySet().stream().map(Path::toString).collect(Collectors.joining(", "));
      throw CairnException.refused(
          Message.of("Several projects are open: {0}. Name one in the project argument.", folders));
    }
    return Stream.concat(rootsByProject.values().stream(), roots.stream()).findFirst();
  }

  private Path resolve(String folder) {
    try {
      return workingDirectory.resolve(folder).normalize();
    } catch (InvalidPathException e) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is not a path. Name the project's folder.",
              DisplayText.excerpt(folder, 60)));
    }
  }
}
