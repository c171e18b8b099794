package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.Finding.Kind;
import dev.cairn.domain.check.Finding.Severity;
import dev.cairn.domain.check.Location;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;

/** Words each way of going against an entry as a finding, and sets its severity. */
final class Breaches {
  private static final int SHOWN_LENGTH = 200;

  private Breaches() {}

  /** The package breaks a rule if it was {@code named} exactly, and not merely recognised. */
  static Finding ofDependency(Entry entry, PackageUse use, boolean named, String reason) {
    String name = use.name().dependency().name();
    Message act =
        switch (use.way()) {
          case DECLARES -> Message.of("Declares {0}", shown(name));
          case INSTALLS -> Message.of("Installs {0}", shown(name));
          case IMPORTS -> Message.of("Imports {0}", shown(name));
        };
    Message what =
        name.equalsIgnoreCase(entry.subject())
            ? Message.of("{0}, which is ruled out.", act)
            : Message.of("{0}, which \"{1}\" rules out.", act, shown(entry.subject()));
    Severity severity = named ? severityOfRule(entry) : Severity.WARNING;
    return new Finding(Kind.DEPENDENCY, severity, entry, use.location(), what, reason);
  }

  static Finding ofRevert(Entry lesson, Location location) {
    Message what =
        Message.of("Applies \"{0}\" again, which was reverted.", shown(lesson.subject()));
    return new Finding(Kind.REVERT, Severity.WARNING, lesson, location, what, lesson.reason());
  }

  static Finding ofRule(Entry entry, Rule rule, Location location) {
    Message what =
        Message.of(
            "Breaks the rule {0} of \"{1}\".", shown(rule.toString()), shown(entry.subject()));
    Kind kind = Kind.valueOf(rule.kind().name());
    return new Finding(kind, severityOfRule(entry), entry, location, what, entry.reason());
  }

  private static Severity severityOfRule(Entry entry) {
    return entry.isConfirmed() ? Severity.BLOCKER : Severity.WARNING;
  }

  private static String shown(String text) {
    return Text.excerpt(Secrets.without(text), SHOWN_LENGTH);
  }
}
