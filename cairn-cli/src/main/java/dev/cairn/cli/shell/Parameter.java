package dev.cairn.cli.shell;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An option or argument of a command. It has its value once the command line is parsed. */
public final class Parameter {

  final String name;
  final String label;
  final Message help;
  final boolean required;
  final boolean repeats;
  final List<String> values = new ArrayList<>();

  /** An argument's name is its label, and a flag has no label. */
  Parameter(String name, String label, Message help, boolean required, boolean repeats) {
    this.name = name;
    this.label = label;
    this.help = help;
    this.required = required;
    this.repeats = repeats;
  }

  public boolean isSet() {
    return !values.isEmpty();
  }

  public List<String> values() {
    return List.copyOf(values);
  }

  public Optional<String> value() {
    return isSet() ? Optional.of(values().get(0)) : Optional.empty();
  }

  /** The value, or no text when it was not given. */
  public String text() {
    return String.join(" ", values());
  }

  public <E extends Spelled> Optional<E> choice(E[] choices) {
    return value().map(text -> Spelled.parse(choices, name(), text));
  }

  public int number(int fallback) {
    try {
      return isSet() ? Integer.parseInt(text().strip()) : fallback;
    } catch (NumberFormatException e) {
      throw CairnException.refused(Message.of("{0} must be {1}.", name(), Message.of("a number")));
    }
  }

  /** Refuses to be given together with {@code other}. */
  public void excludes(Parameter other) {
    if (isSet() && other.isSet()) {
      throw CairnException.refused(
          Message.of("Give either {0} or {1}, not both.", name(), other.name()));
    }
  }

  /**
   * Refuses text that only asks to see something, as in {@code cairn decide list}.
   *
   * @param reader the command line that shows what {@code command} writes
   */
  public void refuseQuestion(String command, String reader) {
    String word = text().strip().toLowerCase(Locale.ROOT);
    boolean help = word.equals("help");
    if (help || word.equals("list") || word.equals("show")) {
      throw CairnException.refused(
          Message.of(
              "`{0}` would record the word \"{1}\". Did you mean `{2}`?",
              command, word, help ? command + " --help" : reader));
    }
  }

  /** The option's name or the argument's label. */
  public String name() {
    return name;
  }
}
