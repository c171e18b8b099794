package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Location;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** A place where a package is taken on. */
record PackageUse(Way way, DeclaredPackage name, Location location) {
  /** How it is taken on. */
  enum Way {
    DECLARES,
    INSTALLS,
    IMPORTS
  }

  /**
   * What a change declares and imports. A package that one file gains and another loses has only
   * moved, and one that is declared is not found again at each import.
   */
  static List<PackageUse> in(Change change) {
    List<PackageUse> declared = new ArrayList<>();
    for (Change.Declaration it : change.declared()) {
      if (!change.undeclared().contains(it.dependency())) {
        Location location = new Location(it.file(), it.line());
        declared.add(new PackageUse(Way.DECLARES, new DeclaredPackage(it.dependency()), location));
      }
    }
    List<PackageUse> uses = new ArrayList<>(declared);
    for (PackageUse imported : NewImports.in(change.files())) {
      if (!Lists.any(declared, it -> imported.name().isOf(it.name().dependency()))) {
        uses.add(imported);
      }
    }
    return uses;
  }
}
