package dev.cairn.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.files.Sha256;
import dev.cairn.ports.result.DecisionLog;
import java.util.Base64;

/**
 * The page as one HTML text that needs nothing else.
 *
 * @param policy lets only the document's own script and style take effect
 */
public record PageDocument(String html, String policy) {
  /** Its translation names the reader's language. */
  private static final Message LANGUAGE_TAG = Message.of("en-US");

  /** With no data: it asks the server that it came from. */
  static PageDocument live(Language language) {
    return of(language, "connect-src 'self'", "");
  }

  /** Read-only, with the log inside. */
  public static PageDocument of(DecisionLog log, Language language) {
    // No text of an entry can end the element, or open a comment.
    String json = Json.write(log.json(), language).replace("<", "\\u003c");
    return of(
        language,
        "connect-src 'none'",
        "<script type=\"application/json\" id=\"snapshot\">" + json + "</script>");
  }

  private static PageDocument of(Language language, String connections, String data) {
    String script = PageSources.script();
    String style = PageSources.style();
    String policy =
        String.join(
            "; ",
            "default-src 'none'",
            "script-src " + hash(script),
            "style-src " + hash(style),
            "img-src data:",
            connections,
            "base-uri 'none'",
            "form-action 'none'",
            "require-trusted-types-for 'script'");
    return new PageDocument(
        PageSources.frame().formatted(language.say(LANGUAGE_TAG), policy, style, data, script),
        policy);
  }

  private static String hash(String source) {
    byte[] digest = Sha256.create().digest(source.getBytes(UTF_8));
    return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
  }
}
