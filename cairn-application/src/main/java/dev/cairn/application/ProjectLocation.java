package dev.cairn.application;

import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.text.Message;
import java.util.List;

/** Where a project is. */
public interface ProjectLocation {

  /** The project as the index has it. Its slug is empty until it is registered. */
  Registration registration();

  /** Where a person finds the memory. */
  String storeLocation();

  /** A path relative to the project's folder, if it was absolute and lies inside. */
  String relative(String path);

  /** Takes in the text of one request. */
  default Intake intake() {
    return new Intake(this::relative);
  }

  /** What every reply should say, such as that some of the project's memory is out of reach. */
  List<Message> warnings();

  /** What {@code doctor} should say of the folder itself, such as a leftover marker. */
  List<Message> findings();

  /**
   * Comes before a write to the handoff. It joins a project to the handoff that it left behind when
   * its folder moved, and gives what the writer should be told.
   */
  default List<Message> reclaimHandoff() {
    return List.of();
  }
}
