package dev.cairn.domain.hook.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.codec.internal.Codec;
import java.util.Map;

/** Sessions in the cache, by the hash of their id. */
final class SessionCodec {
  static final Codec<Map<Long, Session>> BY_KEY =
      Codec.map(
          Codec.of(BytesOut::bits, BytesIn::bits),
          Codec.of(SessionCodec::write, SessionCodec::read));

  private SessionCodec() {}

  private static void write(BytesOut out, Session session) {
    out.texts(session.told).time(session.remindedAt).time(session.startedAt);
    out.texts(session.asked).texts(session.settled).text(session.heldBack).flag(session.owesStart);
    out.bits(session.startDigest).count(session.edits.size());
    session.edits.forEach(out::time);
  }

  private static Session read(BytesIn in) {
    Session session = new Session();
    session.told.addAll(in.texts());
    session.remindedAt = in.time();
    session.startedAt = in.time();
    session.asked.addAll(in.texts());
    session.settled.addAll(in.texts());
    session.heldBack = in.text();
    session.owesStart = in.flag();
    session.startDigest = in.bits();
    for (int left = in.count(); left > 0; left--) {
      session.edits.add(in.time());
    }
    return session;
  }
}
