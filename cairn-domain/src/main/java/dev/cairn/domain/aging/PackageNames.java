package dev.cairn.domain.aging;

import dev.cairn.domain.repository.Dependency;
import java.util.List;
import java.util.Locale;

/** The names by which people call a package. */
final class PackageNames {

  private PackageNames() {}

  /** Its full name and, for a Maven artifact or a Go module, its last part; all folded. */
  static List<String> of(Dependency dependency) {
    String name = fold(dependency.name());
    String path = dependency.ecosystem().equals("go") ? withoutMajorVersion(name) : "";
    String last =
        path.isEmpty()
            ? name.substring(name.lastIndexOf(':') + 1)
            : path.substring(path.lastIndexOf('/') + 1);
    return last.equals(name) ? List.of(name) : List.of(name, last);
  }

  static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-').replace('.', '-');
  }

  private static String withoutMajorVersion(String module) {
    int at = module.lastIndexOf("/v");
    boolean versioned =
        at > 0 && at + 2 < module.length() && Character.isDigit(module.charAt(at + 2));
    return versioned ? module.substring(0, at) : module;
  }
}
