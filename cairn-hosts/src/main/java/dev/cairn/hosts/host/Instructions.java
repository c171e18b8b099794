package dev.cairn.hosts.host;

import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.YamlRead;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files through which hosts give the guidance to their agents. */
final class Instructions {

  private Instructions() {}

  static AdditionTemplate in(String file) {
    return in(file, Guidance.PLAIN);
  }

  static AdditionTemplate in(String file, Guidance form) {
    return installation ->
        List.of(new Addition(Addition.Kind.INSTRUCTIONS, installation.file(file), form.edit()));
  }

  static AdditionTemplate skillIn(String folder) {
    return installation ->
        List.of(
            new Addition(
                Addition.Kind.SKILL,
                installation.file(folder + "/cairn/SKILL.md"),
                Guidance.SKILL.edit()));
  }

  /** For a host that reads only the first of these that exists: a new one would hide the rest. */
  static AdditionTemplate inFirstOf(String... names) {
    return installation -> {
      List<Path> present =
          Stream.of(names).map(installation::file).filter(Files::isRegularFile).toList();
      List<Path> files = present.isEmpty() ? List.of(installation.file("AGENTS.md")) : present;
      Message hidden = Message.of("The host reads {0} instead.", files.get(0).getFileName());
      return files.stream()
          .map(file -> new Addition(Addition.Kind.INSTRUCTIONS, file, Guidance.PLAIN.edit()))
          .map(addition -> addition.unless(!addition.file().equals(files.get(0)), hidden))
          .toList();
    };
  }

  /** Aider reads only the files that its settings list. */
  static List<Addition> aiderProject(Installation installation) {
    Path settings = installation.file(".aider.conf.yml");
    return List.of(
        new Addition(Addition.Kind.INSTRUCTIONS, settings, new YamlRead("./AGENTS.md")),
        new Addition(Addition.Kind.VIEWS, settings, new YamlRead("./.cairn/views/output.md"))
            .unless(
                installation.project().filter(place -> place.store() == StoreKind.REPO).isEmpty(),
                Message.of("Only a repo store has views.")));
  }

  static List<Addition> aiderUser(Installation installation) {
    Edit read = new YamlRead(installation.file("cairn.md").toString());
    return List.of(
        new Addition(Addition.Kind.INSTRUCTIONS, installation.file("~/.aider.conf.yml"), read));
  }
}
