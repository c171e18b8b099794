package dev.cairn.cli.agent.host;

import dev.cairn.cli.agent.edit.Edit;
import dev.cairn.cli.agent.edit.YamlRead;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files through which hosts give the guidance to their agents. */
final class Instructions {

  private Instructions() {}

  static Piece in(String file) {
    return in(file, Guidance.PLAIN);
  }

  static Piece in(String file, Guidance form) {
    return site -> List.of(new Part(Part.Kind.INSTRUCTIONS, site.file(file), form.edit()));
  }

  static Piece skillIn(String folder) {
    return site ->
        List.of(
            new Part(
                Part.Kind.SKILL, site.file(folder + "/cairn/SKILL.md"), Guidance.SKILL.edit()));
  }

  /** For a host that reads only the first of these that exists: a new one would hide the rest. */
  static Piece inFirstOf(String... names) {
    return site -> {
      List<Path> present = Stream.of(names).map(site::file).filter(Files::isRegularFile).toList();
      List<Path> files = present.isEmpty() ? List.of(site.file("AGENTS.md")) : present;
      Message hidden = Message.of("The host reads {0} instead.", files.get(0).getFileName());
      return files.stream()
          .map(file -> new Part(Part.Kind.INSTRUCTIONS, file, Guidance.PLAIN.edit()))
          .map(part -> part.unless(!part.file().equals(files.get(0)), hidden))
          .toList();
    };
  }

  /** Aider reads only the files that its settings list. */
  static List<Part> aiderProject(Site site) {
    Path settings = site.file(".aider.conf.yml");
    return List.of(
        new Part(Part.Kind.INSTRUCTIONS, settings, new YamlRead("./AGENTS.md")),
        new Part(Part.Kind.VIEWS, settings, new YamlRead("./.cairn/views/output.md"))
            .unless(
                site.project().filter(place -> place.store() == StoreKind.REPO).isEmpty(),
                Message.of("Only a repo store has views.")));
  }

  static List<Part> aiderUser(Site site) {
    Edit read = new YamlRead(site.file("cairn.md").toString());
    return List.of(new Part(Part.Kind.INSTRUCTIONS, site.file("~/.aider.conf.yml"), read));
  }
}
