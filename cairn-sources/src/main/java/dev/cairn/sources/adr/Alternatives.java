package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a section of alternatives, which is free prose more often than a list. */
final class Alternatives {

  /** How a paragraph starts when it goes on about the alternative before it. */
  private static final Pattern GOES_ON =
      Pattern.compile(
          "(?i)(however|but|yet|while|also|and|as such|so|thus|furthermore|moreover|unfortunately"
              + "|this|these|that|it|its|they|such|with such|doing so|see|note|nothing|because"
              + "|we (rejected|did not|decided|considered (this|it))|the chosen|rejected)\\b|但|然而|不过|这");

  private static final Pattern ANNOUNCES_OPTIONS =
      Pattern.compile("(?i).*\\b(alternatives?|options|approaches|solutions|considered)\\b[^.]*");

  private static final Pattern HEDGE =
      Pattern.compile(
          "(?i)^((we|one) (could|might|may)( also)?( have)?( (consider(ed)?|chosen?( to)?))?"
              + "|we( also)? (considered|evaluated|tried)"
              + "|(an|another|one) (alternative|option|solution|approach) (is|was|would be|would have been)( to)?) ");

  private static final Pattern CLAUSE_AGAINST =
      Pattern.compile("(?i)[,;]? (?=(however|but|yet|because|due to)\\b)|，(?=但|然而|不过|因为)");

  private static final Pattern NOTHING =
      Pattern.compile("(?i)(none|n/a|tbd|todo|no alternatives?)\\b.*|无。?");

  private Alternatives() {}

  static List<Contender> in(List<Block> section) {
    List<Contender> titled = Contenders.underHeadings(section);
    if (!titled.isEmpty()) {
      return titled;
    }
    List<List<Block>> passages = new ArrayList<>();
    boolean listsOptions = true;
    for (Block block : section) {
      if (block.isRow() || NOTHING.matcher(block.text()).matches()) {
        continue;
      }
      boolean goesOn =
          !passages.isEmpty()
              && (GOES_ON.matcher(block.text()).lookingAt()
                  || ProsAndCons.isLabel(block)
                  || ProsAndCons.of(List.of(block)).areMarked()
                  || (block.isItem() && !(listsOptions && block.isTopItem())));
      if (!block.isItem()) {
        listsOptions = !goesOn && announcesOptions(block);
      }
      if (goesOn) {
        passages.get(passages.size() - 1).add(block);
      } else if (block.isItem() || !listsOptions) {
        passages.add(new ArrayList<>(List.of(block)));
      }
    }
    return passages.stream().limit(Contenders.MAX_OPTIONS).map(Alternatives::contender).toList();
  }

  private static boolean announcesOptions(Block paragraph) {
    return paragraph.isLeadIn()
        && Excerpts.sentences(paragraph.text()).size() == 1
        && ANNOUNCES_OPTIONS.matcher(paragraph.text()).matches();
  }

  /** Its first clause names it, and the rest says why it lost. */
  private static Contender contender(List<Block> passage) {
    Contender named = Contender.named(passage.get(0), passage.subList(1, passage.size()));
    String[] clauses = CLAUSE_AGAINST.split(HEDGE.matcher(named.name()).replaceFirst(""), 2);
    List<Block> discussion = new ArrayList<>(named.discussion());
    if (clauses.length > 1) {
      discussion.add(0, Block.paragraph(clauses[1]));
    }
    return new Contender(named.label(), Excerpts.name(clauses[0]), discussion);
  }
}
