package dev.cairn.sources.manifest;

import java.util.ArrayList;
import java.util.List;

/** A line without its line feed, and where it starts in the text. */
record ManifestLine(String text, int offset) {
  static List<ManifestLine> split(String text) {
    List<ManifestLine> lines = new ArrayList<>();
    int offset = 0;
    for (String line : text.split("\n", -1)) {
      lines.add(new ManifestLine(line, offset));
      offset += line.length() + 1;
    }
    return lines;
  }
}
