package dev.cairn.ports;

import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Language;
import dev.cairn.ports.result.FindResult;
import dev.cairn.ports.result.InitResult;
import dev.cairn.ports.result.ProjectList;
import dev.cairn.ports.result.Receipt;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One user's projects: finding them, setting them up and listing them. Call it; do not implement
 * it, because releases may add methods.
 */
public interface Projects {

  /** The language that this user reads. */
  Language language();

  /**
   * The project that holds {@code folder}, looked up afresh.
   *
   * @throws dev.cairn.domain.CairnException naming {@code cairn init}, if there is none
   */
  ProjectMemory open(Path folder);

  /** Where the project that holds {@code folder} is, if there is one. */
  Optional<ProjectPlace> locate(Path folder);

  /**
   * Where {@link #init} would put a project. It refuses what that would refuse, and writes nothing.
   */
  ProjectPlace foresee(InitRequest request);

  /** Makes a folder a project. It never discards memory, so it can be run again. */
  InitResult init(InitRequest request, Progress progress);

  /** What the whole history of {@code folder} teaches. It needs no project and writes nothing. */
  HistoryReport readHistory(Path folder, Progress progress);

  ProjectList list();

  /** Searches every registered project, and the one that holds {@code folder} if there is one. */
  FindResult findEverywhere(Path folder, String words);

  /** Moves the memory of the project that holds {@code folder} to the other kind of store. */
  Receipt move(Path folder, StoreKind destination);

  /** Unregisters a project. Its folder in Cairn's home is deleted only if {@code purge} is set. */
  Receipt forget(String slug, boolean purge);
}
