package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that an entry rules out, by the name that prose would use for it.
 *
 * @param purpose empty if it is ruled out altogether; else the words that say for what
 */
public record RejectedThing(String name, List<String> purpose) {
  public static List<RejectedThing> by(Entry entry) {
    List<RejectedThing> things = new ArrayList<>();
    for (Rule rule : Rule.storedIn(entry).rules()) {
      if (rule.kind() == Rule.Kind.DEPENDENCY) {
        things.add(new RejectedThing(rule.value(), List.of()));
        String last = PackageNames.lastPart(new Dependency(entry.category(), rule.value()));
        if (!rule.value().startsWith("@")
            && !last.equals(rule.value())
            && !OrdinaryWords.contains(last)) {
          things.add(new RejectedThing(last, List.of()));
        }
      }
    }
    if (entry.source().kind().impliedOrigin() == Origin.GIT) {
      return things;
    }
    List<Mention> chosen = DependencyCheck.chosenBy(entry);
    for (String rejected : entry.rejectedNames()) {
      if (PlainWords.of(rejected).equals(List.of(rejected))
          && Character.isIdeographic(rejected.charAt(0))) {
        things.add(new RejectedThing(rejected, List.of()));
      }
      for (Mention mention : Mentions.in(rejected)) {
        List<String> purpose = new ArrayList<>(PlainWords.of(rejected));
        purpose.removeAll(PlainWords.of(mention.text()));
        purpose.removeAll(WordLists.LEAD_INS);
        if (!Lists.any(chosen, it -> it.text().equalsIgnoreCase(mention.text()))) {
          things.add(
              new RejectedThing(
                  mention.text().endsWith(".js")
                      ? mention.text().substring(0, mention.text().length() - 3)
                      : mention.text(),
                  mention.place() == Mention.Place.INSIDE ? purpose : List.of()));
        }
      }
    }
    return things;
  }

  /** Whether it is one of these packages. */
  public boolean isAmong(List<Dependency> packages) {
    return Lists.any(packages, it -> new DeclaredPackage(it).isNamed(name));
  }
}
