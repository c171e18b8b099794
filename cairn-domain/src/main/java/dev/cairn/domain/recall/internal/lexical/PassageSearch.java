package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.Gist;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One ranking of the evidence: scores every passage, then reads the few that come close. */
final class PassageSearch {
  private static final int MOST_READ = 24;

  /** What each point of a passage's worth adds to its score, as a share of it. */
  private static final double PER_WORTH = 0.05;

  private static final int ORDINARY_WORTH = 5;
  private static final int HIGHEST_WORTH = 9;

  /** A guess must come this close to the best passage. */
  private static final double SHARE_OF_BEST = 0.5;

  private static final int WORDS_OF_GIST = 4;

  /** Few tasks are helped by a fourth guess, unless it is of more than ordinary worth. */
  private static final int FREE_GUESSES = 3;

  /** A package that is held is in use, so a task is about the pin only if it has one of these. */
  private static final Set<String> MOVING_A_VERSION =
      PlainWords.set("upgrade upgrading update updating bump bumping pin unpin version latest 升 版");

  private final Corpus corpus;
  private final SharedTerms shared;
  private final Task task;
  private final Naming naming;

  PassageSearch(Corpus corpus, SharedTerms shared, Task task) {
    this.corpus = corpus;
    this.shared = shared;
    this.task = task;
    naming = new Naming(task, shared, corpus.everydayWords());
  }

  /** A passage that comes close, with its score as its worth bears on it. */
  private record Close(int position, Passage passage, double score) {}

  /** The sure ones first. */
  List<Match> best() {
    List<Close> closest = closest();
    double least = shared.leastForAGuess(task.terms());
    List<Match> matches = new ArrayList<>();
    for (int place = 0; place < closest.size(); place++) {
      Close close = closest.get(place);
      boolean sure = isNamed(close.passage) || (place == 0 && isRetold(closest));
      boolean likely =
          shared.sharedWorth(close.position) >= least
              && close.score >= SHARE_OF_BEST * closest.get(0).score
              && (matches.size() < FREE_GUESSES || close.passage.worth() > ORDINARY_WORTH);
      if (sure || likely) {
        matches.add(new Match(close.passage.id(), close.score, sure));
      }
    }
    matches.sort(Match::bestFirst);
    return matches;
  }

  private List<Close> closest() {
    List<Passage> passages = corpus.evidence().passages();
    TopScores best = new TopScores(Math.min(passages.size(), MOST_READ));
    for (int position = 0; position < passages.size(); position++) {
      if (shared.score(position) > 0) {
        best.offer(position, shared.score(position) + shared.nameScore(position));
      }
    }
    List<Close> closest = new ArrayList<>();
    for (int position : best.positions()) {
      Passage passage = passages.get(position);
      int extra = Math.min(HIGHEST_WORTH, passage.worth()) - ORDINARY_WORTH;
      closest.add(new Close(position, passage, shared.score(position) * (1 + PER_WORTH * extra)));
    }
    closest.sort((one, other) -> Double.compare(other.score, one.score));
    return closest;
  }

  /** The first stands out, and the task says much of its gist. */
  private boolean isRetold(List<Close> closest) {
    Close first = closest.get(0);
    double lead = first.score / (closest.size() > 1 ? closest.get(1).score : 0);
    return first.passage.worth() >= ORDINARY_WORTH
        && shared.standsOut(first.position, lead, task.terms())
        && task.saysTogether(Gist.of(first.passage)) >= WORDS_OF_GIST;
  }

  /** The task names the very thing that the passage rules out. */
  private boolean isNamed(Passage passage) {
    Naming.Mention mention = naming.mentionOf(passage);
    if (mention.degree() != Naming.Degree.REJECTED_NAME) {
      return false;
    }
    return switch (passage.source()) {
      case PIN -> movesAVersion();
      case LINT, DEPENDENCY -> true;
      case REVERT, CHANGELOG -> isNoOrdinaryWord(mention.name());
      default -> passage.worth() > ORDINARY_WORTH && isNoOrdinaryWord(mention.name());
    };
  }

  private boolean movesAVersion() {
    for (int at = 0; at < task.words().size(); at++) {
      if (MOVING_A_VERSION.contains(task.words().get(at).text())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNoOrdinaryWord(String name) {
    List<String> words = PlainWords.of(name);
    return words.size() > 1 || Lists.any(words, word -> !OrdinaryWords.contains(word));
  }
}
