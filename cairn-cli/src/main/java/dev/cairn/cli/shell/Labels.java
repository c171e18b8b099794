package dev.cairn.cli.shell;

import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Labelled values that print in two columns. An empty value is left out. */
public final class Labels {
  private final Output output;
  private final List<List<?>> rows = new ArrayList<>();

  public Labels(Output output) {
    this.output = output;
  }

  public void add(Message label, String value) {
    if (!value.isEmpty()) {
      rows.add(List.of(label, value));
    }
  }

  public void add(Message label, Optional<Message> value) {
    value.ifPresent(message -> add(label, output.say(message)));
  }

  public void add(Message label, Option option) {
    add(label, option.reason().isEmpty() ? option.what() : option.what() + " — " + option.reason());
  }

  public void add(Message label, List<String> values) {
    add(label, String.join(", ", values));
  }

  public void print(int indent) {
    output.table(indent, rows);
  }
}
