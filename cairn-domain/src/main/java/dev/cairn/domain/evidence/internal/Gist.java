package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.wording.internal.Sentences;
import dev.cairn.domain.wording.internal.Stance;
import java.util.List;
import java.util.Set;

/** What a passage is about: the sentences that take a stand, and the title of a change. */
public final class Gist {
  private Gist() {}

  public static String of(Passage passage) {
    List<String> sentences = Sentences.of(passage.text());
    StringBuilder gist = new StringBuilder();
    for (int at = 0; at < sentences.size(); at++) {
      Set<Stance> said = Stance.in(sentences.get(at));
      if ((at == 0 && passage.tellsOfAChange())
          || said.contains(Stance.CHOICE)
          || said.contains(Stance.REFUSAL)) {
        gist.append(' ').append(sentences.get(at));
      }
    }
    return gist.toString();
  }
}
