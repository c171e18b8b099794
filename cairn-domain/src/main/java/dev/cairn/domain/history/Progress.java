package dev.cairn.domain.history;

/** Told how far a scan has come. */
public interface Progress {
  Progress NONE = (done, total) -> {};

  /** Called often, and last with both numbers equal. They count commits. */
  void advance(int done, int total);
}
