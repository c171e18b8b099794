package dev.cairn.domain.hook;

import static java.util.Objects.requireNonNull;

/**
 * The session that an event comes from. What the host does not tell is empty.
 *
 * @param subagent set if the event is one of a subagent, which has its parent's {@code id}
 * @param agent the host's name, for people
 * @param transcript where the host keeps it
 * @param lastAnswer what the agent said last, which the transcript may not have yet
 * @param headless whether a script runs the agent, so that nobody watches
 */
public record AgentSession(
    String id,
    String subagent,
    String agent,
    String transcript,
    String lastAnswer,
    boolean headless) {
  public AgentSession {
    requireNonNull(id, "id");
    requireNonNull(subagent, "subagent");
    requireNonNull(agent, "agent");
    requireNonNull(transcript, "transcript");
    requireNonNull(lastAnswer, "lastAnswer");
  }

  /** A session of which nothing else is known. */
  public static AgentSession withId(String id) {
    return new AgentSession(id, "", "", "", "", false);
  }

  public boolean isSubagent() {
    return !subagent.isEmpty();
  }

  /** Tells contexts apart: a subagent has one of its own. Empty without an id. */
  public String contextId() {
    return isSubagent() && !id.isEmpty() ? id + "/" + subagent : id;
  }
}
