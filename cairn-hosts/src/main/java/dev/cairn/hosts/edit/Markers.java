package dev.cairn.hosts.edit;

import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Optional;

/** The two comment lines around Cairn's block in a text. */
record Markers(String begin, String end) {

  /** From the start of the first marker to the end of the second. */
  record Span(int start, int end) {}

  String around(String body) {
    return begin + "\n" + body.strip() + "\n" + end;
  }

  /** Looks among the lines that start at {@code lineStarts}. */
  Optional<Span> find(String text, List<Integer> lineStarts) {
    List<String> lines =
        lineStarts.stream()
            .map(at -> text.substring(at, LineEdits.endOf(text, at)).strip())
            .toList();
    int first = lines.indexOf(begin);
    int last = lines.indexOf(end);
    if (first < 0 && last < 0) {
      return Optional.empty();
    } else if (first < 0 || last < first || lines.subList(first + 1, last).contains(begin)) {
      throw Refusals.of(
          Message.of("\"{0}\" and \"{1}\" do not pair up. Fix or remove them.", begin, end));
    }
    return Optional.of(
        new Span(lineStarts.get(first), LineEdits.endOf(text, lineStarts.get(last))));
  }

  String update(String text, Span span, String body) {
    String block = around(body).replace("\n", LineEdits.ending(text));
    return LineEdits.splice(text, span.start(), span.end(), block);
  }
}
