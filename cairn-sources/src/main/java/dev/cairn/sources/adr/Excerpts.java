package dev.cairn.sources.adr;

import java.util.List;
import java.util.regex.Pattern;

/** Picks whole sentences out of a record, so that an entry is short and still reads well. */
final class Excerpts {

  /** About 70 tokens: a reply has room for several reasons of this length. */
  private static final int ROOM = 320;

  private static final Pattern SENTENCE_END =
      Pattern.compile(
          "(?<=[.!?])(?<!\\b(?:e\\.g|i\\.e|vs|cf|etc|\\d{1,2}|[A-Z])\\.) +(?=[^\\p{Ll}])|(?<=[。！？])");
  private static final Pattern LOOSE_END = Pattern.compile("(?<![ ,，;:：])[ ,，;:：]++$");
  private static final Pattern LOOSE_START = Pattern.compile("^(?:[ ,，;:：]|[.\\-–—](?= |$))++");

  private Excerpts() {}

  static List<String> sentences(String text) {
    return SENTENCE_END.splitAsStream(text).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }

  /** The sentences of the running text: not of its headings or tables. */
  static List<String> sentences(List<Block> blocks) {
    return blocks.stream()
        .filter(block -> !block.isHeading() && !block.isRow())
        .flatMap(block -> sentences(block.text()).stream())
        .toList();
  }

  /** The first sentences or points, as many as there is room for, and always one. */
  static String opening(List<String> sentences) {
    StringBuilder text = new StringBuilder();
    int complete = 0;
    for (String sentence : sentences) {
      if (complete > 0 && text.length() + sentence.length() > ROOM) {
        break;
      }
      text.append(separator(text)).append(sentence);
      complete = sentence.endsWith(":") ? complete : text.length();
    }
    return trimmed(complete > 0 ? text.substring(0, complete) : text.toString());
  }

  /** Without the punctuation that cutting a sentence leaves at its ends. */
  static String trimmed(String text) {
    return LOOSE_END.matcher(after("", text)).replaceAll("");
  }

  /** What follows a part of the text. A colon at its end stays, as it leads to a list. */
  static String after(String part, String text) {
    return LOOSE_START.matcher(text.substring(text.indexOf(part) + part.length())).replaceAll("");
  }

  /** As a name, which has no full stop. */
  static String name(String text) {
    String name = trimmed(text);
    return name.endsWith(".") || name.endsWith("。") ? name.substring(0, name.length() - 1) : name;
  }

  private static String separator(CharSequence before) {
    if (before.isEmpty()) {
      return "";
    }
    char last = before.charAt(before.length() - 1);
    return "。！？：；".indexOf(last) >= 0 ? "" : ".!?:;,".indexOf(last) >= 0 ? " " : "; ";
  }
}
