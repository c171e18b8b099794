package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.Set;

/** Pipenv's {@code Pipfile}. Every table that is no setting is a category of packages. */
final class Pipfile implements ManifestFormat {
  private static final Set<String> SETTINGS =
      Set.of("source", "requires", "scripts", "pipenv", "pipfile");

  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    for (DocumentValue table : DocumentValue.parseToml(text).members()) {
      if (!SETTINGS.contains(table.key())) {
        PyprojectToml.readGroup(table, Use.ofGroup(table.key()), found);
      }
    }
  }
}
