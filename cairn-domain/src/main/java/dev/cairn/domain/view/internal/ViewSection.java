package dev.cairn.domain.view.internal;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A heading and its lines, best first. A line is worded only when its turn comes. */
final class ViewSection {

  private final String heading;
  private final int size;
  private final IntFunction<String> lineAt;
  private final List<String> lines = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private Optional<IntFunction<String>> nameAt = Optional.empty();
  private int pressing;
  private int linesPerTurn = 1;
  private boolean lastFirst;

  ViewSection(String heading, int size, IntFunction<String> lineAt) {
    this.heading = heading;
    this.size = size;
    this.lineAt = lineAt;
  }

  /** The first {@code count} lines matter more than the page's target. */
  ViewSection pressing(int count) {
    pressing = count;
    return this;
  }

  /** Lines that do not fit are given by name, as far as those fit. */
  ViewSection naming(IntFunction<String> name) {
    nameAt = Optional.of(name);
    return this;
  }

  ViewSection linesPerTurn(int count) {
    linesPerTurn = count;
    return this;
  }

  int linesPerTurn() {
    return linesPerTurn;
  }

  /** Prints the lines in the reverse of the order in which they were chosen. */
  ViewSection lastFirst() {
    lastFirst = true;
    return this;
  }

  int shown() {
    return lines.size() + names.size();
  }

  boolean hasMore() {
    return shown() < size;
  }

  boolean isPressing() {
    return shown() < pressing;
  }

  boolean isNaming() {
    return !names.isEmpty();
  }

  boolean canName() {
    return nameAt.isPresent() && hasMore();
  }

  String nextLine() {
    return lineAt.apply(shown()) + "\n";
  }

  String nextName() {
    return nameAt.orElseThrow().apply(shown());
  }

  void show(String line) {
    lines.add(line);
  }

  void name(String name) {
    names.add(name);
  }

  /** The most that the section can print besides its lines and names. */
  String frame(Language language) {
    return size == 0
        ? ""
        : title() + (nameAt.isPresent() ? also(language) : "") + omitted(size, language);
  }

  String text(Language language) {
    if (size == 0) {
      return "";
    }
    List<String> ordered = new ArrayList<>(lines);
    if (lastFirst) {
      Collections.reverse(ordered);
    }
    return title()
        + String.join("", ordered)
        + (isNaming() ? also(language) : "")
        + (hasMore() ? omitted(size - shown(), language) : "");
  }

  private String title() {
    return "\n## " + heading + "\n\n";
  }

  private String also(Language language) {
    return "- " + language.say(Message.of("Also: {0}", String.join("; ", names))) + "\n";
  }

  private static String omitted(int count, Language language) {
    return "- " + language.say(Message.of("({0} more left out)", count)) + "\n";
  }
}
