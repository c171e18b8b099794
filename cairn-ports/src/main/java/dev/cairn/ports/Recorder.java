package dev.cairn.ports;

import dev.cairn.domain.signal.Report;
import dev.cairn.ports.result.SignalResult;

/**
 * Takes reports into one layer, as {@link ProjectMemory} describes. Call it; do not implement it.
 */
public interface Recorder {
  SignalResult signal(Report report);

  SignalResult signalInPlaceOf(String supersededId, Report report);

  SignalResult record(Report report);

  SignalResult supersede(String supersededId, Report report);
}
