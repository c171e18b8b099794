package dev.cairn.sources.evidence.prose;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import java.util.List;
import java.util.regex.Pattern;

/** Design notes, FAQs, READMEs and guides. */
public final class Documents implements PassageReader {
  /** These tell what was once thought. A decision record has a status, and is imported with it. */
  private static final Pattern OF_THEIR_DAY =
      Pattern.compile(
          "(?i)(?:^|/)(?:adrs?|decisions|decision-records|rfcs?|proposals?|plans|blog|_?posts|archived?|\\.changeset|issue_template)/");

  @Override
  public boolean reads(String path) {
    return Paragraphs.isDocument(path)
        && !OF_THEIR_DAY.matcher(path).find()
        && !Instructions.isFor(path)
        && !Changelogs.isFor(path);
  }

  @Override
  public List<Passage> read(String path, String text) {
    return Sections.of(Passage.Source.DOC, path, text);
  }
}
