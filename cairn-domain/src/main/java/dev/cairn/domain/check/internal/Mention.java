package dev.cairn.domain.check.internal;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Locale;

/** Words of an entry that may be the name of a product or a package. */
record Mention(String text, Place place) {
  /** Where the words stand, which says how sure it is that they are the thing meant. */
  enum Place {
    /** They are all that was said: "Kafka". */
    ALONE,
    /** They are what a phrase is about: "use Kafka for events". */
    HEAD,
    /** They occur in a phrase: "keep sessions in Redis". */
    INSIDE
  }

  private static final int SHORTEST_PRODUCT = 3;

  boolean isBareName() {
    return place == Place.ALONE && DeclaredPackage.isWellFormed(text);
  }

  /** Whether it looks like the name of a product, wherever it stands. */
  boolean isProduct() {
    String lower = text.toLowerCase(Locale.ROOT);
    return DeclaredPackage.isWellFormed(text)
        && !WordLists.isPlain(lower)
        && !OrdinaryWords.contains(lower);
  }

  boolean covers(DeclaredPackage name) {
    if (isBareName() && name.isNamed(text)) {
      return true;
    }
    List<String> words = PlainWords.of(text);
    boolean endsInJs = words.size() > 1 && words.get(words.size() - 1).equals("js");
    String product = String.join("", endsInJs ? words.subList(0, words.size() - 1) : words);
    if (product.length() < SHORTEST_PRODUCT
        || WordLists.COMMON.contains(product)
        || WordLists.KINDS.contains(product)
        || (place != Place.ALONE && WordLists.EVERYDAY.contains(product))) {
      return false;
    }
    // "request" is one package, and "Kafka" is a product with many.
    boolean productName = words.size() > 1 || !text.equals(text.toLowerCase(Locale.ROOT));
    return name.binds(product) || (place != Place.INSIDE && productName && name.mentions(product));
  }
}
