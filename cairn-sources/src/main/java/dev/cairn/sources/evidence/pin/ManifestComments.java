package dev.cairn.sources.evidence.pin;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.files.JsonValue;
import dev.cairn.sources.evidence.config.CommentedLines;
import dev.cairn.sources.evidence.config.Restriction;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.sources.manifest.PackageMention;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonToken;

/**
 * The comments of a manifest that give a reason. One that only says what a package is for does not.
 */
final class ManifestComments {
  /** Speaks of holding or avoiding a package, wherever it stands. */
  private static final Pattern HOLD =
      Pattern.compile(
          "(?i)\\b(?:(?:un)?pin(?:s|ned|ning)?|downgrad\\w++|upper (?:bound|limit)s?|h[eo]ld back|st(?:ay|uck) (?:on|at))\\b"
              + "|(?:not|n't|never|no longer|avoid) (?:upgrad|bump|depend(?:ing)? on)|不[要能]升级|降级|锁定版本");

  /** Gives a reason, if it stands at a package. */
  private static final Pattern REASON =
      Pattern.compile(
          "(?i)(?<![\\w/-])(?:because|due to|until|instead|avoid\\w*+|never|not|cannot|no longer|must|keep|last|latest|newer|older"
              + "|break\\w*+|broken?|bugs?|fail(?:s|ed|ing|ures?)?|crash\\w*+|regress\\w++|\\w*compatib\\w++|conflict\\w*+|work ?around"
              + "|exclud\\w++|drop(?:s|ped)|requires|cve|ghsa|vulnerab\\w++|msrv|fix(?:es|ed)?)\\b"
              + "|n't\\b|/(?:issues|pull)/\\d|#\\d|不[要能]|避免|冲突|兼容|排除|漏洞|否则");

  /** An upper bound, or a version that is left out. */
  private static final Pattern CAP = Pattern.compile("(?:<=?|!=) ?v?\\d");

  /** Gradle's own way to give a reason. */
  private static final Pattern BECAUSE = Pattern.compile("\\bbecause[ (]++([\"'])(.{1,500}?)\\1");

  /** Fewer make a heading. */
  private static final int FEWEST_WORDS = 3;

  private ManifestComments() {}

  static void read(ToolFile file) throws Unparsable {
    CommentedLines comments = file.comments();
    Map<Integer, List<PackageMention>> mentions = new HashMap<>();
    for (PackageMention mention : Manifests.mentions(file.path(), file.text())) {
      int line = comments.lineAt(mention.offset().getAsInt());
      mentions.computeIfAbsent(line, unused -> new ArrayList<>()).add(mention);
    }
    Set<String> placed = new HashSet<>();
    mentions.forEach(
        (line, all) -> {
          for (PackageMention mention : mostTelling(all)) {
            List<String> reasons = reasonsFor(mention, line, comments);
            if (!reasons.isEmpty()) {
              placed.addAll(reasons);
              state(file, line, mention).saying(String.join(" ", reasons));
            }
          }
        });
    for (int line = 0; line <= comments.lineCount(); line++) {
      String block = comments.isComment(line) ? "" : comments.above(line);
      if (!placed.contains(block) && HOLD.matcher(block).find()) {
        note(file, comments.startOfBlockAbove(line), block, List.of());
      }
    }
  }

  /** A line may be mentioned both as a declaration and as something more. */
  private static List<PackageMention> mostTelling(List<PackageMention> all) {
    List<PackageMention> overruling = Lists.filter(all, PackageMention::overrules);
    List<PackageMention> stated = Lists.filter(all, it -> !it.statement().isEmpty());
    return !overruling.isEmpty() ? overruling : !stated.isEmpty() ? stated : all;
  }

  /** A comment over a run of lines is on the first, on those that it names, and on a Go block. */
  private static List<String> reasonsFor(
      PackageMention mention, int line, CommentedLines comments) {
    int head = comments.headOf(line);
    String heading = comments.above(head);
    boolean headed =
        head == line
            || names(heading, mention.name())
            || (mention.overrules() && comments.code(head).endsWith(" ("));
    String beside = comments.beside(line);
    boolean capped = CAP.matcher(comments.code(line)).find();
    List<String> reasons = new ArrayList<>();
    if (headed && explains(heading, mention.overrules())) {
      reasons.add(heading);
    }
    if (explains(beside, mention.overrules() || capped)) {
      reasons.add(beside);
    }
    boolean opensBlock = comments.code(line).endsWith("{") && line + 1 < comments.lineCount();
    Matcher because = BECAUSE.matcher(comments.code(opensBlock ? line + 1 : line));
    return because.find() ? Lists.concat(reasons, List.of(because.group(2))) : reasons;
  }

  private static Restriction state(ToolFile file, int line, PackageMention mention) {
    String declared = "declares " + file.comments().code(line).replaceFirst(",$| \\{$", "");
    String[] statement =
        (mention.statement().isEmpty() ? declared : mention.statement()).split(" ", 2);
    return file.rule(line, Glob.fileName(file.path()) + " " + statement[0], statement[1])
        .naming(List.of(mention.name()));
  }

  /** Any sentence on a package that is held is the reason. */
  private static boolean explains(String comment, boolean isHeld) {
    return givesReason(comment) || (isHeld && comment.split(" ", -1).length >= FEWEST_WORDS);
  }

  private static boolean givesReason(String comment) {
    boolean isHeading =
        comment.split(" ", -1).length < FEWEST_WORDS && comment.matches("[a-zA-Z :]*+");
    return !isHeading && (HOLD.matcher(comment).find() || REASON.matcher(comment).find());
  }

  /** JSON has no comments, so npm leaves keys that start with two slashes to them. */
  static void readCommentKeys(ToolFile file) throws Unparsable {
    List<String> packages =
        Lists.map(Manifests.mentions(file.path(), file.text()), PackageMention::name);
    try {
      JsonValue.parse(file.text()).ifPresent(root -> readKeys(file, root, false, packages));
    } catch (CairnException e) {
      throw new Unparsable(e);
    }
  }

  private static void readKeys(
      ToolFile file, JsonValue table, boolean inComment, List<String> packages) {
    for (JsonValue member : table.children()) {
      boolean isComment = inComment || member.name().startsWith("//");
      String said = String.join(" ", member.words());
      if (member.token() == JsonToken.START_OBJECT) {
        readKeys(file, member, isComment, packages);
      } else if (isComment && givesReason(said)) {
        List<String> named =
            Lists.filter(packages, name -> names(member.name() + " " + said, name));
        if (!named.isEmpty() || HOLD.matcher(said).find()) {
          note(file, file.comments().lineAt(member.memberStart()), said, named);
        }
      }
    }
  }

  private static void note(ToolFile file, int line, String said, List<String> names) {
    file.rule(line, Glob.fileName(file.path()), "has a note")
        .qualified(" on ", names.stream().distinct().toList())
        .naming(names)
        .saying(said);
  }

  private static boolean names(String comment, String name) {
    String artifact = name.substring(name.indexOf(':') + 1);
    return !comment.isEmpty()
        && !artifact.isEmpty()
        && Pattern.compile("(?i)(?<![\\w-])" + Pattern.quote(artifact) + "(?![\\w-])")
            .matcher(comment)
            .find();
  }
}
