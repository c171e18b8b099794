package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Set;

/** The signs that an ordinary word is the name of a thing: "use moment", not "wait a moment". */
final class Cues {
  private static final Set<String> BEFORE =
      PlainWords.set(
          "use uses using used add adding install installing import importing require adopt try"
              + " introduce reintroduce readd restore upgrade bump prefer with 用 引入 换成 改成 安装 迁到 接入 集成 换回");

  /** These count before "to", "back" or "in", as in "switch to" and "bring back". */
  private static final Set<String> MOVING =
      PlainWords.set(
          "switch switching move moving migrate migrating port back bring add pull put go return"
              + " rewrite write");

  private static final Set<String> PARTICLES = PlainWords.set("to back in");
  private static final Set<String> AFTER =
      PlainWords.set("js library lib package dependency crate gem framework plugin 库 包 框架");
  private static final Set<String> TRAILING = PlainWords.set("back everywhere anyway rather");

  private Cues() {}

  /** A test of the words from {@code from} up to {@code to}. */
  interface Test {
    boolean holds(Words task, int from, int to);
  }

  /** Whether the words are marked as a name. */
  static boolean mark(Words task, int from, int to) {
    return (from == 0 && to == task.size())
        || isQuoted(task, from, to)
        || task.isCapitalised(from)
        || isAmongIdeographs(task, from, to)
        || propose(task, from, to);
  }

  /** Whether the words are spoken of as a thing to take on, and not merely named. */
  static boolean propose(Words task, int from, int to) {
    return AFTER.contains(wordAfter(task, to)) || (followsVerb(task, from) && endsPhrase(task, to));
  }

  private static boolean isQuoted(Words task, int from, int to) {
    int before = task.get(from).start() - 1;
    int after = task.get(to - 1).end();
    return before >= 0
        && after < task.text().length()
        && "`'\"“「".indexOf(task.text().charAt(before)) >= 0
        && "`'\"”」".indexOf(task.text().charAt(after)) >= 0;
  }

  /** Nobody drops an English word into a Chinese sentence for its everyday meaning. */
  private static boolean isAmongIdeographs(Words task, int from, int to) {
    return !task.get(from).isIdeograph()
        && (from == 0 || task.get(from - 1).isIdeograph())
        && (to == task.size() || task.get(to).isIdeograph());
  }

  private static boolean followsVerb(Words task, int from) {
    if (from == 0 || task.get(from).joint() == Word.Joint.APART) {
      return false;
    }
    String last = task.get(from - 1).text();
    String earlier = from > 1 ? task.get(from - 2).text() : "";
    return BEFORE.contains(last)
        || (task.get(from - 1).isIdeograph() && BEFORE.contains(earlier + last))
        || (PARTICLES.contains(last) && MOVING.contains(earlier));
  }

  /** In "add request logging" the word only qualifies the next one. */
  private static boolean endsPhrase(Words task, int to) {
    if (to == task.size()) {
      return true;
    }
    Word next = task.get(to);
    if (next.joint() == Word.Joint.LINKED) {
      return false;
    }
    return next.joint() == Word.Joint.APART
        || next.kind() != Word.Kind.LETTERS
        || next.isFiller()
        || TRAILING.contains(next.text());
  }

  private static String wordAfter(Words task, int to) {
    return to < task.size() && task.get(to).joint() != Word.Joint.APART ? task.get(to).text() : "";
  }
}
