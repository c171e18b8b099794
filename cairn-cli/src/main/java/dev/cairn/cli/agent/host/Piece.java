package dev.cairn.cli.agent.host;

import java.util.List;

/** A line of a host's description, which becomes parts once the site is known. */
@FunctionalInterface
interface Piece {

  List<Part> parts(Site site);
}
