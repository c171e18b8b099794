package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.List;

/** How one host writes down its sessions, and where. */
interface TranscriptFormat {
  Host host();

  /** Whether a record has this host's shape. One host may run another's hooks, so names mislead. */
  boolean owns(JsonValue record);

  /** Adds what a record tells. It needs no other record, since a reading may start anywhere. */
  void read(JsonValue record, List<Step> steps);

  /** Offers the files below the host's own folder that may be the project's. */
  void search(Path hostFolder, PastSearch search);
}
