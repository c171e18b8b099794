package dev.cairn.domain.wording.internal;

import java.util.regex.Pattern;

/** What a sentence of a commit message can be heard to say. */
public enum Wording {
  /** Something was taken out on purpose. */
  REMOVAL(
      "remov\\w+|drop\\w*|delet\\w+|eliminat\\w+|ditch\\w*|rid of|uninstall\\w*|replac\\w+|retir\\w+"
          + "|stop (?:using|depending)|no longer (?:use|depend|rel)\\w*|(?:do not|don't) (?:use|depend)"
          + "|away from|in favou?r of|instead of|without|inlin\\w+",
      "移除|删除|去掉|弃用|不再使用|替换"),

  /** It did harm, or was about to. */
  HARM(
      "unmaintained|(?:not|no longer) (?:\\w+ )?(?:maintained|updated)|abandon\\w*|defunct|deprecated|archived|end.of.life"
          + "|vulnerab\\w+|cve|insecure|malware|unsound|broken?|break(?:s|ing|age)?(?! changes?)|buggy|regress\\w+(?! tests?)|crash\\w*|leak\\w*"
          + "|corrupt\\w*|races?|deadlocks?|hangs?|panics?|flaky|slow(?:er|s|ed|down|ness)|bloat\\w*|heav(?:y|ier)|overhead|worse"
          + "|too (?:big|large|many|much|old|hard|complex|slow)|\\d+ ?[km]i?b|incompatib\\w+|pulls in"
          + "|(?:\\w+n't|not|no longer) (?:works?|working|available|compatible|supported|worth)|(?:doesn't|does not|no) support",
      "漏洞|不再维护|太大|太慢|过大|崩溃|不兼容|风险|兼容性"),

  /** Something is amiss, though not always with the thing in question. */
  TROUBLE(
      "security|advisory|licen[cs]\\w+|bugs?|fail\\w*|problem\\w*|issues|caus(?:e[sd]?|ing)|slow|outdated|conflicts"
          + "|incorrect\\w*|wrong\\w*|unsafe|breaking|harder|inefficient",
      "导致"),

  /** What came after it does better. */
  GAIN(
      "faster|smaller|simpler|lighter|fewer|(?:to|and|which) (?:reduces?|simplif(?:y|ies)|speeds? up|improves?)"
          + "|(?:improv|reduc)\\w+ (?:\\S+ ){0,2}(?:times?|size)",
      "简化"),

  /** The platform, or the project's own code, does the job now. */
  IN_HOUSE(
      "native\\w*|built.?in|std|stdlib|standard library|the jdk|polyfills?|our own|in.house|inlin\\w+",
      "原生|标准库|内置"),

  /** A reason follows. */
  CAUSE(
      "because|since(?! (?:v?\\d|$))|(?<=, )so|as (?:it|this|they)|due|so that|now that|as of|in order to|to avoid|turn(?:s|ed) out"
          + "|(?:is|still) (?:needed|required)",
      "因为|由于|为了"),

  /** A comment tells its reader to leave something as it is. */
  WARNING(
      "(?:do not|don't|never|must not) (?!need)\\w+|(?:must|needs? to|has to) (?:stay|remain)",
      "不要|不能"),

  /** It was taken back for the moment, which is no verdict on the idea. */
  POSTPONEMENT(
      "for now|temporar\\w+|for the (?:time being|moment)|re-?(?:land|appl|introduc|submit|open)\\w*|try again"
          + "|(?:next|later|future|upcoming|separate|another) (?:minor|major|release|version|pr|commit)|postpon\\w+"
          + "|not (?:yet )?ready|prematur\\w+|too (?:early|soon)|wait (?:for|until)",
      "暂时|临时"),

  /** It had slipped in, or was a stopgap that has served its turn. */
  STOPGAP(
      "accident\\w*|by mistake|mistakenly|unintention\\w+|without reali[sz]ing|wrong (?:branch|commit|pr)"
          + "|(?:no longer|not|\\w+n't) (?:\\w+ )?(?:need(?:ed)?|required|necessary)|needed any ?more|work.?around"
          + "|(?:been|already|is now|was|now) (?:fixed|released|resolved|enabled|supported)|works? (?:\\S+ ){0,4}again",
      "误提交|误操作"),

  /** The code went on living elsewhere. */
  RELOCATION(
      "(?:own|separate|new|another|different|dedicated|standalone|external) (?:git )?(?:repos?|repositor(?:y|ies))|(?:own|separate|standalone) project|new home"
          + "|(?:from|out of) this repo\\w*|(?:mov|extract|split)\\w* (?:\\S+ ){0,5}(?:to|into) (?:https?:|github)",
      "独立仓库|独立到|单独的?仓库|迁出"),

  /** It had no use, so its going says nothing against it. */
  DISUSE(
      "un-?used|unneeded|unnecessary|redundant|left.?over|in error|by (?:mistake|accident)|accidental\\w*"
          + "|(?:not|never|no longer|no more|\\w+n't) (?:\\w+ (?:or )?)?(?:used?|need(?:ed)?|required|necessary)|no need"
          + "|clean\\w* ?up|tidy\\w*|prun\\w+|duplicate\\w*|transi(?:tive|ent)\\w*|indirect\\w*|(?:un)?pin\\w*"
          + "|specifying|explicit (?:\\S+ )?dep\\w+",
      "未使用|无用|清理|没用到"),

  /** Versions were moved on. */
  UPKEEP("bump\\w*|upgrad\\w+|updat\\w+ (?:\\S+ ){0,4}(?:dep\\w+|everything|to v?\\d\\S*)", "升级"),

  /** The same thing has a new name or place. */
  RENAMING("renam\\w+|relocat\\w+|new (?:name|coordinates|group\\w*)|import path", "改名|更名");

  private final Pattern pattern;

  Wording(String english, String chinese) {
    pattern = Pattern.compile("(?i)\\b(?:" + english + ")\\b|" + chinese);
  }

  public boolean isIn(String sentence) {
    return pattern.matcher(sentence).find();
  }

  /** How plainly a sentence says why: 0 if it does not, and 4 or more if it names a harm. */
  public static int weight(String sentence) {
    boolean telling = TROUBLE.isIn(sentence) || GAIN.isIn(sentence) || IN_HOUSE.isIn(sentence);
    return (HARM.isIn(sentence) ? 4 : telling ? 2 : 0) + (CAUSE.isIn(sentence) ? 1 : 0);
  }

  public static boolean explains(String sentence) {
    return weight(sentence) > 0;
  }
}
