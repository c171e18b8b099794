package dev.cairn.domain.text;

/** Turns messages into words. Embedders may implement it. */
@FunctionalInterface
public interface Language {

  Language ENGLISH = template -> template;

  /** The translation of an English template, or the template itself when there is none. */
  String translate(String template);

  /** The message in words. An argument inside a suggested command is quoted for a shell. */
  default String say(Message message) {
    String template = translate(message.template());
    StringBuilder said = new StringBuilder();
    int at = 0;
    while (at < template.length()) {
      int index = placeholderAt(template, at);
      if (index >= 0 && index < message.arguments().size()) {
        Object argument = message.arguments().get(index);
        said.append(
            argument instanceof Message nested
                ? say(nested)
                : SuggestedCommand.argument(template, at, argument.toString()));
        at += "{0}".length();
      } else {
        said.append(template.charAt(at++));
      }
    }
    return said.toString();
  }

  private static int placeholderAt(String template, int at) {
    boolean braced =
        template.charAt(at) == '{' && at + 2 < template.length() && template.charAt(at + 2) == '}';
    return braced ? Character.digit(template.charAt(at + 1), 10) : -1;
  }
}
