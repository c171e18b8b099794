package dev.cairn.domain.browse.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Message;

/** Tells whether an entry is still as somebody saw it. */
public final class EntryVersion {
  private EntryVersion() {}

  /** It goes by content, since an edit by hand moves no date. */
  public static String of(Entry entry) {
    return Long.toHexString(Ids.hash(EntryFormat.write(entry).toMap().toString()));
  }

  public static void require(String seen, Entry entry) {
    if (!seen.equals(of(entry))) {
      throw CairnException.refused(
          Message.of(
              "This entry has changed since you opened it, so nothing was saved. Look at it again first."));
    }
  }
}
