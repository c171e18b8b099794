package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.Reasons;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the words in which a commit says why it took packages out.
 *
 * @param names those of all the packages that it took out
 */
record RemovalQuote(CommitMessage message, RemovalDiff diff, List<String> names) {
  /** The sentences at the start of a body, which go on from its title. */
  private static final int OPENING = 3;

  /** A harm, or a lesser cause in a sentence that clearly bears on the package. */
  private static final int CONVINCING = 4;

  /**
   * The reason, cited from the message or else from a new comment; empty if there is none.
   *
   * @param about the sentences that speak of the change
   * @param titled whether the title names one of the packages, or a newcomer
   */
  String of(List<PackageName> packages, List<String> about, boolean titled) {
    Stream<String> comments =
        diff.comments().stream()
            .filter(it -> packages.stream().anyMatch(name -> name.isSpelledIn(it)));
    return stated(about, titled)
        .or(() -> implied(about, titled))
        .map(sentence -> Reasons.citeMessage(sentence, message.prose()))
        .or(() -> Reasons.citeComment(comments))
        .orElse("");
  }

  /** The start of the body is about the change when the title is, which need name no package. */
  private Optional<String> stated(List<String> about, boolean titled) {
    boolean onTopic = about.contains(message.title()) && !message.isMiscellany();
    List<String> opening = onTopic ? Lists.first(message.prose(), OPENING) : List.of();
    List<String> naming = new ArrayList<>(about);
    about.forEach(sentence -> message.sequelOf(sentence).ifPresent(naming::add));
    // The body goes first, so that it wins over a title that says no more.
    List<String> candidates =
        Stream.of(message.prose(), message.bullets(), List.of(message.title()))
            .flatMap(List::stream)
            .filter(it -> naming.contains(it) || opening.contains(it))
            .filter(it -> titled || !it.equals(message.title()))
            .toList();
    return Reasons.stated(candidates, it -> bearing(it, naming.contains(it)), CONVINCING, names);
  }

  private int bearing(String sentence, boolean naming) {
    int place = message.prose().indexOf(sentence);
    boolean prominent = place >= 0 && (message.isBrief() || (naming && place == 0));
    return prominent ? CONVINCING - 1 : naming ? 2 : 0;
  }

  private Optional<String> implied(List<String> about, boolean titled) {
    return Reasons.implied(message.prose())
        .filter(it -> message.isBrief() && diff.isFocused() && (titled || about.contains(it)));
  }
}
