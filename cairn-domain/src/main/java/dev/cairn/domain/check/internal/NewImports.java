package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Location;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the packages that a change's files import and did not before. */
final class NewImports {
  private static final Set<String> OTHER_PEOPLES_FOLDERS =
      PlainWords.set(
          "node_modules vendor third_party dist example examples sample samples fixture fixtures"
              + " testdata doc docs");

  private NewImports() {}

  /** One for each file and package. An import that was only reworded or moved is not new. */
  static List<PackageUse> in(List<ChangedFile> files) {
    Set<Dependency> lost = new HashSet<>();
    for (ChangedFile file : files) {
      lost.addAll(importsIn(file.path(), file.removed()).keySet());
    }
    List<PackageUse> uses = new ArrayList<>();
    for (ChangedFile file : files) {
      for (Map.Entry<Dependency, Integer> it : importsIn(file.path(), file.added()).entrySet()) {
        if (!lost.contains(it.getKey())) {
          Location location = new Location(file.path(), it.getValue());
          uses.add(
              new PackageUse(
                  PackageUse.Way.IMPORTS, DeclaredPackage.imported(it.getKey()), location));
        }
      }
    }
    return uses;
  }

  /** Each with the number of its first line. */
  private static Map<Dependency, Integer> importsIn(String path, List<ChangedFile.Line> lines) {
    Map<Dependency, Integer> imports = new LinkedHashMap<>();
    ImportSyntax syntax = ImportSyntax.of(FileKinds.extensionOf(path)).orElse(null);
    List<String> folders = List.of(path.split("/", -1));
    if (syntax != null && Collections.disjoint(OTHER_PEOPLES_FOLDERS, folders)) {
      for (ChangedFile.Line line : lines) {
        for (String name : syntax.packagesIn(line.quoted() ? "" : line.text().strip())) {
          if (!syntax.isOwn(name, path)) {
            imports.putIfAbsent(new Dependency(syntax.ecosystem(), name), line.number());
          }
        }
      }
    }
    return imports;
  }
}
