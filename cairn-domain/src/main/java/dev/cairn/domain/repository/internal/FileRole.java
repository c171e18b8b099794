package dev.cairn.domain.repository.internal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file is for, by its path. The roles that matter most to a lesson come first. */
public enum FileRole {
  SOURCE(""),
  BUILD(
      "(^|/)(\\.[^/]+|scripts|tools|benchmarks?|gradle)/|(^|/)(\\.[^/]+|(make|rake|gem|docker|jenkins)file"
          + "|(grunt|gulp)file\\.js|package\\.json|composer\\.json|pom\\.xml|go\\.mod|cargo\\.toml|pyproject\\.toml"
          + "|setup\\.(py|cfg)|[^/]*requirements[^/]*\\.txt|[^/]+\\.(gradle|kts|gemspec|neon|conf(ig)?\\.[cm]?[jt]s))$"),
  TEST(
      "(^|/)(tests?|specs?|__tests__|testdata|fixtures?|e2e)/|(^|/)test_|[._-](test|spec)\\.\\w+$"),
  DOCUMENTATION(
      "(^|/)(docs?|examples?|samples?)/|\\.(md|mdx|rst|adoc|rdoc)$|(^|/)(readme|licen[cs]e)[^/]*$"),
  /** Written by a release or a tool, or by somebody else. */
  DERIVED(
      "(^|/)(dist|vendor|node_modules|third_party|generated|__snapshots__)/|\\.(lock|sum|map|snap|min\\.js|pb\\.go)$"
          + "|[-.]lock\\.\\w+$|[._]generated\\.|(^|/)(change(log|s)|history|news|_*version_*)(\\.(md|rst|txt|rb|py))?$");

  private final Pattern paths;

  FileRole(String paths) {
    this.paths = Pattern.compile(paths);
  }

  public static FileRole of(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    for (FileRole role : List.of(DERIVED, DOCUMENTATION, TEST, BUILD)) {
      if (role.paths.matcher(lower).find()) {
        return role;
      }
    }
    return SOURCE;
  }
}
