package dev.cairn.hosts.hook;

import java.util.ArrayList;
import java.util.List;

/** Reads the two patch formats that hosts' tools take. */
final class PatchFormats {
  private static final List<String> FILE_HEADERS =
      List.of("*** Add File: ", "*** Update File: ", "*** Delete File: ", "*** Move to: ");

  private final List<FileRewrite> rewrites = new ArrayList<>();
  private final StringBuilder old = new StringBuilder();
  private final StringBuilder added = new StringBuilder();

  private PatchFormats() {}

  static boolean isEnvelope(String text) {
    return text.contains("*** Begin Patch");
  }

  /** The files of an {@code apply_patch} call. */
  static List<FileRewrite> ofEnvelope(String patch) {
    PatchFormats reader = new PatchFormats();
    for (String line : patch.replace("\r\n", "\n").split("\n", 0)) {
      reader.read(line);
    }
    reader.endHunk();
    return reader.rewrites;
  }

  /** Cline's blocks: a SEARCH line, old text, a line of equals signs, new text, a REPLACE line. */
  static void addBlocks(String diff, FileRewrite rewrite) {
    StringBuilder text = new StringBuilder();
    String search = "";
    for (String line : diff.lines().toList()) {
      if (line.matches("={3,}")) {
        search = text.toString();
      } else if (line.matches("[+>]{3,} REPLACE>?")) {
        rewrite.replace(search, text.toString(), false);
      } else if (!line.matches("[-<]{3,} SEARCH>?")) {
        text.append(line).append('\n');
        continue;
      }
      text.setLength(0);
    }
  }

  private void read(String line) {
    if (line.startsWith("*** ") || line.startsWith("@@")) {
      endHunk();
      for (String header : FILE_HEADERS) {
        if (line.startsWith(header)) {
          rewrites.add(new FileRewrite(line.substring(header.length()).strip()));
        }
      }
      return;
    }
    String text = (line.isEmpty() ? "" : line.substring(1)) + "\n";
    old.append(line.startsWith("+") ? "" : text);
    added.append(line.startsWith("-") ? "" : text);
  }

  private void endHunk() {
    if (!rewrites.isEmpty() && old.length() + added.length() > 0) {
      rewrites.get(rewrites.size() - 1).replace(old.toString(), added.toString(), false);
    }
    old.setLength(0);
    added.setLength(0);
  }
}
