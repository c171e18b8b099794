package dev.cairn.domain.text;

/**
 * Finds the commands in a message's template, so that what is put into them stays one argument when
 * a person or an agent hands them to a shell.
 */
final class SuggestedCommand {
  private SuggestedCommand() {}

  /** The value as it must be written at that placeholder. */
  static String argument(String template, int placeholder, String value) {
    String command = leadingTo(template, placeholder);
    if (command.isEmpty()) {
      return value;
    }
    String previous = command.substring(command.lastIndexOf(' ', command.length() - 2) + 1);
    boolean positional = Character.isLetter(previous.charAt(0)) && previous.endsWith(" ");
    return (positional && value.startsWith("-") ? "-- " : "") + DisplayText.shellWord(value);
  }

  /**
   * The command up to the placeholder, or nothing outside one. A command stands between backticks,
   * or runs from the word {@code cairn} or {@code git} to the next mark of prose.
   */
  private static String leadingTo(String template, int placeholder) {
    int opening = -1;
    int clause = 0;
    for (int at = 0; at < placeholder; at++) {
      char c = template.charAt(at);
      if (c == '`') {
        opening = opening < 0 ? at : -1;
      }
      if (c == '`' || c > '~' || (".,;:".indexOf(c) >= 0 && template.charAt(at + 1) == ' ')) {
        clause = at + 1;
      }
    }
    if (opening >= 0) {
      String quoted = template.substring(opening + 1, placeholder);
      return quoted.contains(" ") ? quoted : "";
    }
    String words = " " + template.substring(clause, placeholder);
    int program = Math.max(words.lastIndexOf(" cairn "), words.lastIndexOf(" git "));
    return program < 0 ? "" : words.substring(program + 1);
  }
}
