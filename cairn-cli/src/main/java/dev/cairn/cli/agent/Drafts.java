package dev.cairn.cli.agent;

import dev.cairn.cli.agent.edit.ConfigFile;
import dev.cairn.cli.agent.edit.Receipts;
import dev.cairn.cli.agent.host.Part;
import dev.cairn.cli.agent.host.Site;
import dev.cairn.domain.CairnException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hosts' files as one run sees them: each is read once, and nothing is written until saved. */
final class Drafts {

  private final Receipts receipts;
  private final Map<Path, ConfigFile> files = new LinkedHashMap<>();

  Drafts(Receipts receipts) {
    this.receipts = receipts;
  }

  ConfigFile of(Part part) throws IOException {
    Path path = ConfigFile.realPath(part.file());
    ConfigFile file = files.get(path);
    if (file == null) {
      file = new ConfigFile(path, receipts);
      files.put(path, file);
    }
    return file;
  }

  /** A file that cannot be read holds nothing, as far as anyone can tell. */
  boolean hold(Part part) {
    try {
      return of(part).holds(part.edit());
    } catch (IOException | CairnException unreadable) {
      return false;
    }
  }

  List<String> programs(Part part) {
    try {
      return part.edit().programs(of(part).text());
    } catch (IOException | CairnException unreadable) {
      return List.of();
    }
  }

  List<ConfigFile> changed() {
    return files.values().stream().filter(ConfigFile::isChanged).toList();
  }

  static List<Part> neededParts(Site site) {
    return partsIfAny(site).stream().filter(part -> part.needless().isEmpty()).toList();
  }

  /** No parts where the site cannot have any, as with Git's hook outside a repository. */
  static List<Part> partsIfAny(Site site) {
    try {
      return site.parts();
    } catch (CairnException impossible) {
      return List.of();
    }
  }
}
