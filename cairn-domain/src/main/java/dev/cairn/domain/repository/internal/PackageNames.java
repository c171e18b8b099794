package dev.cairn.domain.repository.internal;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Locale;

/** The names by which people call a package, in a rule, a condition or a decision. */
public final class PackageNames {
  private PackageNames() {}

  /**
   * Its full name and its last part, both folded. An npm scope is never left out: {@code request}
   * and {@code @octokit/request} are two packages.
   */
  public static List<String> of(Dependency dependency) {
    String name = fold(dependency.name());
    String last = fold(lastPart(dependency));
    return last.equals(name) || name.startsWith("@") ? List.of(name) : List.of(name, last);
  }

  /** The name without its group, vendor, scope or host, and without a Go module's version. */
  public static String lastPart(Dependency dependency) {
    String name = dependency.name();
    String path = dependency.ecosystem().equals("go") ? withoutMajorVersion(name) : name;
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1);
  }

  /**
   * The module that most likely holds a Go package: its repository, with the major version. Empty
   * for the standard library and for a folder.
   */
  public static String goModuleOf(String path) {
    List<String> parts = List.of(path.split("/", -1));
    String host = parts.get(0);
    if (host.indexOf('.') <= 0) {
      return "";
    }
    boolean owned =
        List.of("github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "golang.org")
                .contains(host)
            || (host.equals("gopkg.in") && parts.size() > 2 && !parts.get(1).contains(".v"));
    String module = String.join("/", Lists.first(parts, owned ? 3 : 2));
    String versioned = String.join("/", Lists.first(parts, owned ? 4 : 3));
    return withoutMajorVersion(versioned).equals(module) ? versioned : module;
  }

  /** The form in which names compare. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-').replace('.', '-');
  }

  private static String withoutMajorVersion(String module) {
    int digits = module.length();
    while (digits > 0 && Character.isDigit(module.charAt(digits - 1))) {
      digits--;
    }
    boolean marked = module.startsWith("/v", digits - 2) || module.startsWith(".v", digits - 2);
    return marked && digits < module.length() ? module.substring(0, digits - 2) : module;
  }
}
