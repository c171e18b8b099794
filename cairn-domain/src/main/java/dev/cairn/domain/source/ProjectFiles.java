package dev.cairn.domain.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files that a project tracks: in Git those of HEAD, and without a commit those on disk. Paths
 * are relative to the project's folder, with {@code /} as the separator. Each call sees the files
 * as they are then, and what cannot be read is left out, never a failure.
 */
public interface ProjectFiles {

  /**
   * A value that changes whenever the files may have, and under which whatever is derived from them
   * can be cached. It is cheap: no file's content is read for it.
   */
  String revision();

  /** Every file's path, in a stable order. Cairn's own files are left out. */
  List<String> paths();

  /** Each of the {@link #paths}, with a value that changes whenever that file may have. */
  default Map<String, String> versions() {
    String revision = revision();
    Map<String, String> versions = new LinkedHashMap<>();
    paths().forEach(path -> versions.put(path, revision));
    return versions;
  }

  /**
   * A file's text, with a bare line feed at the end of each line. Empty for a path that is not
   * among {@link #paths}, and for a link, a binary file or one of more than 4 MiB.
   */
  Optional<String> read(String path);
}
