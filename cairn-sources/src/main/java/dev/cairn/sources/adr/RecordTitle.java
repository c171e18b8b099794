package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a record: by its front matter, its heading or its file, whichever is filled in first. */
final class RecordTitle {

  private static final String KIND = "(adr|(architectur(e|al) )?decision record)";

  /** A project's name may stand before the number. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)^(([^:]{1,40} - )?(\\[?(\\w{1,8}-)?("
              + KIND
              + "|rfc)(-[a-z]{1,12})?[ #_-]*(\\d+|[xn]{2,}\\b)\\]?[.:：)]?"
              + "|"
              + KIND
              + "( for|:| [-–—]|$|(?= template$)))|\\d+[.:：)、](?!\\d)|0\\d+|\\d+ [-–—])[ _–—-]*");

  private static final Pattern FILE_NUMBER =
      Pattern.compile(
          "(?i)^((\\w+-)?(adr|rfc)(-[a-z]+)?)?[-_ ]?(\\d++([-_ ]|(?=\\.))){1,4}|\\.\\w+$");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)(\\S+ )?(\\{+[^{}]*}+|\\[[^\\[\\]]*title[^\\[\\]]*]|<[^<>]*>)"
              + "|template|(number\\. )?(short |adr |decision )?title( (goes )?here|,? (of|representative) (the |solved ).*)?");
  private static final Pattern TAG =
      Pattern.compile(
          "(?<=^|\\d[.:]? )(\\[[^\\]]{2,40}]:?|\\p{L}{4,12}:) ?| ?[\\[(][^\\[(\\])]{2,40}[\\])]$");

  private RecordTitle() {}

  /** Empty if the record has no title of its own. */
  static String given(RecordOutline outline, String fileName) {
    return outline.titles().stream()
        .map(title -> plain(title, fileName))
        .filter(title -> !title.isEmpty() && !PLACEHOLDER.matcher(title).matches())
        .findFirst()
        .orElse("");
  }

  static boolean isTemplates(RecordOutline outline, String fileName) {
    return given(outline, fileName).isEmpty()
        && outline.titles().stream().anyMatch(title -> !plain(title, fileName).isEmpty());
  }

  static String ofFile(String fileName) {
    return FILE_NUMBER.matcher(fileName).replaceAll("").replaceAll("[-_]", " ").strip();
  }

  /** What a tag such as "[Deprecated]" says. */
  static List<Standing> tagsIn(RecordOutline outline) {
    return outline.titles().stream()
        .flatMap(title -> TAG.matcher(title).results())
        .flatMap(tag -> StatusWords.alone(tag.group()).stream())
        .toList();
  }

  private static String plain(String title, String fileName) {
    String heading =
        TAG.matcher(title)
            .replaceAll(tag -> StatusWords.alone(tag.group()).isPresent() ? "" : "$0");
    Matcher ownNumber = Pattern.compile("^(\\d{1,9}) ").matcher(heading);
    if (ownNumber.find() && fileName.matches("0*" + ownNumber.group(1) + "\\D.*")) {
      heading = heading.substring(ownNumber.end());
    }
    return Excerpts.name(NUMBER.matcher(heading).replaceFirst(""));
  }
}
