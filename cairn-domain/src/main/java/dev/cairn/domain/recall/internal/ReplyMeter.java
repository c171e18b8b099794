package dev.cairn.domain.recall.internal;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;

/** Measures replies and their parts, as the JSON that an agent will read. */
record ReplyMeter(TokenCounter counter, Language language) {
  String write(JsonForm part) {
    return Json.write(part.json(), language);
  }

  int count(String text) {
    return counter.count(text);
  }

  int count(JsonForm part) {
    return count(write(part));
  }

  /** What one more string adds to a list, with its quotes and comma. */
  int countItem(String text) {
    return count(text) + 1;
  }
}
