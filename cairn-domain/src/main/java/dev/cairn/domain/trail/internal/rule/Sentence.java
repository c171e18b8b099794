package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A sentence of a prompt, in the form in which {@link RuleCues} are looked for.
 *
 * @param plain its words in lower case, between spaces, without apostrophes or what it quotes. Each
 *     clause starts with {@code ^}, a question ends with {@code ?}, and any other with {@code $}
 */
record Sentence(String text, String plain, List<String> words) {
  private static final String ENDS = "。！？\n";
  private static final String ENDS_BEFORE_SPACE = ".!?";
  private static final String PAUSES = ",;:(—，；：（";

  /** A new clause starts after these. */
  private static final Set<String> JOINTS = PlainWords.set("and but so btw");

  /** A clause is the same without these at its start. */
  private static final Set<String> OPENERS =
      PlainWords.set("actually also hey just now oh ok okay please pls plz then ugh yeah yes");

  private static final int PASTED = 3;

  /** The user's own prose: code, quoted lines and pasted lists or documents are left out. */
  static List<Sentence> allIn(String prompt) {
    List<Sentence> sentences = new ArrayList<>();
    String text = prose(prompt);
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (ENDS.indexOf(c) >= 0
          || (ENDS_BEFORE_SPACE.indexOf(c) >= 0 && Character.isWhitespace(text.charAt(at + 1)))) {
        String sentence = text.substring(start, at + 1).strip();
        if (!sentence.isEmpty()) {
          String plain = plain(sentence);
          sentences.add(new Sentence(sentence, plain, List.of(plain.split(" ", 0))));
        }
        start = at + 1;
      }
    }
    return sentences;
  }

  boolean isQuestion() {
    return plain.endsWith("? ");
  }

  boolean hasIdeographs() {
    for (int at = 0; at < plain.length(); at++) {
      if (plain.charAt(at) >= '一' && Character.isIdeographic(plain.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  static String prose(String prompt) {
    StringBuilder prose = new StringBuilder();
    StringBuilder items = new StringBuilder();
    boolean fenced = false;
    int structured = 0;
    for (String line : prompt.split("\n", -1)) {
      String start = line.strip();
      if (start.startsWith("```")) {
        fenced = !fenced;
      } else if (!fenced && isStructured(start)) {
        structured++;
        items.append(">+/".indexOf(start.charAt(0)) >= 0 ? "" : start).append('\n');
      } else if (!fenced) {
        prose.append(start).append('\n');
      }
    }
    return (structured < PASTED ? prose.append(items) : prose).toString();
  }

  private static boolean isStructured(String line) {
    return line.length() > 2
        && ("-+*#|>/".indexOf(line.charAt(0)) >= 0
            || (Character.isDigit(line.charAt(0)) && ".)、".indexOf(line.charAt(1)) >= 0));
  }

  private static String plain(String sentence) {
    StringBuilder plain = new StringBuilder(" ^ ");
    StringBuilder word = new StringBuilder();
    String lower = sentence.toLowerCase(Locale.ROOT).replace(" - ", ",") + " ";
    for (int at = 0; at < lower.length(); at++) {
      char c = lower.charAt(at);
      if (Character.isLetterOrDigit(c)) {
        word.append(c);
      } else if (c != '\'' && c != '’') {
        add(word.toString(), plain);
        word.setLength(0);
        int unquoted = "\"“「".indexOf(c) < 0 ? -1 : closingQuote(lower, at);
        if (unquoted > 0) {
          add("quoted", plain);
          at = unquoted;
        } else if (PAUSES.indexOf(c) >= 0) {
          add("^", plain);
        }
      }
    }
    return plain + (sentence.endsWith("?") || sentence.endsWith("？") ? "? " : "$ ");
  }

  private static int closingQuote(String text, int opening) {
    return text.indexOf("\"”」".charAt("\"“「".indexOf(text.charAt(opening))), opening + 1);
  }

  private static void add(String word, StringBuilder plain) {
    boolean atStart = plain.charAt(plain.length() - 2) == '^';
    boolean joint = word.equals("^") || JOINTS.contains(word);
    if (!word.isEmpty() && !(atStart && (joint || OPENERS.contains(word)))) {
      plain.append(joint ? "^" : word).append(' ');
    }
  }
}
