package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Fits the handoff and the entries into what an agent reads to take over. */
public final class BootWriter {
  static final int LOG_LINES = 5;
  private static final int NAME_BYTES = 120;
  private static final int PATH_BYTES = 300;

  /** Whether the agent is to retell what it read. */
  public enum Recap {
    NO,
    /** Nobody asked for the text, so only if there is open work and the agent has no task. */
    IF_IDLE,
    /** It then waits for the user. */
    FIRST
  }

  /** How to say it. */
  public record Style(int maxBytes, Recap recap, Language language, ZoneId zone) {}

  private BootWriter() {}

  /** Renders the context. A project that is not registered yet has an empty slug. */
  public static Boot write(
      Registration project,
      HandoffSnapshot handoff,
      Knowledge knowledge,
      LooseEnds ends,
      CheckoutFacts checkout,
      Style style) {
    BootSections sections = new BootSections(style.language(), style.zone());
    sections.addWarnings(knowledge.warnings(), handoff.damage());
    sections.addNow(handoff.now(), checkout);
    sections.addLooseEnds(ends);
    sections.addLog(handoff.log(), handoff.logLocation());
    sections.addEntries(knowledge.entries(), knowledge.aging());
    sections.addUnconfirmed(knowledge.candidates());
    if (handoff.state().isPresent()) {
      sections.addState(handoff.state().get());
    }
    Registration named = project.withName(knowledge.project());
    String opening = opening(named, checkout.branch(ends.uncommitted()), style);
    String closing = closing(style, handoff.now().isPresent() || ends.hasOpenWork());
    return fit(named, opening, sections.list(), closing, style);
  }

  /** The project's name, with its slug where that differs. */
  static String label(Registration project) {
    String name = shortName(project.name());
    boolean plain = project.slug().isEmpty() || project.slug().equals(name);
    return plain ? name : name + " (" + shortName(project.slug()) + ")";
  }

  private static Boot fit(
      Registration project,
      String opening,
      List<BootSection> sections,
      String closing,
      Style style) {
    String name = shortName(project.name());
    Tree frame = new Boot(name, project.slug(), opening + closing, List.of()).json();
    int frameSize = Json.write(frame, style.language()).getBytes(StandardCharsets.UTF_8).length;
    int[] allowances = share(style.maxBytes() - frameSize - 1, sections);
    StringBuilder text = new StringBuilder(opening);
    List<String> entryIds = new ArrayList<>();
    for (int i = 0; i < allowances.length; i++) {
      sections.get(i).write(allowances[i], text, entryIds);
    }
    return new Boot(name, project.slug(), text.append(closing).toString(), entryIds);
  }

  /** Each section gets its heading, then its share, then in turn what the others left over. */
  private static int[] share(int room, List<BootSection> sections) {
    int[] allowances = new int[sections.size()];
    int spare = room;
    int claims = 0;
    for (int i = 0; i < allowances.length; i++) {
      allowances[i] = Math.min(sections.get(i).leastSize(), sections.get(i).fullSize());
      spare -= allowances[i];
      claims += sections.get(i).part().share;
    }
    int onePercent = Math.max(0, spare) / Math.max(100, claims);
    for (boolean byShare : new boolean[] {true, false}) {
      for (int i = 0; i < allowances.length; i++) {
        BootSection section = sections.get(i);
        int offer = byShare ? onePercent * section.part().share : Math.max(0, spare);
        int taken = Math.min(offer, section.fullSize() - allowances[i]);
        allowances[i] += taken;
        spare -= taken;
      }
    }
    return allowances;
  }

  private static String opening(Registration project, Optional<Message> branch, Style style) {
    Language language = style.language();
    String path = JsonSize.shorten(Text.oneLine(project.path()), PATH_BYTES);
    Message role =
        style.recap() == Recap.FIRST
            ? Message.of(
                "You are taking over this project. Read on, then recap before you change anything.")
            : Message.of("These are the project's notes from earlier work.");
    return String.join(
        "\n",
        language.say(Message.of("Cairn boot: {0}", label(project))),
        language.say(Message.of("Path: {0}", path))
            + branch.map(line -> "\n" + language.say(line)).orElse(""),
        language.say(role) + "\n");
  }

  private static String closing(Style style, boolean hasOpenWork) {
    Message ifIdle =
        Message.of(
            "If the user has given you a task, get on with it. If not, recap in a few lines where work stopped and what comes next.");
    return switch (style.recap()) {
      case NO -> "";
      case IF_IDLE -> hasOpenWork ? "\n" + style.language().say(ifIdle) + "\n" : "";
      case FIRST -> recap(style.language());
    };
  }

  private static String recap(Language language) {
    return BootSection.heading(
            Message.of("Recap these four, then stop and wait for the user"), language)
        + String.join(
            "\n",
            "1. " + language.say(Message.of("What is this project doing?")),
            "2. " + language.say(Message.of("Where did work stop?")),
            "3. " + language.say(Message.of("What is the next step?")),
            "4. " + language.say(Message.of("Which traps must be avoided?")) + "\n");
  }

  private static String shortName(String name) {
    return JsonSize.shorten(Text.oneLine(name), NAME_BYTES);
  }
}
