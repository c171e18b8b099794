package dev.cairn.git.checkout;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.git.GitFiles;
import dev.cairn.git.WorkTree;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The refs of a work tree at one moment, read from their loose and packed files. */
final class RefFiles {

  private static final String SYMBOLIC = "ref:";
  private static final String BRANCHES = "refs/heads/";
  private static final String ORIGIN = "refs/remotes/origin/";
  private static final List<String> USUAL_DEFAULTS = List.of("main", "master", "trunk", "develop");
  private static final int MAX_HOPS = 5;

  private final WorkTree tree;
  private @Nullable String packed;

  RefFiles(WorkTree tree) {
    this.tree = tree;
  }

  Optional<Head> head() {
    String content = GitFiles.read(tree.gitDir().resolve("HEAD"));
    String commit = resolve(content);
    String ref = target(content);
    String branch = ref.startsWith(BRANCHES) ? ref.substring(BRANCHES.length()) : "";
    return commit.isEmpty() ? Optional.empty() : Optional.of(new Head(commit, branch));
  }

  /** The tips of HEAD and of every branch that could be the default, here and at the origin. */
  String tips() {
    List<String> names = new ArrayList<>(USUAL_DEFAULTS);
    String originDefault = target(content(ORIGIN + "HEAD"));
    if (originDefault.startsWith(ORIGIN)) {
      names.add(originDefault.substring(ORIGIN.length()));
    }
    StringBuilder tips = new StringBuilder(originDefault).append(depth());
    tips.append(resolve(GitFiles.read(tree.gitDir().resolve("HEAD"))));
    for (String name : names) {
      tips.append(' ').append(content(BRANCHES + name)).append(' ').append(content(ORIGIN + name));
    }
    return tips.append(GitFiles.read(tree.commonDir().resolve("reftable/tables.list")))
        .append(GitFiles.read(tree.gitDir().resolve("reftable/tables.list")))
        .toString();
  }

  /** Changes when a shallow clone is deepened, which gives the same HEAD a longer history. */
  String depth() {
    return Long.toHexString(Ids.hash(GitFiles.read(tree.commonDir().resolve("shallow"))));
  }

  private String resolve(String content) {
    String value = content;
    for (int hop = 0; hop < MAX_HOPS && value.startsWith(SYMBOLIC); hop++) {
      value = content(target(value));
    }
    return isObjectId(value) ? value : "";
  }

  private String content(String ref) {
    if (!ref.startsWith("refs/") || ref.contains("..")) {
      return "";
    }
    String loose = loose(ref);
    return loose.isEmpty() ? packed(ref) : loose;
  }

  private String loose(String ref) {
    try {
      return GitFiles.read(tree.commonDir().resolve(ref));
    } catch (InvalidPathException e) {
      return "";
    }
  }

  private String packed(String ref) {
    if (packed == null) {
      packed = GitFiles.read(tree.commonDir().resolve("packed-refs")) + "\n";
    }
    int end = packed.indexOf(" " + ref + "\n");
    return end < 0 ? "" : packed.substring(packed.lastIndexOf('\n', end) + 1, end);
  }

  private static String target(String content) {
    return content.startsWith(SYMBOLIC) ? content.substring(SYMBOLIC.length()).strip() : "";
  }

  private static boolean isObjectId(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!HexFormat.isHexDigit(text.charAt(i))) {
        return false;
      }
    }
    return text.length() == 40 || text.length() == 64;
  }
}
