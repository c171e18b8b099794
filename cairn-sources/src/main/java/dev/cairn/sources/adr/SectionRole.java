package dev.cairn.sources.adr;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a section or a field of a record is for, as its heading or label tells. */
enum SectionRole {
  TITLE("title"),
  STATUS("(decision |adr )?status|状态|狀態|ステータス|상태|статус|statut|estado|stato"),
  DATE("(decision )?date|created( at| on)?|revdate|日期|datum|fecha"),
  CHANGELOG("change ?(log|history)|(revision |version )?history|revisions|(变更|修订)(记录|历史)"),
  SUCCESSOR("(super[sc]e+ded|replaced|obsoleted|deprecated) ?by"),
  PREDECESSOR("super[sc]e+des|replaces|obsoletes"),
  WITHDRAWAL(
      "(notice of |reasons? for )?(withdrawal|rejection)( (notice|note|amendment|reasons?|rationale))?"
          + "|why (it was )?(rejected|withdrawn)"),
  CONTEXT(
      "(context|background|problem|motivation)( (and|&) .*| statement| description)?|issue|背景.*|上下文.*"
          + "|(kontext|contexte|contexto)( (und|et|y|e) .*)?"),
  DECISION(
      "(the |final |our )?decisions?( outcome| made| taken| (and|&) .*)?|outcome|resolution"
          + "|(chosen|preferred|selected) (option|solution)|y-statement|决策(结果)?|决定|结论|決定|entscheidung|décision|decisión|decisão"),
  PROPOSAL("proposal|(proposed )?solution|proposed (architecture|approach|design|changes?)|方案"),
  SUMMARY("what|summary|abstract|tl;dr|摘要"),
  RATIONALE("(decision )?(rationale|justification)|reasoning|reasons?|why|理由|原因|begründung"),
  OPTIONS("(considered |possible )?options( considered)?|(考虑过?的|候选|可选)(方案|选项)"),
  ALTERNATIVES(
      "((considered|rejected|other|discarded) )?alternatives?( (considered( ?(/|and|&|but) ?rejected)?|rejected|options|solutions|approaches))?"
          + "|(rejected|other|discarded) (options|solutions|approaches)( considered)?|(备选|替代|其他)方案|alternativ(en|as)"),
  COMPARISON("pros (and|&) cons of .*|.*的优缺点"),
  BENEFITS("positive consequences"),
  CONSEQUENCES(
      "(negative )?consequences?|implications|后果|影响|konsequenzen|conséquences|consecuencias|consequências"),
  OTHER(
      "decision drivers|confirmation|validation|more (information|links)|links|references?|notes");

  private static final Pattern DECORATION = Pattern.compile("^[^\\p{L}]+| ?\\([^()]*+\\)$|[:：?]$");

  private static final Pattern STATE = Pattern.compile("(?i)(current |approval )?(state|status):?");

  private final Pattern heading;

  SectionRole(String heading) {
    this.heading = Pattern.compile(heading, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  static Optional<SectionRole> titled(String text) {
    String words = DECORATION.matcher(text).replaceAll("").strip();
    return Arrays.stream(values())
        .filter(part -> part.heading.matcher(words).matches())
        .findFirst();
  }

  /** As a heading, "State" would as likely be about the program's. */
  static Optional<SectionRole> labelled(String label) {
    String words = label.replace('_', ' ').replace('-', ' ').strip();
    return STATE.matcher(words).matches() ? Optional.of(STATUS) : titled(words);
  }
}
