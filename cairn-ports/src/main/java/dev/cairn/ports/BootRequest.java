package dev.cairn.ports;

/**
 * How much of the handoff to give.
 *
 * @param maxBytes the most that the text may take in UTF-8
 * @param recap whether to ask the agent to repeat what it read before it starts
 * @param catchUp whether to wait while new commits are mined
 */
public record BootRequest(int maxBytes, boolean recap, boolean catchUp) {

  /** For a person, or an agent with a shell. */
  public static final BootRequest FULL = new BootRequest(16_000, true, true);

  /** For a tool's reply, which hosts cut at about this size. */
  public static final BootRequest COMPACT = new BootRequest(7_500, true, true);
}
