package dev.cairn.cli.project;

import static dev.cairn.ports.InitRequest.USUAL_DOMAINS;

import dev.cairn.cli.shell.Input;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Labels;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectPlace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Asks a person what the options of {@code init} left open. */
final class InitDialogue {
  private final Invocation call;
  private final Input input;

  InitDialogue(Invocation call) {
    this.call = call;
    input = call.input();
  }

  static List<String> words(String list) {
    return Arrays.stream(list.split("[,，、\\s]+")).filter(word -> !word.isEmpty()).toList();
  }

  InitRequest complete(InitRequest given) {
    Path folder = given.folder().normalize();
    if (!Files.isDirectory(folder) || isProject(folder)) {
      return given;
    }
    StoreKind store = given.store().orElseGet(this::askStore);
    String usual = String.valueOf(folder.getFileName());
    String name =
        given.name().orElseGet(() -> input.ask(Message.of("Project name"), usual, text -> text));
    List<String> domains = given.domains().isEmpty() ? askDomains() : given.domains();
    return new InitRequest(
        given.folder(),
        Optional.of(store),
        Optional.of(name),
        given.created(),
        domains,
        given.scan(),
        given.force());
  }

  private boolean isProject(Path folder) {
    try {
      Optional<ProjectPlace> place = call.projects().locate(folder);
      return place.isPresent() && Files.isSameFile(place.get().folder(), folder);
    } catch (IOException e) {
      return false;
    }
  }

  private StoreKind askStore() {
    Labels stores = new Labels(call.output());
    stores.add(
        Message.verbatim("home"),
        Optional.of(Message.of("for you alone, with nothing in the project")));
    stores.add(
        Message.verbatim("repo"),
        Optional.of(Message.of("in .cairn/, shared with your team through Git")));
    stores.print(1);
    return input.ask(
        Message.of("Where should the memory live"),
        StoreKind.HOME.spelling(),
        answer -> Spelled.parse(StoreKind.values(), "store", answer));
  }

  private List<String> askDomains() {
    call.output()
        .table(
            1,
            IntStream.range(0, USUAL_DOMAINS.size())
                .mapToObj(at -> List.of(Integer.toString(at + 1), USUAL_DOMAINS.get(at)))
                .toList());
    return input.ask(
        Message.of("Domains, by number or name; none is fine"),
        "",
        answer -> words(answer).stream().map(InitDialogue::domain).toList());
  }

  private static String domain(String word) {
    return IntStream.range(0, USUAL_DOMAINS.size())
        .filter(at -> word.equals(Integer.toString(at + 1)))
        .mapToObj(USUAL_DOMAINS::get)
        .findFirst()
        .orElseGet(() -> InitRequest.domainNamed(word));
  }
}
