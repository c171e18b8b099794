package dev.cairn.domain.trail.internal.rule;

import java.util.List;

/** How rules are stated in English. Most take an order, and a sign that it is not for once. */
final class EnglishCues {
  /** A sentence with one of these is about the moment. */
  static final Phrases PASSING =
      Phrases.of(
          """
          for now|right now|yet|this time|today|this once|for the moment|for this task|in this pr
          this session|a minute ago|just now|never mind|this case
          """);

  /** These count even in a question. */
  static final List<Cue> PLEAS =
      List.of(
          Cue.of(
              """
              how many times do i|how many times have i|how often do i|i keep telling you
              ive told you|i already told you|for the last time|said this before|said that before
              can you stop *ing|can u stop *ing|could you stop *ing|you please stop *ing
              why do you keep *ing|can you remember that|could you remember that|you remember this
              please remember
              """),
          Cue.of("add|put|note|write|save|record")
              .and("this|that|it")
              .and(
                  """
                  to claude md|in claude md|into claude md|to agents md|in agents md|into agents md
                  to gemini md|to your memory|in your memory|to memory
                  """));

  private static final String PROHIBITION =
      """
      ^ dont *|^ do not *|^ never|^ no _|^ avoid|^ stop|^ nothing|must not|mustnt|not allowed
      """;

  private static final String ORDER =
      PROHIBITION
          + """
          ^ always|^ use|^ only|^ keep|^ ask|^ run|^ prefer|^ stick|^ leave|^ write|^ answer|^ show
          ^ tell|^ put|^ make sure|^ work|we use|we dont|we do not|we only|i prefer|must|ask me
          everywhere|has to|have to|you need to|you should|should be|needs a
          """;

  /** All times, all cases, the whole project or this machine. */
  private static final String REACH =
      """
      ^ in future|in future $|^ next time|every time $|each time $|moving forward|in general
      generally|as a rule|as a general|^ always $|^ ever $|you ever|where possible|whenever possible
      at all times|^ whenever|before every|before each|before any|after every|after each|after any
      ^ any new|^ every new|^ all new|every commit|every pr|all commits|all prs|all code
      for everything|anywhere else|in this repo|in this repository|in this project|in this codebase
      in this code base|in our codebase|for this project|for this repo|project wide|repo wide
      on this team|in our team|on this machine|on my machine|on this box|this is a _ box
      later sessions|next session|unless asked|unless i|you did it again|doing it again|you keep
      i told you|^ again with|third time|as i said|like i said|is protected|is read only|is shared
      for a reason
      """;

  private static final String MUSING = "might|may|maybe|i think|i wonder|i guess|probably|could";

  static final List<Cue> STATEMENTS =
      List.of(
          Cue.of(REACH).and(ORDER).butNot(MUSING),
          // It says that it is to last, or asks to be remembered.
          Cue.of(
              """
              from now on|from now $|from here on|going forward|henceforth|for future reference
              note for the future|note for next time|note to self|never again|ever again|dont ever
              do not ever|never ever|only ever|should ever|under no circumstances
              under any circumstances|not just here|^ remember ^|^ remember that|^ remember this
              ^ remember we|^ remember i|^ keep in mind|^ bear in mind|dont forget that|this in mind
              make it a habit|as always $|^ make a note|^ for the record|^ save this for
              ^ decision ^|^ when i say
              """),
          Cue.of("^ in the future|^ for the future").butNot(MUSING + "|will|well|want"),
          Cue.of("^ dont *|^ do not *").and("again $|again ^|anymore").butNot("run|try|ask"),
          // It calls itself a rule.
          Cue.of(
              """
              rule of thumb|house rule|ground rule|hard rule|golden rule|standing rule|^ rule ^
              new rule ^|our rule|the rule is|the rule here|our convention|convention is
              convention here|team convention|our policy|policy is|our standard|house style
              off limits|non negotiable|no exceptions|is banned|are banned|is forbidden
              are forbidden|you are not allowed|youre not allowed|^ around here|^ in our team
              not how we do|the way we do|were not allowed|we are not allowed
              """),
          // It is an order for all times, or about a whole kind of thing.
          Cue.of(
                  """
                  ^ never *|^ always *|^ stop *ing|^ quit *ing|^ whenever you|^ every time you
                  ^ everytime you|^ any time you|^ anytime you|^ each time you|you should never
                  you should always|we should never|we should always|must never|must always
                  make sure to always|make sure you always|without asking|ask me before
                  check with me before|only when i ask|only if i ask|it when i ask|^ no *s in
                  ^ no _ *s in|^ no _ *s ^|^ no _ *s $|^ no more _|^ dont * *s|^ do not * *s
                  ^ dont * _ *s|^ do not * _ *s|^ dont use _|^ do not use _|^ avoid *s|^ avoid _ *s
                  ^ avoid *ing|^ stay away from|^ *s are always|^ _ *s are always|^ *s are never
                  ^ *s go in|^ *s go to|^ *s live in|^ *s must|^ _ *s must|^ every _ needs
                  ^ every _ must|^ all *s must|^ use _ not _|^ use _ ^ not _|^ *s are _ everywhere
                  ^ *s should never|^ *s should always|^ *s never go|^ *s belong in|^ _ belongs in
                  ^ *s need to be|^ *s have to be|^ you always *|^ you keep *ing|^ if in doubt
                  ^ when in doubt
                  """)
              .butNot(MUSING),
          Cue.of("^ dont *|^ do not *")
              .and(
                  "got burned|it breaks|breaks our|gets overwritten|by hand|to main|to master|it back")
              .butNot("dont think|dont know|dont worry|dont need"),
          // It tells how things are done here, or what this person likes.
          Cue.of(
                  """
                  ^ we never *|^ we always *|^ we only use|we dont use _|we do not use _
                  we dont do _|we dont use a|we dont use an|we no longer use|we dont allow
                  we decided|weve decided|we agreed|we settled on|we standardized on|^ we chose
                  we moved away from|we moved off|not going back to|^ we use _ $|^ we use _ ^
                  ^ we use _ for|^ we use _ here|^ we * _ _ only $|stuck on _|^ i hate
                  ^ i never want|^ i always want|^ i prefer *s|^ i prefer _ *s|^ i dont like *s
                  ^ i like *s|^ i like my|^ my preference is|^ we only support|^ we cant use _
                  we migrated off|^ we switched to _ ^|^ we dont * _ here
                  """)
              .butNot(MUSING),
          Cue.of("this project uses|this repo uses|this codebase uses|^ we use")
              .and("not|never|only"),
          // It tells what failed, or warns of the surroundings.
          Cue.of(
                  """
                  we tried|weve tried|we used to use|we used|we had an|we dropped|we got rid of
                  was tried|ruled out
                  """)
              .and(
                  """
                  broke|failed|disaster|nightmare|didnt work|too slow|rolled back|reverted|ripped
                  gave up|burned|mess|outage|incident|killed|ages ago|dropped|too heavy|last year
                  years ago|for a reason
                  """)
              .butNot("same error|still"),
          Cue.of(
                  """
                  ^ careful ^|^ heads up|^ gotcha ^|^ beware|^ watch out|^ fyi|^ important ^
                  ^ just so you know
                  """)
              .and("always|never|only|silently|unless|^ dont|every|has no"),
          Cue.of("^ youre running in|^ youre running on|^ you are running in|^ you are running on"),
          Cue.of("^ youre on|^ you are on|^ im on|^ we are on|^ were on")
              .and("shell|windows|powershell|macos|nixos"));

  private EnglishCues() {}
}
