package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Term.Shape;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides whether a task names an entry beyond doubt. */
final class Naming {
  private static final int ALWAYS_RARE = 3;
  private static final int ENTRIES_PER_RARE_USE = 1000;
  private static final int LONGEST_ORDINARY_IDEOGRAPHS = 3;
  private static final int SHORTEST_PART = 4;
  private static final int FEWEST_SCATTERED_TERMS = 3;

  /** A longer task, such as one with a pasted log, has any few words somewhere. */
  private static final int LONGEST_SENTENCE = 60;

  /** Who put a name into words. An agent that records what its user said counts as that person. */
  private enum Author {
    PERSON,
    PROGRAM,
    MODEL
  }

  /** How a task refers to an entry, the weakest first. */
  enum Degree {
    GUESS,
    RARE_TERM,
    WHOLE_NAME,
    REJECTED_TERM,
    REJECTED_NAME
  }

  /**
   * The name of an entry that a task comes closest to.
   *
   * @param said what the task has of it: the name or a rare term
   * @param met how many of the name's terms the task has
   * @param overlap their share of them
   */
  record Mention(String name, String said, Degree degree, int met, double overlap) {
    static final Mention NONE = new Mention("", "", Degree.GUESS, 0, 0);

    boolean isStrong() {
      return degree != Degree.GUESS;
    }

    Mention asGuess() {
      return new Mention(name, said, Degree.GUESS, met, overlap);
    }

    private boolean beats(Mention other) {
      return degree == other.degree ? overlap > other.overlap : degree.compareTo(other.degree) > 0;
    }
  }

  private final Words task;
  private final Analyzer analyzer;
  private final WholeNames wording;
  private final SharedTerms shared;
  private final int rareUpTo;
  private final Set<String> everydayWords;

  private final Map<String, Term> taskTerms = new HashMap<>();

  Naming(Task asked, SharedTerms shared, Set<String> everydayWords) {
    this.everydayWords = everydayWords;
    this.shared = shared;
    analyzer = asked.analyzer();
    task = asked.words();
    wording = new WholeNames(task, analyzer);
    rareUpTo = ALWAYS_RARE + shared.size() / ENTRIES_PER_RARE_USE;
    for (Term term : asked.terms()) {
      if (term.shape() == Shape.WORD || !taskTerms.containsKey(term.key())) {
        taskTerms.put(term.key(), term);
      }
    }
  }

  Mention mentionOf(Entry entry) {
    Author author = entry.learnedFrom().isEmpty() ? Author.PERSON : Author.PROGRAM;
    return closest(Name.of(entry), CitedPassages.isLearned(entry) ? Author.MODEL : author);
  }

  Mention mentionOf(Passage passage) {
    return closest(Name.of(passage), Author.PROGRAM);
  }

  private Mention closest(List<Name> names, Author author) {
    Mention best = Mention.NONE;
    for (Name name : names) {
      Mention mention = mentionOf(name, author);
      best = mention.beats(best) ? mention : best;
    }
    return best;
  }

  private Mention mentionOf(Name name, Author author) {
    Words words = Words.of(name.text());
    List<Term> terms = analyzer.termsAndPhrases(words);
    int met = 0;
    String rare = "";
    for (Term term : terms) {
      Term inTask = taskTerms.get(term.key());
      if (inTask != null) {
        met++;
        rare = rare.isEmpty() && isRare(term, inTask, words, name.role()) ? term.key() : rare;
      }
    }
    if (met == 0) {
      return Mention.NONE;
    }
    boolean rejected = name.role() == Name.Role.REJECTED;
    // What a person rejected by name is meant, however often the project speaks of it.
    boolean meant = rejected && author == Author.PERSON;
    // A model's subject is a clause, whose commas make no list of things that are each rejected.
    List<String> items = author == Author.MODEL ? List.of() : name.items();
    Degree degree = Degree.GUESS;
    if (name.canBeNamedWhole()
        && (isNamedWhole(words, meant)
            || isNamedScattered(terms)
            || Lists.any(items, item -> isNamedWhole(Words.of(item), meant)))) {
      degree = rejected ? Degree.REJECTED_NAME : Degree.WHOLE_NAME;
    } else if (!rare.isEmpty()) {
      degree = rejected ? Degree.REJECTED_TERM : Degree.RARE_TERM;
    }
    String said = rare.isEmpty() ? Text.fold(name.text()) : rare;
    return new Mention(name.text(), said, degree, met, (double) met / terms.size());
  }

  /**
   * Whether the task has a long name in another order. Pairs of ideographs straddle the words, so
   * two in three of them will do.
   */
  private boolean isNamedScattered(List<Term> terms) {
    int met = 0;
    int pairs = 0;
    int pairsMet = 0;
    for (Term term : terms) {
      boolean inTask = taskTerms.containsKey(term.key());
      if (term.shape() == Shape.PAIR) {
        pairs++;
        pairsMet += inTask ? 1 : 0;
      } else if (term.shape() == Shape.WORD && term.isSingle()) {
        if (!inTask) {
          return false;
        }
        met++;
      } else if (term.shape() == Shape.PART && !inTask) {
        return false;
      }
    }
    return task.size() <= LONGEST_SENTENCE
        && met + pairsMet >= FEWEST_SCATTERED_TERMS
        && 3 * pairsMet >= 2 * pairs;
  }

  private boolean isNamedWhole(Words name, boolean meant) {
    if (!meant && isEveryday(name.text())) {
      return wording.usesAsName(name, Cues::propose);
    }
    return isOneOrdinaryWord(name) ? wording.usesAsName(name, Cues::mark) : wording.contains(name);
  }

  private boolean isEveryday(String name) {
    return everydayWords.contains(EverydayWords.key(name));
  }

  private static boolean isOneOrdinaryWord(Words name) {
    int ideographs = 0;
    int others = 0;
    String last = "";
    for (int i = 0; i < name.size(); i++) {
      Word word = name.get(i);
      if (word.isIdeograph()) {
        ideographs++;
      } else if (!word.isFiller() || name.splitsIdentifier(i) || name.splitsIdentifier(i + 1)) {
        others++;
        last = word.text();
      }
    }
    if (ideographs > 0) {
      return others == 0 && ideographs <= LONGEST_ORDINARY_IDEOGRAPHS;
    }
    return others == 0 || (others == 1 && OrdinaryWords.contains(last));
  }

  private boolean isRare(Term term, Term inTask, Words name, Name.Role role) {

    boolean oneWord =
        (term.shape() == Shape.WORD && inTask.shape() == Shape.WORD)
            || (term.shape() == Shape.WORD
                && inTask.shape() == Shape.PHRASE
                && !isLoose(term, name))
            || (term.shape() == Shape.PHRASE
                && inTask.shape() == Shape.WORD
                && !isLoose(inTask, task));
    boolean partOfFileName = role == Name.Role.FILE && term.to() - term.from() < name.size();
    boolean scrap = term.key().length() < SHORTEST_PART && isLinked(name, term);
    boolean inPhrase = role == Name.Role.KEYWORD && name.text().strip().indexOf(' ') > 0;
    return oneWord
        && !inPhrase
        && !scrap
        && !partOfFileName
        && shared.entriesWith(term) <= rareUpTo
        && !OrdinaryWords.contains(name.join(term.from(), term.to()))
        && !isEveryday(name.join(term.from(), term.to()))
        && Coordinates.isIdentifiedBy(name, term);
  }

  /** As "num" is in {@code num_cpus}, where it names nothing. */
  private static boolean isLinked(Words name, Term term) {
    return term.to() < name.size() && name.get(term.to()).joint() == Word.Joint.LINKED;
  }

  /** A hyphen makes no name of two words: "per user" is not "per-user" by name. */
  private static boolean isLoose(Term term, Words words) {
    for (int i = term.from() + 1; i < term.to(); i++) {
      if (words.get(i).joint() != Word.Joint.GLUED) {
        return true;
      }
    }
    return false;
  }
}
