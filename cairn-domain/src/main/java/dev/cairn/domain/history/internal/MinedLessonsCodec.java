package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Written out rather than derived, because every command reads the mined lessons. */
public final class MinedLessonsCodec {
  private static final SignalType[] TYPES = SignalType.values();

  public static final Codec<List<Lesson>> LESSONS =
      Codec.<Lesson>of(
              (out, it) -> {
                RecordCodecs.ENTRY.write(out.choice(it.type()), it.entry());
                out.flag(it.worthSaving());
              },
              in -> new Lesson(in.choice(TYPES), RecordCodecs.ENTRY.read(in), in.flag()))
          .list();

  private static final Codec<Map<Dependency, CommitRef>> EVENTS =
      Codec.map(
          Codec.of(
              (out, it) -> out.text(it.ecosystem()).text(it.name()),
              in -> new Dependency(in.text(), in.text())),
          Codec.of(
              (out, it) -> out.text(it.commit()).time(it.time()),
              in -> new CommitRef(in.text(), in.time())));

  private static final Codec<Map<String, Message>> REASONS =
      Codec.map(Codec.TEXT, Codec.of(BytesOut::message, BytesIn::message));

  static final Codec<MinedLessons> INSTANCE =
      Codec.of(MinedLessonsCodec::write, MinedLessonsCodec::read);

  private MinedLessonsCodec() {}

  /** A digest of all that is served. */
  static String revisionOf(List<Lesson> lessons, Reversals reversals) {
    BytesOut out = write(new BytesOut(), lessons, reversals);
    return Long.toHexString(
        Ids.hash(StandardCharsets.ISO_8859_1.decode(out.toBuffer()).toString()));
  }

  private static void write(BytesOut out, MinedLessons mined) {
    ReadExtent extent = mined.extent();
    out.text(mined.revision()).text(extent.tip()).text(extent.boundary()).texts(extent.missing());
    write(out.count(mined.commits()), mined.lessons(), mined.reversals());
    RecordCodecs.STAGE.write(out, mined.stage());
  }

  private static BytesOut write(BytesOut out, List<Lesson> lessons, Reversals reversals) {
    LESSONS.write(out, lessons);
    EVENTS.write(out, reversals.dropped());
    EVENTS.write(out, reversals.arrivals());
    REASONS.write(out, reversals.reverts());
    REASONS.write(out, reversals.moves()).texts(reversals.verdicts().read());
    return REASONS.write(out, reversals.verdicts().acquittals());
  }

  private static MinedLessons read(BytesIn in) {
    return new MinedLessons(
        in.text(),
        new ReadExtent(in.text(), in.text(), in.texts()),
        in.count(),
        LESSONS.read(in),
        new Reversals(
            EVENTS.read(in),
            EVENTS.read(in),
            REASONS.read(in),
            REASONS.read(in),
            new Verdicts(new LinkedHashSet<>(in.texts()), REASONS.read(in))),
        RecordCodecs.STAGE.read(in));
  }
}
