package dev.cairn.bench;

/** The bare JVM against which cold starts are measured. */
public final class Idle {
  private Idle() {}

  public static void main(String[] args) {}
}
