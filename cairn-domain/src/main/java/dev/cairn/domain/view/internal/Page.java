package dev.cairn.domain.view.internal;

import dev.cairn.domain.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Fills one view: sections take turns, so that a long one cannot crowd out the others. */
record Page(String head, Views.Budget budget, PageTokens tokens, Language language) {

  /** What is kept back for the names of entries that do not fit in full. */
  private static final int NAME_TOKENS = 80;

  /** Lines are counted one by one, and may count a little differently once they are joined. */
  private static final int MARGIN = 10;

  String fill(List<ViewSection> sections) {
    tokens.add(head);
    sections.forEach(section -> tokens.add(section.frame(language)));
    sections.forEach(this::showPressing);
    int target = budget.target() - MARGIN;
    takeTurns(
        sections, sections.stream().anyMatch(ViewSection::canName) ? target - NAME_TOKENS : target);
    sections.forEach(section -> showNames(section, target));
    takeTurns(sections, target);
    return head
        + sections.stream().map(section -> section.text(language)).collect(Collectors.joining());
  }

  private void showPressing(ViewSection section) {
    boolean fits = true;
    while (fits && section.isPressing()) {
      fits = showLines(section, 1, budget.limit() - MARGIN);
    }
  }

  private void takeTurns(List<ViewSection> sections, int ceiling) {
    List<ViewSection> open = new ArrayList<>(sections);
    open.removeIf(ViewSection::isNaming);
    while (!open.isEmpty()) {
      open.removeIf(section -> !showLines(section, section.linesPerTurn(), ceiling));
    }
  }

  /** Whether all {@code count} lines were there and fitted. */
  private boolean showLines(ViewSection section, int count, int ceiling) {
    for (int i = 0; i < count; i++) {
      if (!section.hasMore()) {
        return false;
      }
      String line = section.nextLine();
      if (!tokens.addWithin(line, ceiling)) {
        return false;
      }
      section.show(line);
    }
    return true;
  }

  private void showNames(ViewSection section, int ceiling) {
    while (section.canName()) {
      String name = section.nextName();
      if (!tokens.addWithin("; " + name, ceiling)) {
        return;
      }
      section.name(name);
    }
  }
}
