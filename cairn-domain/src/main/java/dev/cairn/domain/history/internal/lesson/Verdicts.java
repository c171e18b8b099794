package dev.cairn.domain.history.internal.lesson;

import dev.cairn.domain.text.Message;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the commits that were read are no evidence against, though a first look suggests it.
 *
 * @param read the commits that took out a package or a change
 * @param acquittals why, by the commit and the name of the package or change
 */
public record Verdicts(Set<String> read, Map<String, Message> acquittals) {
  public static Verdicts none() {
    return new Verdicts(new TreeSet<>(), new TreeMap<>());
  }

  public void noteRead(String commit) {
    read.add(commit);
  }

  public void acquit(String commit, String name, Message why) {
    acquittals.put(commit + " " + name, why);
  }

  public Optional<Message> acquittal(String commit, String name) {
    return Optional.ofNullable(acquittals.get(commit + " " + name));
  }
}
