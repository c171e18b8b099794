package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/**
 * Tells what a person typed from what a host, a hook or Cairn wrote in the user's role. Hosts wrap
 * most of theirs in tags whose names have a hyphen or an underscore, which HTML's own never do.
 */
public final class TypedText {
  /** A message that opens like this is a machine's from end to end. */
  private static final List<String> MACHINE_OPENINGS =
      List.of(
          "[Request interrupted",
          "# AGENTS.md instructions",
          "Base directory for this skill:",
          "Cairn boot",
          "Cairn denied ",
          "Cairn found ",
          "Cairn, this project's memory",
          "Cairn:",
          "Cairn：",
          "Caveat: The messages below",
          "Continue from where you left off",
          "Implement the following plan:",
          "Stop hook feedback",
          "System: Please continue",
          "The user just ran /",
          "This session is being continued from",
          "Tool loaded.",
          "Unknown skill",
          "Unknown slash command",
          "Your task is to create a detailed summary");

  /** Wrappers whose names look like HTML's. */
  private static final List<String> PLAIN_WRAPPERS =
      List.of("timestamp", "skill", "objective", "purpose", "reminder", "INSTRUCTIONS");

  /** These wrap what the user did type. */
  private static final List<String> REQUEST_WRAPPERS = List.of("user_query", "user_request");

  private static final int LONGEST_TAG = 40;

  private TypedText() {}

  /** The person's own words; empty if there are none. */
  public static String in(String message) {
    String text = withoutWrapped(message).strip();
    boolean bareCommand = text.startsWith("/") && text.indexOf(' ') < 0;
    boolean bareImage = text.startsWith("[Image") && text.indexOf(']') == text.length() - 1;
    return bareCommand
            || bareImage
            || text.equals("Warmup")
            || Lists.any(MACHINE_OPENINGS, text::startsWith)
        ? ""
        : text;
  }

  /** A wrapper starts its line or follows another. A tag inside a sentence is talked about. */
  private static String withoutWrapped(String text) {
    StringBuilder rest = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      String tag = wrapperAt(text, at);
      int close = tag.isEmpty() ? -1 : text.indexOf("</" + tag + ">", at);
      if (close >= 0) {
        if (REQUEST_WRAPPERS.contains(tag)) {
          rest.append(text, Math.min(text.indexOf('>', at) + 1, close), close);
        }
        at = close + tag.length() + "</>".length();
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
          at++;
        }
      } else if (!tag.isEmpty()) {
        // It is never closed. Looking for the ends of all later ones would take quadratic time.
        return rest.toString().isBlank() && !opensSentence(text, at)
            ? ""
            : rest.append(text, at, text.length()).toString();
      } else {
        int end = text.indexOf('\n', at) + 1;
        rest.append(text, at, end == 0 ? text.length() : end);
        at = end == 0 ? text.length() : end;
      }
    }
    return rest.toString();
  }

  /** As in "{@code <date-picker>} is empty". A host puts no space after its tag. */
  private static boolean opensSentence(String text, int tag) {
    return text.startsWith("> ", text.indexOf('>', tag));
  }

  private static String wrapperAt(String text, int at) {
    if (text.charAt(at) != '<') {
      return "";
    }
    int limit = Math.min(text.length(), at + LONGEST_TAG);
    int end = at + 1;
    while (end < limit && (Character.isLetter(text.charAt(end)) || isJoint(text.charAt(end)))) {
      end++;
    }
    String name = text.substring(at + 1, end);
    boolean whole = end < limit && (text.charAt(end) == '>' || text.charAt(end) == ' ');
    boolean machines = name.contains("-") || name.contains("_") || PLAIN_WRAPPERS.contains(name);
    return whole && machines ? name : "";
  }

  private static boolean isJoint(char c) {
    return c == '-' || c == '_';
  }
}
