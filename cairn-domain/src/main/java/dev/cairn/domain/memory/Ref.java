package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;

/** A piece of evidence. The files that an entry is about are its refs of type {@code FILE}. */
public record Ref(Type type, String id) {

  /** What a ref points at. The original tool files the ids of signals under {@code SESSION}. */
  public enum Type implements Spelled {
    COMMIT,
    SESSION,
    FILE,
    MANUAL
  }

  public Ref {
    requireNonNull(type, "type");
    requireNonNull(id, "id");
  }

  public static Ref commit(String sha) {
    return new Ref(Type.COMMIT, sha);
  }

  public static Ref file(String path) {
    return new Ref(Type.FILE, path);
  }
}
