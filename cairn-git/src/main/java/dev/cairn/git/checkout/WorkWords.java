package dev.cairn.git.checkout;

import dev.cairn.domain.repository.WorkSince;
import java.util.ArrayList;
import java.util.List;

/** Work as words that can be cached: two counts, each commit's id and subject, and the files. */
final class WorkWords {

  private WorkWords() {}

  static List<String> write(WorkSince work) {
    List<String> words = new ArrayList<>();
    words.add(Integer.toString(work.commitCount()));
    words.add(Integer.toString(work.commits().size()));
    work.commits().forEach(commit -> words.addAll(List.of(commit.id(), commit.subject())));
    words.addAll(work.changedFiles());
    return words;
  }

  static WorkSince read(List<String> words) {
    if (words.isEmpty()) {
      return WorkSince.NOTHING;
    }
    int firstFile = 2 + 2 * Integer.parseInt(words.get(1));
    List<WorkSince.Commit> commits = new ArrayList<>();
    for (int at = 2; at < firstFile; at += 2) {
      commits.add(new WorkSince.Commit(words.get(at), words.get(at + 1)));
    }
    return new WorkSince(
        Integer.parseInt(words.get(0)), commits, words.subList(firstFile, words.size()));
  }
}
