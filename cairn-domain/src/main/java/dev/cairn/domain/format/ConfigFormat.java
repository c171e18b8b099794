package dev.cairn.domain.format;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.Map;
import java.util.stream.Collectors;

/** A project's config as a tree. It also carries the format version of the whole store. */
public final class ConfigFormat {

  private static final int MAJOR_VERSION = 2;
  private static final String VERSION = MAJOR_VERSION + ".0";

  private ConfigFormat() {}

  /**
   * Reads a config.
   *
   * @throws MalformedRecord if the tree is no config
   * @throws CairnException if it belongs to a store that a newer Cairn wrote
   */
  public static Config read(Map<String, ?> tree) {
    return read(new Fields(tree));
  }

  static Config read(Fields fields) {
    String version = fields.text("version", VERSION);
    requireKnown(version);
    Fields project = fields.child("project", "name");
    Fields hooks = fields.child("hooks", "all");
    TrustPolicy policy = policy(fields.child("trust_policy", "L3_auto_write"));
    return new Config(
        project.text("name"),
        project.text("created"),
        fields.child("domains", "locked").texts("locked"),
        fields.has("trust_policy") ? policy : TrustPolicy.DEFAULT,
        fields.child("stage", "override").optionalChoice("override", Phase.values()),
        // The original tool has no such switch, and its users commit their views.
        fields.child("views", "commit").flag("commit", true),
        hooks.keys().stream().filter(event -> !hooks.flag(event, true)).collect(Collectors.toSet()),
        new Tree()
            .putIfAny("version", isLater(version) ? version : "")
            .keep(fields.unread())
            .toMap());
  }

  public static Tree write(Config config) {
    Tree hooks = new Tree();
    config.hooksOff().stream().sorted().forEach(event -> hooks.put(event, false));
    TrustPolicy policy = config.policy();
    return new Tree()
        .put(
            "version",
            config.extras().containsKey("version") ? config.extras().get("version") : VERSION)
        .put("project", new Tree().put("name", config.name()).put("created", config.created()))
        .put("domains", new Tree().put("locked", config.domains()))
        .put(
            "trust_policy",
            new Tree()
                .put("L3_auto_write", policy.autoWrite())
                .put("L2_staged", policy.staged())
                .put("never_auto", policy.neverAuto()))
        .put("stage", new Tree().put("override", config.stageOverride()))
        .put("views", new Tree().put("commit", config.commitViews()))
        .putIfAny("hooks", hooks)
        .keep(config.extras());
  }

  /** A later minor version is kept with the keys that it added. */
  private static boolean isLater(String version) {
    return version.startsWith(MAJOR_VERSION + ".") && !version.equals(VERSION);
  }

  private static TrustPolicy policy(Fields policy) {
    return new TrustPolicy(
        policy.texts("L3_auto_write"), policy.texts("L2_staged"), policy.texts("never_auto"));
  }

  /** A minor version only adds keys, which are kept, so only a newer major one is refused. */
  private static void requireKnown(String version) {
    int dot = version.indexOf('.');
    try {
      if (Integer.parseInt(dot < 0 ? version : version.substring(0, dot)) <= MAJOR_VERSION) {
        return;
      }
    } catch (NumberFormatException e) {
      throw new MalformedRecord(
          "version", Message.of("{0} must be {1}.", "version", Message.of("a number")));
    }
    throw new CairnException(
        CairnException.Code.NEWER_FORMAT,
        Message.of(
            "This store has format version {0}, and this Cairn reads up to {1}. Upgrade Cairn.",
            Text.excerpt(version, 20), VERSION));
  }
}
