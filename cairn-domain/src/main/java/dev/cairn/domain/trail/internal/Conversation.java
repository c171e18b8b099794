package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;

/** What was asked and answered in a session, as far as the next one needs it. */
public final class Conversation {
  /** How the latest turn stands. */
  public enum Turn implements Spelled {
    ENDED,
    OPEN,
    INTERRUPTED
  }

  private static final int REQUEST_LENGTH = 360;
  private static final int ANSWER_LENGTH = 640;
  private static final int LATER_REQUESTS = 2;
  private static final int MOST_AWAITED = 20;

  /** With these alone, a prompt says to go on or to ship, and not what the work is. */
  private static final Set<String> GO_AHEAD =
      PlainWords.set(
          "a again ahead all also and both branch can carry changes commit continue cool could"
              + " create do done fine for git go good great hello hey hi i it keep going let lets"
              + " lgtm looks make merge nice now ok okay on open option perfect please pls pr"
              + " proceed push retry right s ship so sounds sure thank thanks that the them then"
              + " these this those to try up we y ya yeah yep yes you");

  private static final List<String> GO_AHEAD_IN_CHINESE =
      List.of("继续", "好的", "可以", "提交", "推送", "谢谢", "没问题", "一下", "代码", "然后");

  private String goal;

  /** The request that led to the first edit. A session often opens with a question. */
  private String lead;

  private final List<String> later;
  private String lastWords;
  private String answer;

  /** Not redacted yet. Most answers give way to the next before anything asks for them. */
  private String rawAnswer = "";

  private boolean answered;
  private Turn turn;

  /** A prompt comes twice, by its event and in the transcript, in either order. */
  private final List<String> awaited;

  private String lastRead;

  Conversation(Stored stored) {
    goal = stored.text("goal");
    lead = stored.text("lead");
    later = stored.texts("later");
    lastWords = stored.text("last_words");
    answer = stored.text("answer");
    answered = stored.flag("answered");
    turn = stored.choice("turn", Turn.values());
    awaited = stored.texts("awaited");
    lastRead = stored.text("last_read");
  }

  Tree json() {
    return new Tree()
        .putIfAny("goal", goal)
        .putIfAny("lead", lead)
        .putIfAny("later", later)
        .putIfAny("last_words", lastWords)
        .putIfAny("answer", answer())
        .putIfAny("answered", answered)
        .put("turn", turn)
        .putIfAny("awaited", awaited)
        .putIfAny("last_read", lastRead);
  }

  /** The first request that says what the work is; empty if none did. */
  public String goal() {
    return goal;
  }

  /** Of the other such requests, the one that led to the first edit and the latest. */
  public List<String> laterRequests() {
    boolean shown = lead.isEmpty() || lead.equals(goal) || later.contains(lead);
    return Lists.concat(shown ? List.of() : List.of(lead), List.copyOf(later));
  }

  /** The very last request, if it only said to go on or to ship. */
  public String goAhead() {
    return isSubstantial(lastWords) ? "" : lastWords;
  }

  public String answer() {
    if (!rawAnswer.isEmpty()) {
      answer = Kept.ends(prose(rawAnswer), ANSWER_LENGTH);
      rawAnswer = "";
    }
    return answer;
  }

  /** Whether {@link #answer} came after the last request. */
  public boolean isAnswered() {
    return answered;
  }

  public boolean endsOnQuestion() {
    return answered && (answer().endsWith("?") || answer().endsWith("？"));
  }

  public Turn turn() {
    return turn;
  }

  /** Whether a prompt that an event brought is news. */
  boolean hears(String typed) {
    String digest = Kept.digest(typed);
    boolean news = !digest.equals(lastRead) || answered;
    if (news) {
      awaited.add(digest);
      Kept.latest(awaited, MOST_AWAITED);
    }
    lastRead = "";
    return news;
  }

  /** Whether a prompt that the transcript has is news. */
  boolean reads(String typed) {
    String digest = Kept.digest(typed);
    boolean news = !awaited.remove(digest);
    lastRead = news ? digest : "";
    return news;
  }

  void request(String typed) {
    lastWords = Kept.ends(typed, REQUEST_LENGTH);
    answered = false;
    turn = Turn.OPEN;
    if (isSubstantial(lastWords)) {
      aimAt(lastWords);
    }
  }

  void brief(String text) {
    lastWords = "";
    answered = false;
    turn = Turn.OPEN;
    aimAt(Kept.start(prose(text), REQUEST_LENGTH));
  }

  /** The user's own words are the better goal, where the transcript still has them. */
  void summary(String text) {
    if (goal.isEmpty()) {
      goal = Kept.start(prose(text.startsWith(":") ? text.substring(1) : text), REQUEST_LENGTH);
    }
  }

  void answer(String text) {
    if (!text.isBlank()) {
      rawAnswer = text;
      answered = true;
    }
  }

  void edited() {
    if (lead.isEmpty()) {
      lead = later.isEmpty() ? goal : later.get(later.size() - 1);
    }
  }

  void turnIs(Turn now) {
    turn = now;
  }

  /** Whether a prompt says anything of its own. */
  public static boolean isSubstantial(String typed) {
    String rest = typed;
    for (String phrase : GO_AHEAD_IN_CHINESE) {
      rest = rest.replace(phrase, "");
    }
    int weight = 0;
    for (String word : PlainWords.of(rest)) {
      if (!GO_AHEAD.contains(word)) {
        weight += Character.isIdeographic(word.codePointAt(0)) ? word.length() / 2 : 1;
      }
    }
    return weight >= 2;
  }

  /** Markdown as it reads best on one line: without code blocks, rules and most of its marks. */
  private static String prose(String markdown) {
    StringBuilder prose = new StringBuilder();
    boolean fenced = false;
    for (String given : markdown.replace("**", "").split("\n", -1)) {
      String line = given.strip();
      if (line.startsWith("```")) {
        fenced = !fenced;
        prose.append(fenced ? "[code]\n" : "");
      } else if (!fenced && line.startsWith("#")) {
        prose
            .append(line.substring(line.indexOf(' ') + 1))
            .append(line.endsWith(":") ? "\n" : ":\n");
      } else if (!fenced && !line.startsWith("---") && !line.startsWith("|--")) {
        prose.append(line).append('\n');
      }
    }
    return prose.toString();
  }

  private void aimAt(String request) {
    if (goal.isEmpty()) {
      goal = request;
    } else if (!request.equals(goal)) {
      later.remove(request);
      later.add(request);
      Kept.latest(later, LATER_REQUESTS);
    }
  }
}
