package dev.cairn.sources.evidence.pin;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;

/** The packages that a project holds back, and why. */
public final class Pins implements PassageReader {
  @Override
  public boolean reads(String path) {
    return isRenovate(path) || isDependabot(path) || Manifests.isManifest(path);
  }

  @Override
  public List<Passage> read(String path, String text) {
    return ToolFile.read(Passage.Source.PIN, path, text, Pins::read);
  }

  private static void read(ToolFile file) throws Unparsable {
    if (isRenovate(file.path())) {
      UpdateBots.readRenovate(file, file.document());
    } else if (isDependabot(file.path())) {
      UpdateBots.readDependabot(file);
    } else if (!file.path().endsWith(".json")) {
      ManifestComments.read(file);
    } else if (file.text().contains("\"//") || file.text().contains("\"renovate\"")) {
      UpdateBots.readRenovate(file, file.document().get("renovate"));
      ManifestComments.readCommentKeys(file);
    }
  }

  private static boolean isRenovate(String path) {
    String name = Glob.fileName(path);
    return name.contains("renovate")
        && name.matches("(?:renovate|\\.renovaterc)\\.json[5c]?|\\.renovaterc");
  }

  private static boolean isDependabot(String path) {
    return path.equals(".github/dependabot.yml") || path.equals(".github/dependabot.yaml");
  }
}
