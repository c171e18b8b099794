package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the records that one replaces or is replaced by, each as a link, a file or a number. */
final class RecordMentions {

  static final Pattern REPLACED_BY =
      Pattern.compile("(?i)" + StatusWords.NOT_PARTLY + StatusWords.REPLACED + " by\\b");

  private static final Pattern REPLACES =
      Pattern.compile(
          "(?i)" + StatusWords.NOT_PARTLY + "\\b(super[sc]e+des|overrides|replaces)\\b(?! and )");

  private static final Pattern ITSELF =
      Pattern.compile("(?i)^this (adr |rfc |decision |record |proposal )?");

  /**
   * "Supersedes the retry policy of ADR-3" leaves ADR-3 in force, so the name must come at once.
   */
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?i)(?:[\\s:：,&\\[\\]\"']|\\b(?:and|the|earlier|previous|(?:adr|rfc)(?= \\D))\\b)*+");

  private static final Pattern NAME =
      Pattern.compile(
          "(?i)([\\w./-]{1,200}\\.(?:md|rst|adoc))\\b|(?:(?:adr|rfc|decision|record)[ #-]{0,3}|(?![\\d.]++ [a-z]))(\\d{1,6})(?![\\w]|[-./]\\d)");

  private static final Pattern PARTLY =
      Pattern.compile("(?i)\\b(in part|partly|partially|parts? of|section)\\b|['’]s |§");

  private static final Pattern NUMBER = Pattern.compile("[1-9]\\d*+");
  private static final int MOST_NAMED = 20;

  private RecordMentions() {}

  static List<String> successors(RecordOutline outline, List<Notice> notices) {
    return Stream.concat(
            matching(REPLACED_BY, outline.field(SectionRole.STATUS)),
            notices.stream().map(Notice::block))
        .flatMap(block -> successorsIn(block).stream())
        .distinct()
        .toList();
  }

  static List<String> successorsIn(Block block) {
    return after(REPLACED_BY, block);
  }

  static List<String> predecessors(RecordOutline outline) {
    Stream<Block> aboutItself =
        Stream.concat(outline.preamble().stream(), outline.body().stream())
            .filter(block -> REPLACES.matcher(withoutSubject(block)).lookingAt());
    List<Block> claims =
        Stream.of(
                outline.field(SectionRole.PREDECESSOR).stream(),
                matching(REPLACES, outline.field(SectionRole.STATUS)),
                aboutItself)
            .flatMap(blocks -> blocks)
            .toList();
    // A list in the front matter has no room for "parts of", which the text then adds.
    Set<String> inPart =
        Stream.concat(claims.stream(), outline.field(SectionRole.STATUS).stream())
            .filter(block -> PARTLY.matcher(block.text()).find())
            .flatMap(block -> numbers(block.text()))
            .collect(Collectors.toSet());
    return claims.stream()
        .filter(block -> !PARTLY.matcher(block.text()).find())
        .flatMap(block -> after(REPLACES, block).stream())
        .filter(name -> numbers(name).limit(1).noneMatch(inPart::contains))
        .distinct()
        .toList();
  }

  private static Stream<String> numbers(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group);
  }

  /** The list of records after the verb, or at the start if the verb was the field's label. */
  private static List<String> after(Pattern verb, Block block) {
    Matcher said = verb.matcher(block.text());
    String rest = said.find() ? block.text().substring(said.end()) : block.text();
    List<String> named = new ArrayList<>();
    while (named.size() < MOST_NAMED) {
      String next = withoutLeadIn(rest);
      Optional<Block.Link> link =
          block.links().stream()
              .filter(it -> next.startsWith(withoutLeadIn(it.text())))
              .max(Comparator.comparingInt(it -> it.text().length()));
      Matcher name = NAME.matcher(next);
      if (link.isPresent()) {
        named.add(link.get().target());
        rest = next.substring(withoutLeadIn(link.get().text()).length());
      } else if (name.lookingAt()) {
        named.add(Objects.requireNonNullElse(name.group(1), name.group(2)));
        rest = next.substring(name.end());
      } else {
        break;
      }
    }
    return named;
  }

  private static String withoutLeadIn(String text) {
    return LEAD_IN.matcher(text).replaceFirst("");
  }

  private static String withoutSubject(Block block) {
    return ITSELF.matcher(Notice.withoutLabel(block.text())).replaceFirst("");
  }

  private static Stream<Block> matching(Pattern verb, List<Block> blocks) {
    return blocks.stream().filter(block -> verb.matcher(block.text()).find());
  }
}
