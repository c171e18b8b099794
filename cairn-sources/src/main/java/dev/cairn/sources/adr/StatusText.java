package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a record says about its own standing, which is often a small history. */
record StatusText(List<Block> blocks) {

  private static final String REPLACED = "(super[sc]e+ded|overr?idden|replaced|obsoleted)";
  private static final String NOT_PARTLY = "(?<!partially |partly |part |be )";

  /** A record passes through these from the last to the first, so the first that it names holds. */
  private static final List<Map.Entry<Standing, Pattern>> WORDS =
      List.of(
          opening(
              Standing.SUPERSEDED,
              REPLACED + "(?! in part)|.*" + NOT_PARTLY + REPLACED + " by|已?被.*(取代|替代)|已取代"),
          opening(Standing.DEPRECATED, "deprecated|obsolete|retired|reverted|revoked|已?(废弃|弃用)"),
          opening(
              Standing.REJECTED,
              "rejected|declined|withdrawn|abandoned|not (accepted|adopted|approved)|已?(拒绝|否决)"),
          opening(
              Standing.ACCEPTED,
              "(partially |partly )?(accepted|adopted|approved|implemented|superseded)|agreed|decided"
                  + "|active|amended|done|final|已?(接受|采纳|通过|批准)"),
          opening(
              Standing.PROPOSED,
              "propos(ed|al)|draft|pending|open|(in|under) (review|discussion)|提议|草案|待定"));

  private static final Pattern SUPERSEDES =
      Pattern.compile(
          "(?i)" + NOT_PARTLY + "\\b(super[sc]e+des|overrides|replaces)\\b(?! parts? of)");

  /** Empty when there is a status, but none that is known. */
  Optional<Standing> standing() {
    List<String> sentences = Excerpts.sentences(blocks);
    if (sentences.isEmpty()) {
      return Optional.of(Standing.ACCEPTED);
    }
    return WORDS.stream()
        .filter(word -> sentences.stream().anyMatch(s -> word.getValue().matcher(s).lookingAt()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  String text() {
    return Excerpts.opening(Excerpts.sentences(blocks));
  }

  /** What follows the status itself, as in "Rejected (it loses writes)". */
  String remark() {
    List<String> said = new ArrayList<>();
    for (String sentence : Excerpts.sentences(blocks)) {
      String rest = sentence;
      for (Map.Entry<Standing, Pattern> word : WORDS) {
        Matcher status = word.getValue().matcher(rest);
        rest = status.lookingAt() ? Excerpts.trimmed(rest.substring(status.end())) : rest;
      }
      rest = rest.replaceFirst("^\\(([^()]*)\\)\\.?$", "$1");
      if (NameWords.of(rest).size() > 1 && !rest.matches("(?i)(on|by|in) .{0,30}|[\\d ./-]+")) {
        said.add(rest);
      }
    }
    return Excerpts.opening(said);
  }

  /** The links to the records that this one replaces. */
  List<String> superseded() {
    return blocks.stream()
        .filter(block -> block.links().size() == 1 && SUPERSEDES.matcher(block.text()).find())
        .map(block -> block.links().get(0))
        .toList();
  }

  private static Map.Entry<Standing, Pattern> opening(Standing standing, String words) {
    return Map.entry(standing, Pattern.compile("(?i)[^\\p{L}]*+(" + words + ")(?![a-z])"));
  }
}
