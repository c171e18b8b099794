package dev.cairn.sources.adr;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a section of a record is for, as its heading tells. */
enum SectionRole {
  STATUS("(decision |adr )?status|状态"),
  DATE("(decision )?date|日期"),
  CONTEXT(
      "(context|background|problem|motivation)( (and|&) .*| statement| description)?|issue|背景.*|上下文.*"),
  DECISION(
      "(the |final |our )?decisions?( outcome| made| taken| (and|&) .*)?|outcome|resolution"
          + "|chosen (option|solution)|决策(结果)?|决定|结论"),
  PROPOSAL("proposal|(proposed )?solution|方案"),
  RATIONALE("(decision )?(rationale|justification)|reasoning|reasons?|why|理由|原因"),
  OPTIONS("(considered |possible )?options( considered)?|(考虑过?的|候选|可选)(方案|选项)"),
  ALTERNATIVES(
      "((considered|rejected|other|discarded) )?alternatives?( (considered|rejected|options|solutions|approaches))?"
          + "|(rejected|other|discarded) (options|solutions|approaches)( considered)?|(备选|替代|其他)方案"),
  COMPARISON("pros (and|&) cons of .*|.*的优缺点"),
  BENEFITS("positive consequences"),
  CONSEQUENCES("(negative )?consequences?|implications|后果|影响"),
  OTHER(
      "decision drivers|confirmation|validation|more (information|links)|links|references?|notes");

  private static final Pattern DECORATION = Pattern.compile("^[^\\p{L}]+|[:：?]$");

  private final Pattern heading;

  SectionRole(String heading) {
    this.heading = Pattern.compile(heading, Pattern.CASE_INSENSITIVE);
  }

  static Optional<SectionRole> titled(String text) {
    String words = DECORATION.matcher(text).replaceAll("").strip();
    return Arrays.stream(values())
        .filter(part -> part.heading.matcher(words).matches())
        .findFirst();
  }
}
