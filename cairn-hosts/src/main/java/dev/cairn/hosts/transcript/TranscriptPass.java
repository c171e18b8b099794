package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One pass over a transcript, or over a part of it. */
final class TranscriptPass {
  static final List<TranscriptFormat> FORMATS =
      List.of(
          new ClaudeTranscript(),
          new CodexTranscript(),
          new GeminiTranscript(),
          new CursorTranscript(),
          new CopilotTranscript());

  /** Enough for the first request, after whatever the host puts before it. */
  private static final int START = 256 << 10;

  /** A backlog up to this size is read whole, which is nearly every session. */
  private static final int WINDOW = 8 << 20;

  /** Of a longer one, this much is read at its end. */
  private static final int END = 2 << 20;

  /** A slow machine leaves the rest of a window to the next reading. */
  private static final Duration PATIENCE = Duration.ofMillis(250);

  private final List<Step> steps = new ArrayList<>();
  private String agent = "";

  private TranscriptPass() {}

  /** See {@link Transcripts#readOn}. */
  static Transcripts.Excerpt onFrom(String location, String mark) {
    TranscriptPass pass = new TranscriptPass();
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    try (TranscriptFile file = new TranscriptFile(location)) {
      long place = file.placeOf(mark);
      boolean startsOver = place == 0;
      if (isDocument(location) && place < file.size()) {
        startsOver = true;
        pass.takeDocument(file);
        place = file.size();
      } else if (file.size() - place > WINDOW) {
        file.readLines(place, START, deadline, pass::take);
        place = file.readLines(file.size() - END, END, deadline, pass::take);
      } else if (place < file.size()) {
        place = file.readLines(place, WINDOW, deadline, pass::take);
      }
      return new Transcripts.Excerpt(
          pass.steps, file.markAt(place), startsOver && !mark.isEmpty(), pass.agent);
    } catch (IOException e) {
      return Transcripts.NONE.readOn(location, mark);
    }
  }

  /** The steps at the start of a transcript, which tell where it took place. */
  static List<Step> start(String location) {
    TranscriptPass pass = new TranscriptPass();
    try (TranscriptFile file = new TranscriptFile(location)) {
      file.readLines(0, START, never(), pass::take);
    } catch (IOException e) {
      // It tells nothing.
    }
    return pass.steps;
  }

  /** Every step, however long it takes. No more than a window is held in memory. */
  static void whole(String location, Consumer<Step> reader) {
    TranscriptPass pass = new TranscriptPass();
    try (TranscriptFile file = new TranscriptFile(location)) {
      if (isDocument(location)) {
        pass.takeDocument(file);
        pass.steps.forEach(reader);
        return;
      }
      for (long place = 0; place < file.size(); pass.steps.clear()) {
        long next = file.readLines(place, WINDOW, never(), pass::take);
        place = next > place ? next : place + WINDOW;
        pass.steps.forEach(reader);
      }
    } catch (IOException e) {
      // What was read so far stands.
    }
  }

  /** Older Gemini chats are one document, which is written anew each time. */
  private static boolean isDocument(String location) {
    return location.endsWith(".json");
  }

  private static long never() {
    return System.nanoTime() + Long.MAX_VALUE / 2;
  }

  private void takeDocument(TranscriptFile file) throws IOException {
    if (file.size() <= WINDOW) {
      take(file.document());
    }
  }

  private void take(JsonValue record) {
    for (TranscriptFormat format : FORMATS) {
      if (format.owns(record)) {
        format.read(record, steps);
        agent = agent.isEmpty() && !steps.isEmpty() ? title(format.host()) : agent;
        return;
      }
    }
  }

  static String title(Host host) {
    return Host.dialectOf(host.spelling()).title();
  }
}
