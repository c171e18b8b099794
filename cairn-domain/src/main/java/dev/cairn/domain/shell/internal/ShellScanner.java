package dev.cairn.domain.shell.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts POSIX shell text into the words of its simple commands, in one pass. Text that a shell would
 * refuse is read as far as it goes.
 */
final class ShellScanner {
  private static final char END = '\0';

  private final String text;
  private final ShellLine line;
  private final int depth;
  private final List<HereDocument> awaited = new ArrayList<>();
  private int at;

  private List<String> words = new ArrayList<>();
  private final StringBuilder word = new StringBuilder();
  private boolean inWord;
  private Redirection redirection = Redirection.NONE;

  /** What the next word is the target of. */
  private enum Redirection {
    NONE,
    FILE,
    HERE_DOCUMENT
  }

  /** Text that follows the line, up to {@code end}, as the input of {@code reader}. */
  private record HereDocument(String end, List<String> reader) {}

  ShellScanner(String text, int from, ShellLine line, int depth) {
    this.text = text;
    this.at = from;
    this.line = line;
    this.depth = depth;
  }

  /** Hands each command to the line, and returns the position after {@code closer}. */
  int scanTo(char closer) {
    int open = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == closer && open == 0) {
        break;
      }
      switch (c) {
        case ' ', '\t', '\r' -> endWord();
        case '\n' -> endLine();
        case ';', '|' -> endCommand();
        case '&' -> ampersand();
        case '(' -> open += openParenthesis();
        case ')' -> open -= closeParenthesis(open);
        case '<', '>' -> redirect(c);
        case '\'' -> add(upTo('\''));
        case '"' -> doubleQuoted();
        case '\\' -> escaped();
        case '`' -> substitute('`');
        case '$' -> dollar(false);
        case '#' -> commentOrText();
        default -> add(String.valueOf(c));
      }
    }
    endCommand();
    return at;
  }

  int scanAll() {
    return scanTo(END);
  }

  private void ampersand() {
    if (peek() != '>') {
      endCommand();
    }
  }

  /** The items of an array, as in {@code names=(a b)}, are no command. */
  private int openParenthesis() {
    if (inWord && text.charAt(at - 2) == '=') {
      add(upTo(')'));
      return 0;
    }
    endCommand();
    line.enterSubshell();
    return 1;
  }

  /** One that closes nothing ends a pattern of {@code case}. */
  private int closeParenthesis(int open) {
    if (open == 0) {
      endWord();
      words = new ArrayList<>();
      return 0;
    }
    endCommand();
    line.leaveSubshell();
    return 1;
  }

  private void redirect(char first) {
    if (word.length() == 1 && Character.isDigit(word.charAt(0))) {
      word.setLength(0);
      inWord = false;
    }
    endWord();
    int start = at - 1;
    while ("<>&|-".indexOf(peek()) >= 0 && (peek() != '-' || text.charAt(at - 1) == '<')) {
      at++;
    }
    boolean here = first == '<' && text.startsWith("<<", start) && !text.startsWith("<<<", start);
    redirection = here ? Redirection.HERE_DOCUMENT : Redirection.FILE;
  }

  private void doubleQuoted() {
    inWord = true;
    while (at < text.length() && peek() != '"') {
      char c = text.charAt(at++);
      if (c == '$') {
        dollar(true);
      } else if (c == '`') {
        substitute('`');
      } else {
        word.append(c == '\\' && "\"\\$`".indexOf(peek()) >= 0 ? text.charAt(at++) : c);
      }
    }
    at++;
  }

  /** Before a letter, a backslash is more likely part of a Windows path. */
  private void escaped() {
    if (text.startsWith("\n", at) || text.startsWith("\r\n", at)) {
      upTo('\n');
    } else if (at < text.length()) {
      add(Character.isLetterOrDigit(peek()) ? "\\" : String.valueOf(text.charAt(at++)));
    }
  }

  private void dollar(boolean quoted) {
    if (text.startsWith("((", at)) {
      int end = text.indexOf("))", at);
      at = end < 0 ? text.length() : end + 2;
      add(ShellLine.UNKNOWN);
    } else if (peek() == '(') {
      at++;
      substitute(')');
    } else if (peek() == '\'' && !quoted) {
      withEscapes();
    } else {
      expand(line.variable(variableName()), quoted);
    }
  }

  /** {@code $'it\'s'} */
  private void withEscapes() {
    inWord = true;
    for (at++; at < text.length() && peek() != '\''; at++) {
      at += peek() == '\\' ? 1 : 0;
      word.append(peek());
    }
    at++;
  }

  private String variableName() {
    if (peek() == '{') {
      at++;
      return upTo('}');
    }
    int start = at;
    while (Character.isLetterOrDigit(peek()) || peek() == '_') {
      at++;
    }
    return text.substring(start, at);
  }

  private void expand(String value, boolean quoted) {
    for (int i = 0; i < value.length(); i++) {
      if (value.charAt(i) == ' ' && !quoted) {
        endWord();
      } else {
        add(value.substring(i, i + 1));
      }
    }
  }

  private void substitute(char closer) {
    line.enterSubshell();
    at =
        depth < ShellLine.DEEPEST
            ? new ShellScanner(text, at, line, depth + 1).scanTo(closer)
            : text.length();
    line.leaveSubshell();
    add(ShellLine.UNKNOWN);
  }

  private void commentOrText() {
    if (inWord) {
      add("#");
    } else {
      upTo('\n');
      endLine();
    }
  }

  private void endLine() {
    endCommand();
    for (HereDocument document : awaited) {
      int start = Math.min(at, text.length());
      int end = start;
      while (at < text.length() && !upTo('\n').strip().equals(document.end())) {
        end = Math.min(at, text.length());
      }
      if (Launchers.runsItsInput(document.reader())) {
        line.read(text.substring(start, end), depth + 1);
      }
    }
    awaited.clear();
  }

  private void endCommand() {
    endWord();
    line.add(words, depth);
    words = new ArrayList<>();
    redirection = Redirection.NONE;
  }

  private void endWord() {
    if (!inWord) {
      return;
    }
    if (redirection == Redirection.HERE_DOCUMENT) {
      awaited.add(new HereDocument(word.toString(), words));
    } else if (redirection == Redirection.NONE) {
      words.add(word.toString());
    }
    redirection = Redirection.NONE;
    word.setLength(0);
    inWord = false;
  }

  private void add(String part) {
    word.append(part);
    inWord = true;
  }

  /** The text before the mark, which is passed. */
  private String upTo(char mark) {
    int start = Math.min(at, text.length());
    int end = text.indexOf(mark, start);
    at = end < 0 ? text.length() : end + 1;
    return text.substring(start, end < 0 ? text.length() : end);
  }

  private char peek() {
    return at < text.length() ? text.charAt(at) : END;
  }
}
