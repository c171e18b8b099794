package dev.cairn.git.checkout;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.internal.ManifestReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The manifests of a project that has no commit to read them from. */
final class DiskManifests {

  private final Map<String, File> files = new LinkedHashMap<>();
  private final ManifestReader manifests;

  DiskManifests(Disk disk, ManifestReader manifests) {
    this.manifests = manifests;
    for (String path : disk.filesBelow("")) {
      File file = disk.file(path);
      if (manifests.declaresDependencies(path)
          && !disk.isLink(path)
          && file.isFile()
          && file.length() <= DependencyWords.MAX_BYTES) {
        files.put(path, file);
      }
    }
  }

  /**
   * Changes with the content of any of them. Reading is cheap; it is parsing that is worth saving.
   */
  String state() {
    StringBuilder all = new StringBuilder();
    files.forEach(
        (path, file) ->
            all.append(path).append(new String(content(file), StandardCharsets.ISO_8859_1)));
    return "disk " + Ids.hash(all.toString());
  }

  List<String> declared() {
    DependencyWords declared = new DependencyWords();
    files.forEach((path, file) -> declared.add(manifests, path, content(file)));
    return declared.words();
  }

  private static byte[] content(File file) {
    try {
      return Files.readAllBytes(file.toPath());
    } catch (IOException e) {
      return new byte[0];
    }
  }
}
