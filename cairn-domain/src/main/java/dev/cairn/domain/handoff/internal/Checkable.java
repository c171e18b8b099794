package dev.cairn.domain.handoff.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds what a reader could check in a text: numbers, paths, file names, commands. */
final class Checkable {
  private static final int MAX_EXTENSION = 10;
  private static final String TOOLS =
      " git mvn mvnw gradle gradlew npm npx pnpm yarn pip pytest tox cargo dotnet docker kubectl helm terraform curl grep psql javac tsc eslint jest rspec cmake systemctl makefile dockerfile ";
  private static final String TOOLS_THAT_ARE_WORDS = " make go bundle mix swift poetry ";
  private static final String TASKS = " test build install run vet lint clean exec migrate ";
  private static final String NOT_PATHS = " and/or either/or n/a w/o i/o ui/ux ci/cd e.g i.e ";

  private Checkable() {}

  static boolean occursIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isDigit(text.charAt(i))) {
        return true;
      }
    }
    if (text.indexOf('`') != text.lastIndexOf('`') || text.contains("()")) {
      return true;
    }
    String previous = "";
    for (String token : tokens(text.toLowerCase(Locale.ROOT))) {
      if (isPath(token) || isCommand(previous, token)) {
        return true;
      }
      previous = token;
    }
    return false;
  }

  /** The runs of characters that paths are made of, without a sentence's full stop. */
  static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || !isPathCharacter(text.charAt(at))) {
        int end = at;
        while (end > start && text.charAt(end - 1) == '.') {
          end--;
        }
        if (end > start) {
          tokens.add(text.substring(start, end));
        }
        start = at + 1;
      }
    }
    return tokens;
  }

  static boolean isPathCharacter(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || "/\\._-~@+*$".indexOf(c) >= 0);
  }

  static boolean hasExtension(String token) {
    int dot = token.lastIndexOf('.');
    int length = token.length() - dot - 1;
    return dot > token.lastIndexOf('/')
        && length >= 1
        && length <= MAX_EXTENSION
        && Character.isLetter(token.charAt(dot + 1));
  }

  private static boolean isPath(String token) {
    boolean separated = token.length() > 1 && (token.contains("/") || token.contains("\\"));
    return (separated || hasExtension(token)) && !isIn(NOT_PATHS, token);
  }

  private static boolean isCommand(String previous, String token) {
    boolean flag =
        token.length() > 2 && token.startsWith("--") && Character.isLetter(token.charAt(2));
    boolean task = isIn(TASKS, token) || token.indexOf('-') > 0;
    return flag || isIn(TOOLS, token) || (task && isIn(TOOLS_THAT_ARE_WORDS, previous));
  }

  private static boolean isIn(String words, String word) {
    return words.contains(" " + word + " ");
  }
}
