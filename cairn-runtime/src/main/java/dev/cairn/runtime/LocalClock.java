package dev.cairn.runtime;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.TimeZone;

/**
 * The system clock at the system's present offset. The rules of a named zone come through a service
 * loader, which would add a tenth to the time of every command.
 */
final class LocalClock extends Clock {
  private static final int MILLIS_PER_SECOND = 1000;

  @Override
  public ZoneId getZone() {
    return ZoneOffset.ofTotalSeconds(TimeZone.getDefault().getOffset(millis()) / MILLIS_PER_SECOND);
  }

  @Override
  public Clock withZone(ZoneId zone) {
    return Clock.system(zone);
  }

  @Override
  public Instant instant() {
    return Instant.now();
  }
}
