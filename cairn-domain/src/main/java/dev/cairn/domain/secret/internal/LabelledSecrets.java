package dev.cairn.domain.secret.internal;

import java.util.Locale;

/** Finds credentials by the name that stands before them. */
final class LabelledSecrets {

  /** A value that is no secret may hold one, as a URL does. Rereading a long one takes too long. */
  private static final int LONGEST_REREAD = 512;

  private static final int LONGEST_CHINESE_LABEL = 3;

  private final String text;

  private LabelledSecrets(String text) {
    this.text = text;
  }

  static String redact(String text) {
    return new LabelledSecrets(text).redacted();
  }

  private String redacted() {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    int at = 0;
    while (at < text.length()) {
      int start = at;
      at = nameEnd(start);
      String name = nameBetween(start, at);
      Label label = name.length() < 2 ? Label.NONE : Label.of(name);
      if (label == Label.NONE) {
        continue;
      }
      for (Binding binding : Binding.values()) {
        int from = binding.valueAfter(text, at);
        if (from >= 0) {
          Value value = Value.at(text, from);
          if (isSecret(value, binding, label, name, start)) {
            safe.append(text, copied, value.start()).append(Secrets.MARK);
            copied = value.end();
          }
          at = copied > at || value.text().length() > LONGEST_REREAD ? value.end() : at;
          break;
        }
      }
    }
    return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
  }

  private boolean isSecret(Value value, Binding binding, Label label, String name, int start) {
    boolean password = label == Label.PASSWORD;
    boolean technical = name.startsWith("-") || name.startsWith("_") || isShouted(name);
    boolean inProse =
        binding == Binding.SENTENCE
            || (binding == Binding.SPACE && !technical && !text.startsWith("| ", start - 2));
    if (label == Label.DOUBTFUL) {
      boolean variable = isIdentifier(name) && isShouted(name);
      return !inProse && !value.isId() && (variable ? value.isNoWord() : value.isRandom());
    } else if (inProse) {
      return !value.isCommit() && (password ? value.isLikePassword() : value.isRandom());
    }
    boolean certain =
        switch (binding) {
          case FIELD -> password && fillsLine(value, name, start);
          case SPACE -> password && technical && value.quoted();
          default -> true;
        };
    return certain
        ? value.isSubstantial(label)
        : password ? value.isLikePassword() : value.isNoWord();
  }

  /** A plain word is a password in a line of configuration, and not in "password: hashed". */
  private boolean fillsLine(Value value, String name, int start) {
    boolean last = value.end() == text.length() || text.charAt(value.end()) == '\n';
    return last && (isIdentifier(name) || text.startsWith("  ", start - 2));
  }

  private static boolean isIdentifier(String name) {
    return name.indexOf('_') > 0 || name.indexOf('.') > 0;
  }

  private static boolean isShouted(String name) {
    return name.charAt(0) < 0x80 && name.equals(name.toUpperCase(Locale.ROOT));
  }

  /** Chinese has no spaces, so a label may end at any of its characters. */
  private String nameBetween(int start, int end) {
    if (Character.isIdeographic(text.charAt(start))) {
      return text.substring(Math.max(0, end - LONGEST_CHINESE_LABEL), end);
    }
    if (end - start < 2) {
      return "";
    }
    String word = text.substring(start, end);
    // "API key" is two words.
    boolean key = word.equalsIgnoreCase("key") && start > 1 && text.charAt(start - 1) == ' ';
    int from = key ? start - 1 : start;
    while (key && from > 0 && isNamePart(text.charAt(from - 1))) {
      from--;
    }
    return text.substring(from, end).strip();
  }

  private int nameEnd(int start) {
    int end = start;
    while (end < text.length() && isNamePart(text.charAt(end))) {
      end++;
    }
    // A full stop ends the sentence, and with it the label's reach.
    return end > start + 1 && text.charAt(end - 1) == '.' ? end - 1 : Math.max(end, start + 1);
  }

  private static boolean isNamePart(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.');
  }
}
