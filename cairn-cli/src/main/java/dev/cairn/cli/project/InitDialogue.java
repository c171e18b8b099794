package dev.cairn.cli.project;

import static dev.cairn.ports.InitRequest.USUAL_DOMAINS;

import dev.cairn.cli.shell.Input;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectPlace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Asks a person what the options of {@code init} left open. */
record InitDialogue(Invocation call, Input input) {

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

  StoreKind askStore() {
    Message home = Message.of("for you alone, with nothing in the project");
    Message repo = Message.of("in .cairn/, shared with your team through Git");
    call.output().table(1, List.of(List.of("home", home), List.of("repo", repo)));
    return input.ask(
        Message.of("Where should the memory live"),
        StoreKind.HOME.spelling(),
        answer -> Spelled.parse(StoreKind.values(), "store", answer));
  }

  private List<String> askDomains() {
    Map<String, String> byNumber = new LinkedHashMap<>();
    USUAL_DOMAINS.forEach(domain -> byNumber.put(Integer.toString(byNumber.size() + 1), domain));
    call.output()
        .table(1, byNumber.keySet().stream().map(n -> List.of(n, byNumber.get(n))).toList());
    UnaryOperator<String> domain =
        word -> byNumber.containsKey(word) ? byNumber.get(word) : InitRequest.domainNamed(word);
    return input.ask(
        Message.of("Domains, by number or name; none is fine"),
        "",
        answer -> words(answer).stream().map(domain).toList());
  }
}
