package dev.cairn.domain.learning.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Learned;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A submission, held against what was there to read. */
public final class Marking {
  private final List<Shelf> shelves;
  private final List<CitedReport> accepted = new ArrayList<>();
  private final List<Learned.Refused> refused = new ArrayList<>();
  private final Set<String> read = new LinkedHashSet<>();
  private final List<String> unknown = new ArrayList<>();

  /** The first shelf is the usual one. */
  public Marking(Submission submission, List<Shelf> shelves, Intake intake, Checkout checkout) {
    this.shelves = shelves;
    List<Submission.Item> items = submission.entries();
    if (items.size() > Intake.MAX_ITEMS) {
      throw CairnException.refused(
          Message.of("\"{0}\" has more than {1} items. Give fewer.", "entries", Intake.MAX_ITEMS));
    }
    for (String id : submission.read()) {
      (find(id).isPresent() ? read : unknown).add(id);
    }
    for (int index = 0; index < items.size(); index++) {
      try {
        if (items.get(index) instanceof Submission.Claim claim) {
          accept(claim, intake, checkout);
        } else if (items.get(index) instanceof Submission.Malformed malformed) {
          refused.add(new Learned.Refused(index, malformed.why()));
        }
      } catch (CairnException e) {
        refused.add(new Learned.Refused(index, e.explanation()));
      }
    }
  }

  public List<CitedReport> accepted() {
    return accepted;
  }

  public List<Learned.Refused> refused() {
    return refused;
  }

  /** The passages that were said to be read, and those that gave an entry. */
  public Set<String> read() {
    return read;
  }

  /** What the submission is an answer to. */
  public Material material() {
    return Lists.find(shelves, shelf -> Lists.any(read, id -> shelf.find(id).isPresent()))
        .orElse(shelves.get(0))
        .material();
  }

  public List<Message> warnings() {
    return unknown.isEmpty() ? List.of() : List.of(noPassage(String.join(", ", unknown)));
  }

  private void accept(Submission.Claim claim, Intake intake, Checkout checkout) {
    String id = intake.required("passage", claim.passage());
    Teaching teaching =
        find(claim.passage()).orElseThrow(() -> CairnException.refused(noPassage(id)));
    CitedReport cited = teaching.accept(claim, intake, checkout);
    intake.report(cited.report()); // refused later, it would take the others with it
    accepted.add(cited);
    read.add(teaching.id());
  }

  private Optional<Teaching> find(String id) {
    return shelves.stream().flatMap(shelf -> shelf.find(id).stream()).findFirst();
  }

  private static Message noPassage(String ids) {
    return Message.of(
        "No passage has the id \"{0}\". Use the ids that `cairn learn --json` gives.",
        Text.excerpt(Secrets.redact(ids).text(), 80));
  }
}
