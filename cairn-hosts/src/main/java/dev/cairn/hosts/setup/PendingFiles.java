package dev.cairn.hosts.setup;

import dev.cairn.domain.CairnException;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.Addition;
import dev.cairn.hosts.host.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hosts' files as one run sees them: each is read once, and nothing is written until saved. */
final class PendingFiles {

  private final Receipts receipts;
  private final Map<Path, ConfigFile> files = new LinkedHashMap<>();

  PendingFiles(Receipts receipts) {
    this.receipts = receipts;
  }

  ConfigFile of(Addition addition) throws IOException {
    Path path = ConfigFile.realPath(addition.file());
    ConfigFile file = files.get(path);
    if (file == null) {
      file = new ConfigFile(path, receipts);
      files.put(path, file);
    }
    return file;
  }

  /** A file that cannot be read holds nothing, as far as anyone can tell. */
  boolean hold(Addition addition) {
    try {
      return of(addition).holds(addition.edit());
    } catch (IOException | CairnException unreadable) {
      return false;
    }
  }

  /** Whether the file holds the addition, and installing it again would change that. */
  boolean holdOutdated(Addition addition) {
    try {
      String text = of(addition).text();
      return hold(addition) && !addition.edit().add(text, new HashMap<>()).equals(text);
    } catch (IOException | CairnException unreadable) {
      return false;
    }
  }

  List<String> programs(Addition addition) {
    try {
      return addition.edit().programs(of(addition).text());
    } catch (IOException | CairnException unreadable) {
      return List.of();
    }
  }

  List<ConfigFile> changed() {
    return files.values().stream().filter(ConfigFile::isChanged).toList();
  }

  static List<Addition> neededAdditions(Installation at) {
    return additionsIfAny(at).stream().filter(addition -> addition.needless().isEmpty()).toList();
  }

  /**
   * No additions where the installation cannot have any, as with Git's hook outside a repository.
   */
  static List<Addition> additionsIfAny(Installation at) {
    try {
      return at.additions();
    } catch (CairnException impossible) {
      return List.of();
    }
  }
}
