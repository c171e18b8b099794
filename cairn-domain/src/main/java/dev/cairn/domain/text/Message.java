package dev.cairn.domain.text;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * Something that Cairn says, in no language yet. As in gettext, the English template is the key of
 * its translations, so it must be a literal. {@code {0}} to {@code {9}} stand for the arguments,
 * which may be messages themselves. Any other argument that stands in a command, as in {@code
 * `cairn memory show {0}`}, is said as one word of a shell.
 */
public record Message(String template, List<Object> arguments) {

  public Message {
    requireNonNull(template, "template");
    arguments = List.copyOf(requireNonNull(arguments, "arguments"));
  }

  public static Message of(String template, Object... arguments) {
    return new Message(template, List.of(requireNonNull(arguments, "arguments")));
  }

  /** The singular or the plural template, with {@code count} as its only argument. */
  public static Message counted(long count, String one, String many) {
    requireNonNull(one, "one");
    requireNonNull(many, "many");
    return new Message(count == 1 ? one : many, List.of(count));
  }

  /** Text that is not ours to translate, such as a user's words. */
  public static Message verbatim(String text) {
    return new Message("{0}", List.of(requireNonNull(text, "text")));
  }

  @Override
  public String toString() {
    return Language.ENGLISH.say(this);
  }
}
