package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.Reasons;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Why a change was taken back.
 *
 * @param cited empty if nobody said
 * @param passing whether it was only put off, or had slipped in
 */
record RevertReason(String cited, boolean passing) {
  /** The message of a larger merge speaks for none of its commits in particular. */
  private static final int SMALL_MERGE = 2;

  /** The sentences at the start of a body, where a revert says why. */
  private static final int OPENING = 2;

  /** A harm, or a lesser cause in the opening. */
  private static final int CONVINCING = 3;

  /**
   * Looks in the revert's message, then in that of its merge, and then in the comments that it
   * wrote.
   *
   * @param comments those that the revert added and did not merely put back
   */
  static RevertReason of(Revert revert, Landing landing, Stream<String> comments) {
    CommitMessage own = revert.ownMessage();
    List<CommitMessage> messages = new ArrayList<>(List.of(own));
    if (landing.merged().contains(revert.commit())) {
      CommitMessage merge = CommitMessage.of(landing.commit());
      if (landing.merged().size() <= SMALL_MERGE || RevertTitle.of(merge.title()).isPresent()) {
        messages.add(merge);
      }
    }
    Set<String> repeated = new HashSet<>(Set.of(CommitMessage.plain(revert.tried())));
    revert.targets().forEach(target -> repeated.addAll(CommitMessage.of(target).sentences()));
    List<String> remarks =
        messages.stream()
            .map(it -> remarkIn(it.title(), revert))
            .filter(it -> !repeated.contains(it))
            .toList();
    List<String> body =
        messages.stream()
            .flatMap(message -> message.prose().stream())
            .filter(
                it ->
                    !repeated.contains(it)
                        && RevertTitle.of(it)
                            .filter(title -> title.form() != RevertTitle.Form.LOOSE)
                            .isEmpty())
            .distinct()
            .toList();
    ToIntFunction<String> bearing =
        it -> (body.indexOf(it) < OPENING ? 2 : 0) - (Reasons.isDeed(it) ? 2 : 0);
    String cited =
        Reasons.stated(Lists.concat(body, remarks), bearing, CONVINCING, List.of())
            .or(() -> Reasons.implied(body))
            .map(sentence -> Reasons.citeMessage(sentence, body))
            .or(() -> Reasons.citeComment(comments))
            .orElse("");
    boolean passing =
        Stream.of(remarks, body, List.of(revert.tried()))
                .flatMap(List::stream)
                .anyMatch(Wording.POSTPONEMENT::isIn)
            || Lists.concat(remarks, body).stream().anyMatch(Wording.STOPGAP::isIn);
    return new RevertReason(cited, passing && !Wording.HARM.isIn(cited));
  }

  /** What a title says besides naming the change: "due to a leak", after {@code Revert "…"}. */
  private static String remarkIn(String title, Revert revert) {
    if (RevertTitle.of(title).filter(it -> it.form() == RevertTitle.Form.QUOTED).isPresent()) {
      return title.replaceFirst(".*[\"”][ ,:;-]*", "");
    }
    List<String> own = new ArrayList<>(PlainWords.of(title));
    own.removeAll(PlainWords.of(revert.tried()));
    boolean saysWhy =
        revert.namesWhatWasTried()
            ? Wording.explains(String.join(" ", own))
            : Wording.CAUSE.isIn(title);
    return saysWhy ? title : "";
  }
}
