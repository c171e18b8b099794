package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;

/** The catalogs of {@code pnpm-workspace.yaml} and of {@code .yarnrc.yml}. */
final class NpmWorkspaceYaml implements ManifestFormat {

  @Override
  public String ecosystem() {
    return "npm";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    PackageJson.readWorkspace(DocumentValue.parseYaml(text), found);
  }
}
