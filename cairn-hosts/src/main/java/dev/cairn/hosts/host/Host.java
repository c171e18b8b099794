package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A program that agents run in, and what Cairn adds to it in each scope that it has. */
public final class Host {

  private final String name;
  private final Function<Machine, Path> folder;
  private final Map<InstallScope, List<AdditionTemplate>> layouts =
      new EnumMap<>(InstallScope.class);
  private final List<Function<Installation, Optional<Message>>> advice = new ArrayList<>();
  private String program;
  private Guidance guidance = Guidance.PLAIN;
  private boolean takesExtension;

  /** {@code folder} gives the place of the user's settings for this host. */
  Host(String name, Function<Machine, Path> folder) {
    this.name = name;
    this.folder = folder;
    this.program = name;
  }

  public String name() {
    return name;
  }

  public List<InstallScope> scopes() {
    return List.copyOf(layouts.keySet());
  }

  public Guidance guidance() {
    return guidance;
  }

  public boolean takesExtension() {
    return takesExtension;
  }

  public boolean isOn(Machine machine) {
    return Files.exists(folder.apply(machine)) || machine.find(program).isPresent();
  }

  /** What is left for the user to do or know after an install. */
  public List<Message> adviceAt(Installation installation) {
    return advice.stream().flatMap(note -> note.apply(installation).stream()).toList();
  }

  Function<Machine, Path> folder() {
    return folder;
  }

  Map<InstallScope, List<AdditionTemplate>> layouts() {
    return layouts;
  }

  Host project(AdditionTemplate... pieces) {
    layouts.put(InstallScope.PROJECT, List.of(pieces));
    return this;
  }

  Host user(AdditionTemplate... pieces) {
    layouts.put(InstallScope.USER, List.of(pieces));
    return this;
  }

  Host startedAs(String command) {
    program = command;
    return this;
  }

  Host prompting(Guidance form) {
    guidance = form;
    return this;
  }

  Host withExtension() {
    takesExtension = true;
    return this;
  }

  Host advising(Function<Installation, Message> note, InstallScope... scopes) {
    List<InstallScope> where = List.of(scopes);
    return noting(
        installation ->
            Optional.of(installation).filter(at -> where.contains(at.scope())).map(note));
  }

  Host noting(Function<Installation, Optional<Message>> note) {
    advice.add(note);
    return this;
  }
}
