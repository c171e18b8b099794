package dev.cairn.domain.check.internal;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;

/** The word lists that tell what is distinctive from what is not. All are in lower case. */
final class WordLists {
  /** Words before a name: "do not use the …", and the vendor of "Apache Kafka". */
  static final Set<String> LEAD_INS =
      PlainWords.set(
          "a add adding adopt adopting amazon an any apache avoid ban bring bringing do don't"
              + " eclipse facebook google import importing introduce introducing keep keeping"
              + " never no not plain reject stop the use using");

  /** Words after a name that only say what kind of thing it is: "Kafka message queue". */
  static final Set<String> KINDS =
      PlainWords.set(
          "backend based broker bundler bus cache caching client cluster crate database date db"
              + " dependency driver engine event framework gem http integration lib libraries"
              + " library linter logger logging management message messaging module orm package"
              + " parser queue runner sdk server state storage store template templates test"
              + " testing tool ui web");

  /** Words after which a phrase may name its means: "sessions in Redis". */
  static final Set<String> MEANS = PlainWords.set("in on onto through to using via with");

  /** Words after which a phrase gives a purpose or a cause: "Kafka for events". */
  static final Set<String> PURPOSES = PlainWords.set("as at because by due for from of since when");

  /** Words after which a phrase names what is not rejected: "Kafka instead of NATS". */
  static final Set<String> CONTRASTS =
      PlainWords.set(
          "besides but except instead other over rather replacing than versus vs without");

  /** Words that make a phrase a demand for what it names: "always use pnpm". */
  static final Set<String> DEMANDS = PlainWords.set("always must only prefer should");

  /** What packages add to the name of the product that they bind: {@code kafka-python}. */
  static final Set<String> BINDINGS =
      PlainWords.set(
          "all api binary boot bom client clients connector core dart data django dotnet driver flask"
              + " flutter go golang j java jdbc js laravel lib net node nodejs php py python rails rb react"
              + " rs ruby rust sdk spring starter sys types vue");

  /** The same, when written without a separator: {@code kafkajs}, {@code ioredis}. */
  static final List<String> GLUED_PREFIXES = List.of("aio", "go", "io", "lib", "py", "rd");

  static final List<String> GLUED_SUFFIXES =
      List.of("4j", "css", "db", "io", "js", "py", "ql", "rs");

  /**
   * Languages, formats and everyday terms, which countless unrelated packages have in their name.
   */
  static final Set<String> COMMON =
      PlainWords.set(
          "api app async auth base build cli cloud code common commons config core css csv custom"
              + " data default file files github golang html https java javascript json local"
              + " manual memory mock mocks native node none php plugin polling python rest rpc ruby"
              + " rust service session sessions sql static sync tcp text time type types url util"
              + " utils xml yaml");

  /** Words that any two pieces of code have in common. */
  static final Set<String> KEYWORDS =
      PlainWords.set(
          "await bool boolean break case catch class const continue def default defer do elif else"
              + " end err error except false final finally fn for func function if in int let new"
              + " nil none null ok override pass private protected pub public return self some static"
              + " string this throw true try undefined var void while");

  /** Everyday words that are packages too. In a phrase they are taken as everyday words. */
  static final Set<String> EVERYDAY =
      PlainWords.set(
          "assert batch buffer cache caching click clone color colors compression cookie cookies"
              + " copy cron debug delay diff drop email error errors events fetch filter format glob"
              + " inline join limit load lock log logs mail merge migrate migration migrations open"
              + " parse path poll process progress proxy query read redirect regex reload replace"
              + " request resolve retry run save schedule schema search send sleep sort split stream"
              + " streams sum tests thread threads timeout token tokens update upload validate"
              + " validation wait watch worker workers write");

  private WordLists() {}

  /** Whether the word is more likely meant in its usual sense than as a product's name. */
  static boolean isPlain(String word) {
    return COMMON.contains(word) || KINDS.contains(word) || EVERYDAY.contains(word);
  }
}
