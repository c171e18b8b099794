package dev.cairn.domain.trust;

import dev.cairn.domain.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A staged item's reason is stored in English, for every reader. This makes it translatable again.
 */
public final class RoutingReasons {

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

  private static final List<Message> KNOWN =
      List.of(
          Message.of("Only a person changes the stage."),
          Message.of("It would bind every task."),
          Message.of("It would change {0}, which is global or confirmed."),
          Message.of("It would supersede {0}."),
          Message.of("It contradicts {0} ({1})."),
          Message.of("Adds to the confirmed entry {0}."),
          Message.of("The policy asks for review: {0}"),
          Message.of("The config is damaged, so its policy is not known."),
          Message.of("Reported {0} times."),
          Message.of("History suggests another stage; `cairn stage` shows the figures."),
          Message.of("Accepting archives this confirmed entry. {0}"),
          Message.of("The record of the confirmed entry {0} has changed."),
          Message.of("Its decision record is only proposed."));

  private RoutingReasons() {}

  /** The message that was stored as this text, or the text itself if it is not one of Cairn's. */
  public static Message recognise(String stored) {
    for (Message known : KNOWN) {
      Matcher match = patternOf(known.template()).matcher(stored);
      if (match.matches()) {
        return new Message(
            known.template(),
            IntStream.rangeClosed(1, match.groupCount()).<Object>mapToObj(match::group).toList());
      }
    }
    return Message.verbatim(stored);
  }

  private static Pattern patternOf(String template) {
    return Pattern.compile(
        Arrays.stream(PLACEHOLDER.split(template, -1))
            .map(Pattern::quote)
            .collect(Collectors.joining("(.*?)")));
  }
}
