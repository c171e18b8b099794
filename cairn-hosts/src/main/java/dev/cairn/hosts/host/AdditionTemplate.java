package dev.cairn.hosts.host;

import java.util.List;

/** A line of a host's description, which becomes additions once the installation is known. */
@FunctionalInterface
interface AdditionTemplate {

  List<Addition> additions(Installation installation);
}
