package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;

/**
 * Notices the plain ways of stating a rule that outlasts the task, in English and Chinese. It is a
 * backstop and leans to silence: the subtler ones are for the agent that learns from the prompts.
 * Every prompt passes through here, so it compares strings and compiles no pattern.
 */
public final class RuleCues {
  private static final int LONGEST_PROMPT = 4000;
  private static final int QUOTE_LENGTH = 280;

  private static final String ORDER =
      "^ dont|^ do not|^ never|^ always|^ use|^ only|^ no|^ keep|^ avoid|^ ask|^ run|^ prefer"
          + "|we use|we dont|we do not|we never|we always|we only|must|has to be|have to be|never use"
          + "|always use|should always|should never|should be|ask me|make sure";

  private static final String ORDER_IN_CHINESE =
      "都|不要|别|禁止|不准|不许|不能|不用|必须|一律|统一|只用|只能|要先|先问|记得|请|改用";

  /** A sentence with one of these is about the moment, or tells of something. */
  private static final String PASSING =
      "for now|right now|yet|this time|today|this once|for the moment|for this task|in this pr"
          + "|this session|a minute ago|just now|never mind|nevermind"
          + "|暂时|先别|先不|这次|本次|今天|刚才|为什么|会不会|吗";

  /**
   * A cue holds if each of its parts has one of its phrases, or none for a part after {@code !}.
   * These hold even in a question.
   */
  private static final List<String> PLEAS =
      List.of(
          "how many times do i|how many times have i|how often do i|i keep telling you"
              + "|ive told you|i already told you|for the last time|多少遍|说过多少次|说了多少次",
          "add|put|note|write|save|record|加到|写到|写进|记到 + to claude md|in claude md|into claude md"
              + "|to agents md|in agents md|into agents md|to gemini md|to your memory|in your memory"
              + " + this|that|it",
          "加到|写到|写进|记到|记在|加进 + claude|agents|记忆",
          "can you stop|can u stop|could you stop|will you stop|you please stop + *ing",
          "can you remember that|could you remember that|you remember this|please remember");

  private static final List<String> STATEMENTS =
      List.of(
          // It says that it is to last.
          "from now on|from here on|going forward|henceforth|for future reference|note for the future"
              + "|note for next time|note to self|never again|ever again|dont ever|do not ever"
              + "|never ever|under no circumstances|future sessions|later sessions|every session"
              + "|not just here|not just this",
          "in future|in the future|next time|moving forward|in general|by default|as a rule + "
              + ORDER
              + "|future dont|future please|future use|future always|time dont|time please|time use"
              + "|time ask|time run|i prefer + !might|may|could|maybe|will|later|want to|default it",
          "今后|从今|从现在|往后|永远不要|永远别|永远不|再也不|别再|不要再|任何时候|一律|切记|务必|严禁 + !一直|不结束",
          "^ 以后|^ 下次|^ 每次|^ 之后都|以后都|以后别|以后不要 + " + ORDER_IN_CHINESE + " + !都会|再说",
          // It asks to be remembered.
          "^ remember ^|^ remember that|^ remember this|^ remember we|^ remember i|keep in mind"
              + "|bear in mind|dont forget that|^ make a note|^ memorize|^ memorise",
          "^ 记住|请记住|要记住|给我记住|^ 记一下|^ 记下|^ 记着|^ 牢记 + !记住密码",
          // It names a rule, or the whole project as its reach.
          "rule of thumb|house rule|ground rule|hard rule|golden rule|standing rule|^ rule ^|new rule ^"
              + "|our rule|the rule is|the rule here|our convention|convention is|convention here"
              + "|team convention|our policy|policy is|our standard|house style|off limits"
              + "|non negotiable|no exceptions|is banned|are banned|is forbidden|are forbidden"
              + "|overriding directive",
          "约定是|的约定|规矩|规范是|的规范|原则是|规定|惯例|红线|铁律|有个坑 + !按照|根据|加一",
          "in this repo|in this repository|in this project|in this codebase|in our codebase"
              + "|for this project|for this repo|project wide|repo wide|anywhere else|on this team"
              + " + "
              + ORDER
              + "|everywhere|dont put|dont use|dont add",
          "这个项目|本项目|项目里|项目中|这个仓库|我们团队|全项目 + " + ORDER_IN_CHINESE,
          // It is an order for all times.
          "^ never *|^ always *|^ alwyas *|you should never|you should always|you must never"
              + "|you must always|we must never|we must always|we should never|we should always",
          "^ whenever you|^ every time you|^ everytime you|^ any time you|^ anytime you|^ each time you",
          "^ stop *ing|^ quit *ing",
          "without asking|ask me before|ask me first|ask before|check with me before|unless i ask"
              + "|unless i say|unless i tell|only when i ask|only if i ask|it when i ask",
          "^ dont use|^ do not use|^ no more + !it $|that $|this $|that one|this one|here",
          "^ dont|^ do not + because|got burned|it breaks|breaks our|will break|gets overwritten"
              + "|by hand|to main|to master + !dont think|dont know|dont worry|dont need|do not think",
          "did it again|doing it again|you keep|i told you|^ again + ^ dont|^ do not|^ no|^ never|^ stop",
          "^ 禁止|^ 不准|^ 不许|^ 千万别|^ 千万不要|^ 绝对不|^ 不要用|^ 别用|^ 不要使用|^ 所有 + " + ORDER_IN_CHINESE + "|不",
          // It tells how things are done here, or what failed.
          "^ we never *|^ we always *|^ we only use|we dont use|we do not use|we dont do|we no longer use"
              + "|we dont allow|we decided|weve decided|we agreed|we settled on|we standardized on"
              + "|we moved away from|we moved off|^ i hate|^ i never want|^ i always want",
          "我们不用|我们只用|我们统一|我们都用|我们从不|我们决定|就这么定|我讨厌",
          "we tried|weve tried|already tried|we used to use|we used + broke|failed|disaster|nightmare"
              + "|didnt work|too slow|rolled back|reverted|ripped|dropped|gave up|burned|mess"
              + " + !same error|still",
          "试过|用过 + 结果|不行|失败|放弃|回滚|坑|别 + !还是",
          "^ youre running in|^ youre running on|^ you are running in|^ you are running on",
          "^ youre on|^ you are on|^ im on|^ we are on|^ were on + shell|windows|powershell|macos|nixos");

  private RuleCues() {}

  /** The words in which a prompt states a rule, on one line; empty if it states none. */
  public static String ruleIn(String typed) {
    List<Sentence> sentences =
        Sentence.allIn(typed.substring(0, Math.min(typed.length(), LONGEST_PROMPT)));
    int first = -1;
    int last = -1;
    for (int at = 0; at < sentences.size(); at++) {
      if (statesRule(sentences.get(at).plain())) {
        first = first < 0 ? at : first;
        last = at;
      }
    }
    return first < 0 ? "" : withNeighbours(Lists.map(sentences, Sentence::text), first, last);
  }

  /** What a rule is about, and why it holds, often stand in the sentences beside it. */
  private static String withNeighbours(List<String> sentences, int first, int last) {
    int from = first;
    int to = last + 1;
    if (from > 0 && joined(sentences, from - 1, to).length() <= QUOTE_LENGTH) {
      from--;
    }
    if (to < sentences.size() && joined(sentences, from, to + 1).length() <= QUOTE_LENGTH) {
      to++;
    }
    return Text.excerpt(joined(sentences, from, to), QUOTE_LENGTH);
  }

  private static String joined(List<String> sentences, int from, int to) {
    return String.join(" ", sentences.subList(from, to));
  }

  private static boolean statesRule(String sentence) {
    return anyHolds(PLEAS, sentence)
        || (!sentence.endsWith("? ") && !has(sentence, PASSING) && anyHolds(STATEMENTS, sentence));
  }

  private static boolean anyHolds(List<String> cues, String sentence) {
    for (String cue : cues) {
      boolean holds = true;
      for (String spaced : cue.split("\\+", -1)) {
        String part = spaced.strip();
        holds = holds && part.startsWith("!") != has(sentence, part.replace("!", ""));
      }
      if (holds) {
        return true;
      }
    }
    return false;
  }

  private static boolean has(String sentence, String phrases) {
    for (String phrase : phrases.split("\\|", -1)) {
      int star = phrase.indexOf('*');
      boolean spaced = phrase.charAt(phrase.length() - 1) < 0x80;
      if (star < 0
          ? sentence.contains(spaced ? " " + phrase + " " : phrase)
          : hasVerb(sentence, " " + phrase.substring(0, star), phrase.endsWith("ing"))) {
        return true;
      }
    }
    return false;
  }

  /** {@code *} is a verb that can give an order, and {@code *ing} one that tells of a habit. */
  private static boolean hasVerb(String sentence, String before, boolean habit) {
    for (int at = sentence.indexOf(before); at >= 0; at = sentence.indexOf(before, at + 1)) {
      int start = at + before.length();
      String word = sentence.substring(start, Math.max(start, sentence.indexOf(' ', start)));
      if (habit ? word.endsWith("ing") : isBareVerb(word)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBareVerb(String word) {
    boolean inflected =
        (word.endsWith("ed") && !word.endsWith("eed"))
            || (word.endsWith("s") && !word.endsWith("ss"))
            || word.endsWith("ing");
    return word.length() > 1
        && !inflected
        && !has(" " + word + " ", "a|an|been|did|got|had|heard|in|on|or|saw|seen|the|thought|true");
  }
}
