package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says, apart from the status, that a whole record is out of force. */
record Notice(Standing standing, Block block) {

  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)^\\P{L}*+(?:(?:note|notice|warning|important|caution|danger|update|edit|see also|注意)(?![a-z])\\P{L}*+)?");

  private static final Pattern ABOUT_ITSELF =
      Pattern.compile(
          "(?i)this (?:adr|rfc|decision(?: record)?|record|proposal|document)"
              + "(?: (?:is|was|has|been|now|since|later|fully|hereby))++ |[本此该](?:决策|记录|文档|提案| ?ADR ?)");

  private static final Pattern SUPERSEDED_BY = Pattern.compile("(?i)super[sc]e+ded by\\b");
  private static final Pattern FIELD_LABEL = Pattern.compile("(?i)^\\p{L}++(?: by\\b:?|:) ?");

  /** What a template's "Superseded by" holds until there is a successor. */
  private static final Pattern NOBODY =
      Pattern.compile(
          "(?i)[^\\p{L}\\d]*+(?:(?:n/?a|none|no(?! longer)|nil|null|false|nothing|not applicable|tbd|无)(?![a-z-]).*)?"
              + "|[{<].*|\\[\\D*]|.*\\b[NX]{3,}\\b.*|.*\\bif (?:any|applicable).*");

  static List<Notice> in(RecordOutline outline) {
    return Stream.of(
            outline.field(SectionRole.SUCCESSOR).stream()
                .filter(block -> !NOBODY.matcher(block.text()).matches())
                .map(block -> new Notice(Standing.SUPERSEDED, block)),
            outline.preamble().stream().flatMap(block -> in(block, true)),
            outline.body().stream().flatMap(block -> in(block, false)))
        .flatMap(notices -> notices)
        .toList();
  }

  static String withoutLabel(String sentence) {
    return LABEL.matcher(sentence).replaceFirst("");
  }

  /**
   * Under the title one word will do. Further down, it must be about the record or name another.
   */
  private static Stream<Notice> in(Block block, boolean underTitle) {
    List<Notice> notices = new ArrayList<>();
    for (String sentence : Excerpts.sentences(block.isRow() ? "" : block.text())) {
      String said = withoutLabel(sentence);
      Matcher subject = ABOUT_ITSELF.matcher(said);
      boolean aboutItself = subject.lookingAt();
      String claim = aboutItself ? said.substring(subject.end()) : said;
      boolean namesSuccessor =
          SUPERSEDED_BY.matcher(claim).lookingAt() && !RecordMentions.successorsIn(block).isEmpty();
      if ((underTitle || aboutItself || namesSuccessor) && !isBlankField(claim)) {
        StatusWords.alone(claim)
            .filter(standing -> standing != Standing.ACCEPTED && standing != Standing.PROPOSED)
            .ifPresent(standing -> notices.add(new Notice(standing, block)));
      }
    }
    return notices.stream();
  }

  private static boolean isBlankField(String claim) {
    return NOBODY.matcher(FIELD_LABEL.matcher(claim).replaceFirst("")).matches();
  }
}
