package dev.cairn.cli.team;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** People with clones of bare remotes, who use the real {@code git}. */
final class Team {
  final Sandbox box;

  Team(Path folder) {
    box = new Sandbox(folder);
    for (String role : List.of("GIT_AUTHOR", "GIT_COMMITTER")) {
      box.environment().putAll(Map.of(role + "_NAME", "Dev", role + "_EMAIL", "dev@example.com"));
    }
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
  }

  /** Later commands run as the owner of another home folder. */
  void as(String person) throws IOException {
    box.environment().put("HOME", Files.createDirectories(box.root().resolve(person)).toString());
  }

  /** A pushed project with a repo store. */
  Path project(String name) {
    git(box.root(), "init", "-q", "--bare", "-b", "main", name + ".git");
    git(box.root(), "init", "-q", "-b", "main", name);
    Path project = box.root().resolve(name);
    git(project, "remote", "add", "origin", remote(name));
    cairn(project, "init", "--store", "repo");
    push(project);
    return project;
  }

  String remote(String name) {
    return "file://" + box.root().resolve(name + ".git");
  }

  Path cloneOf(String name, String folder) {
    git(box.root(), "clone", "-q", remote(name), folder);
    return box.root().resolve(folder);
  }

  void commit(Path clone) {
    git(clone, "add", "-A");
    git(clone, "commit", "-q", "-m", "Work");
  }

  void push(Path clone) {
    commit(clone);
    git(clone, "push", "-q", "origin", "HEAD");
  }

  /** The id of a confirmed rejection that forbids a text. */
  String rule(Path project, String subject, String text) {
    String id =
        id(
            project,
            "signal",
            "--type",
            "user-rejection",
            "--what",
            subject,
            "--reason",
            "It is unsafe",
            "--forbid",
            "text:" + text);
    cairn(project, "memory", "confirm", id);
    return id;
  }

  /** Whether the hook denies an agent a new file with this text. */
  boolean denies(Path project, String text) {
    Map<String, ?> event =
        Map.of(
            "hook_event_name",
            "PreToolUse",
            "tool_name",
            "Write",
            "cwd",
            project.toString(),
            "tool_input",
            Map.of("file_path", project.resolve("new.js").toString(), "content", text));
    return box.pipe(JsonMapper.shared().writeValueAsString(event), project, "hook")
        .succeeded()
        .out()
        .contains("\"deny\"");
  }

  String id(Path folder, String... arguments) {
    return box.json(folder, arguments).path("id").asString();
  }

  String cairn(Path folder, String... arguments) {
    return box.run(folder, arguments).succeeded().out();
  }

  String git(Path folder, String... arguments) {
    return tryGit(folder, arguments).succeeded().out();
  }

  Sandbox.Run tryGit(Path folder, String... arguments) {
    ProcessBuilder git = new ProcessBuilder("git").directory(folder.toFile());
    git.command().addAll(List.of(arguments));
    git.environment().clear();
    git.environment().putAll(box.environment());
    return box.finish(git, "");
  }
}
