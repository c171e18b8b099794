package dev.cairn.domain.recall.internal.words;

/**
 * Common words in their plain forms, written by a model from general knowledge. A word that a
 * programmer would mostly use for a product, such as "flask" or "yarn", is left out.
 */
final class WordList {
  /** In alphabetical order, and searched in place: a set would cost every process its building. */
  static final String WORDS =
      """
      abandon ability able abort above absence absent absolute absorb abstract abuse accelerate
      accent accept access accident accommodate accord account accumulate accuracy accurate achieve
      acknowledge acquire across act action activate active activity actor actual ad adapt adapter
      adaptive adaptor add addon address adequate adjacent adjust admin administrator admit adopt
      advance advantage advertise advice advise advisory affect affinity afford afterwards against
      age agenda agent aggregate aggressive agnostic ago agree ahead aid aim air alarm album alert
      algorithm alias align alike alive allocate allocator allow allowlist almost alone along
      alongside alpha alphabet already alter alternate although always ambiguous amend among amount
      analyse analysis analytic analyze ancestor anchor ancient angle animate annotate announce
      annoy annual anomaly anonymous another answer anti anticipate anybody anymore anyone anything
      anyway anywhere apart api app apparent appeal appear append applicable applicant apply appoint
      approach appropriate approve approximate april arbitrary arch architect architecture archive
      area arg argue argument arise arithmetic arm around arrange array arrive arrow art artefact
      article artifact artificial artist ascend aside ask aspect assemble assembly assert assess
      asset assign assist assistant associate assume assure async asynchronous atomic attach attack
      attempt attend attribute audience audio audit augment august auth authenticate author
      authorise authority authorize auto automate automatic auxiliary available avatar average avoid
      await awake aware away awful awkward axis back backend backfill background backlog backoff
      backport backpressure backslash backtrack backup backward bad badge bag bail bake balance ball
      ban band bandwidth bank banner bar barcode bare barrier base baseline basic basis basket batch
      battery battle beat beautiful became become bed began begin beginner begun behalf behave
      behavior behaviour behind believe bell belong below bench benchmark beneath benefit beside
      bespoke best bet beta better between beyond bias bid bidirectional big bill billion bin binary
      bind bird birth birthday bit bitmap black blacklist blame blank blanket bleed blend blind
      blink bloat blob block blocklist blog blow blue blueprint blur board body bogus boil
      boilerplate bold bonus book bookkeeping bookmark bool boolean boost boot bootstrap border bore
      borrow boss bot bother bottle bottleneck bottom bought bounce bound boundary box brace bracket
      brain branch brand breach breadcrumb breadth break breakage breakdown breakpoint bridge brief
      bright bring brittle broad broadcast broke broken broker brought brown browse brush brute
      bubble bucket budget buffer bug bugfix buggy build built builtin bulk bullet bump bunch bundle
      burden burn burst bury bus business bust busy button buy bypass byte bytecode cable cache
      cadence calculate calculator calendar calibrate call callback calm came camera campaign canary
      cancel candidate cannot canonical canvas cap capable capacity capital capitalize capture car
      card cardinality care caret carousel carrier carry cart cascade case cash cast casual cat
      catalog catalogue catch categorize category caught cause caveat cease ceiling cell cent center
      central centralise centralize centre century cert certain certificate chain chair challenge
      change changelog changeset channel chaos chapter char character charge charset chart chase
      chat chatty cheap cheat check checkbox checklist checkout checkpoint checksum child children
      chip choice choke choose chop chore chose chosen chunk churn ci cipher circle circuit circular
      cite city claim clamp clarify clarity clash class classic classify classpath clause clean
      cleanup clear clever cli click client clip clipboard clobber clock clone close closure cloud
      clue clumsy cluster clutter coalesce coarse code codebase codec coerce coffee coherent cohort
      coin cold collaborate collapse colleague collect collector collide colon color colour column
      com combine combo come comfort comma command commerce commercial commit common communicate
      community compact companion company compare comparison compat compensate compete compile
      complain complaint complete complex complexity compliant complicate comply component compose
      composite compound comprehensive compress compromise compute concat concatenate concept
      concern concise conclude concrete concurrent condense conduct confident confidential config
      configure confine confirm conflict conform confuse connect connectivity connector consecutive
      consensus consent conservative consider consist consistent console consolidate const constant
      constrain constraint construct constructor consult consume contact contain contend content
      contest context contiguous continue contract contradict contrary contrast contribute
      contributor control convenient converge converse convert convey convince cook cookie cool
      cooperate coordinate coordinator cope copy copyright core corner corporate corpus correct
      correlate correspond corrupt cosmetic cost count counterpart country county couple coupon
      courier course court cover coverage cpu crack craft crash crate crawl crazy create creator
      credential credit creep crew criteria criterion critic crop cross crowd crucial crude cruft
      cryptic cryptographic cryptography cue culprit culture cumbersome cure curly current cursor
      curve custom customer customise customize cut cutoff cycle cyclic daemon daily damage danger
      dangle dark dash dashboard data database dataset datastore datatype date datetime day daylight
      db dead deadline deadlock deal death debate debit debounce debt debug decade decay december
      decent decide decimal deck declare decline decode decompose decompress decorate decorator
      decouple decrease decrypt dedicate deduce deduct dedupe deduplicate deep default defeat defect
      defend defense defensive defer define definite degrade degree delay delegate delete deliberate
      delimit deliver delivery delta demand demo demonstrate denial denormalise denormalize denote
      dense density deny dep depart depend dependent deploy deposit deprecate depth derive descend
      descendant describe descriptive descriptor deserialise deserialize deserve design desire desk
      desktop despite destroy destructive detach detail detect detector determine deterministic dev
      develop deviate device diagnose diagnosis diagnostic diagonal diagram dial dialect dialog
      dialogue dictate dictionary die diff differ different differentiate difficult dig digest digit
      digital dim dir direct directive director directory dirty disable disagree disallow disappear
      disaster discard discipline disclose disclosure disconnect discontinue discount discourage
      discover discovery discrepancy discrete discuss disk dislike dismiss dispatch display dispose
      dispute disrupt distant distinct distinguish distort distract distribute distro disturb ditch
      dive diverge diverse divide doc doctor document dog dollar domain dominant dominate donate
      done door dot double doubt down downgrade download downside downstream downtime dozen draft
      drag drain drama drastic draw drawback drawn dream drew drift drill drink drive driven drop
      dropdown dry dual due dumb dummy dump duplicate durable during dust duty dynamic eager early
      earn earth ease east easy eat echo economy ecosystem edge edit editor educate effect effective
      efficient effort eight either eject elaborate elapse elastic elect electric electronic elegant
      element elevate eleven eliminate else elsewhere email embed emerge emit emoji emphasis employ
      employee empty emulate emulator enable encapsulate enclose encode encounter encourage encrypt
      end endless endpoint enemy energy enforce engage engine engineer english enhance enjoy enlarge
      enough enqueue enrich enrol enroll ensure enter enterprise entire entitle entity entropy entry
      entrypoint enum enumerate env envelope ephemeral epoch equal equality equip equivalent era
      erase ergonomic error escalate escape essay essential establish estate estimate etc evaluate
      even evening event eventual ever every everybody everyday everyone everything everywhere evict
      evident evil evolve exact exam examine example exceed excellent except excerpt excess
      excessive exchange excite exclude exclusive excuse exec execute executor exempt exercise
      exhaust exhaustive exist exit expand expect expense expensive experiment expert expertise
      expire expiry explain explicit explode exploit explore exponent exponential export expose
      exposure express extend extensive extent external extra extract extractor extreme eye facade
      face facet facilitate fact factor factory fade fail failover failure fair faith fake fall
      fallback fallen false familiar family famous fan fancy far fare farm fashion fast fat fatal
      father fault faulty favor favorite favour favourite fear feature february fed federate fee
      feed feedback feel feet fell felt fence fetch few field fifteen fifth fifty fight figure file
      filename filesystem fill film filter final finalize finance financial find fine finger
      fingerprint finish finite fire firewall firm firmware first fiscal fish fit five fix fixture
      flag flake flaky flash flat flatten flavor flavour flaw fleet flex flicker flight flip float
      flood floor flow fluent fluid flush fly focus fold folder folk follow font food fool foot
      footer footnote footprint forbid forbidden force forecast foreground foreign forever forge
      forget forgot forgotten fork form formal format former formula forth fortune forty forum
      forward found four fourth fragile frame framework fraud free freedom freeze frequent fresh
      friday friend front frontend froze frozen fruit frustrate fuel fulfil fulfill full fully fun
      functionality fund fundamental funnel funny further fuse future fuzz fuzzy gain gallery game
      gap garbage garble garden gas gate gateway gather gauge gave gear general generalize generate
      generator generic gentle genuine geographic geometry gesture get giant gift gigabyte git
      github give given glad glance glass glitch glob global glossary glue glyph go goal god goes
      gold golden gone good got gotcha gotten govern grab grace grade gradient gradual grain grammar
      grand grant granular granularity graph graphic grasp gravity gray great greedy green greet
      grew grey grid gross ground group grow grown growth guarantee guard guess guest gui guide
      guideline guy habit hack hacky hair half hall halt halve hammer hand handful handle handoff
      handshake handwritten handy hang happen happy hard hardcode harden hardware harm harness
      harvest hash hat hatch hate hazard head header headline heal health healthcheck healthy heap
      hear heart heartbeat heat heavy heavyweight height held hello help hence hero heuristic hex
      hid hidden hide hierarchy high highlight hijack hill hinder hint hire histogram historic
      history hit hoist hold hole holiday home homegrown homepage honest honor honour hood hook hop
      hope horizon horizontal hospital host hostile hostname hot hotel hotfix hotkey hour house
      housekeeping hover however html http https hub huge human hundred hung hungry hunt hurry hurt
      hybrid hydrate hygiene hyperlink hyphen hypothesis ice icon id idea ideal idempotent identify
      identity idiom idiomatic idle ids ignore ill illegal illustrate image imagine imitate
      immediate immune immutable impact imperative impersonate implicit imply import important
      impose impress improper improve inaccurate inactive inbound inbox inch incident include
      inclusive income incoming incomplete inconsistent incorporate incorrect increase incremental
      incur indeed indefinite indent independent index indicate indicator indices indirect
      individual industry inefficient inert infer infinite infinity inflate info inform infra
      infrastructure ingest ingress inherent inherit init initial initialise initialize initiate
      inject inline inner input inquiry insecure insensitive insert inside insight insist inspect
      inspector inspire install instant instantiate instruct insufficient int intact integer
      integral integrate integrity intelligent intend intense intensive intent interact interactive
      intercept interceptor interest interface interfere interim interior interleave intermediate
      intermittent internal international internet interop interpolate interpret interrupt intersect
      interval intervene interview intro introduce intrusive intuitive invalid invalidate invariant
      invent inventory inverse invert invest investigate invite invoice invoke involve io ip
      irrelevant island isolate issue italic item iterate iterator itself jam january jar jargon
      java jitter job join joint joke journal journey js json judge juggle july jump june junior
      junk justify keen keep kept kernel key keyboard keystroke keyword kick kid kill kilobyte kind
      kit kitchen knew knob knock know knowledge known lab label labor lack ladder lag laid lake
      land landscape lane lang language laptop large last latch late latest latitude latter launch
      law lay layer layout lazy lead leaf leak leaky lean leap learn learnt lease least leave
      lecture led ledger left leftover leg legacy legal legend legitimate lend length lengthy
      lenient less lesson letter level lever leverage lexical liable lib library licence license lie
      life lifecycle lifespan lifetime lift light lightweight like likewise limit line lineage
      linear linger link lint list listen literal literature little live load loan lobby local
      locale localhost localise locality localize locate locator lock lockfile log logic login logo
      logout lone long longitude look lookup loop loose loosen lose loss lossy lost lot loud love
      low lowercase loyal loyalty luck lunch machine macro mad made magic magnitude mail mailbox
      main mainline maintain major majority make malformed malicious man manage mandate mandatory
      mangle manifest manipulate manner manual manufacture many map march margin mark market
      marketplace markup marshal mask mass massive master match material materialize math matrix
      matter mature maturity max maximize maximum maybe meal mean meant meantime meanwhile measure
      mechanic mechanism media median medium meet megabyte member memo memoize memory mental menu
      merchant mere merge merit mesh mess message messy met meta metadata metal meter method
      methodology metric micro microservice mid middle middleware midnight might migrate mild mile
      milestone million millisecond mimic min mind mine mini minify minimal minimise minimize
      minimum minor mint minus minute mirror misc mislead mismatch misplace miss misspell mistake
      mistaken misuse mitigate mix mixin mixture mobile mock modal mode model moderate moderator
      modern modernize modest modify modular module moment monday money monitor monkey mono monolith
      monolithic monorepo monotonic month mood moon morning mother motivate mount mountain mouse
      mouth move movie much multi multiline multipart multiple multiplex multiply music mutable
      mutate mute mutex mutual myself mystery nail naive name namespace narrate narrow nasty
      national native natural nature navbar navigate near nearby neat necessary neck need negate
      negative neglect negotiate neighbor neighbour neither nest net network neutral never
      nevertheless new newcomer newline news newsletter next nice niche nickname night nil nine nit
      nobody node noise noisy nominal non nonce none nonsense noon noop norm normal normalise
      normalize north nose notable note notebook nothing notice notify noun novel november novice
      nowhere nudge null number numeric obey obfuscate object objective oblige obscure observe
      obsolete obstacle obtain obvious occasional occupy occur ocean october odd offend offer office
      official offline offload offset often oil ok okay old omit onboard one oneself ongoing online
      onto opacity opaque open operand operate operator opinion opportunity oppose opposite ops opt
      optimal optimise optimistic optimize optional orange orchestrate orchestrator order ordinal
      ordinary org organic organise organize orient origin orphan os otherwise ought ourselves
      outage outbound outcome outdated outer outgoing outlier outline outlive output outright
      outside outsource outstanding outward oval overall overcome overdue overflow overhaul overhead
      overkill overlap overlay overload overlook overnight overridden override overrode overrun
      oversight oversize overview overwhelm overwrite overwritten overwrote owe own pace pack
      package packet pad page paginate paid pain paint pair palette pan pane panel panic paper
      paradigm paragraph parallel parallelism parallelize param parameter parameterize parent
      parentheses parenthesis parity park parse part partial participant participate particle
      particular partner party pass passage passenger passive passphrase password past paste patch
      patent path patient pattern pause pay payload payout payroll peace peak peek peer pen penalty
      pend people per perceive percent percentage percentile perf perfect perform perhaps period
      periodic permanent permissive permit persist persistent person personalize perspective
      pessimistic phase phone photo phrase physics pick picture pie piece pile pilot pin ping pink
      pipe pipeline pitch pitfall pivot pixel place placeholder plain plaintext plan plane planet
      plant plate platform play playback playground playlist pleasant plenty plot plug plugin plumb
      plural plus pocket pod point poison police policy polish polite poll pollute polyfill polygon
      polymorphic pool poor pop popover popular populate popup port portal portfolio portrait pose
      positive possess post postal postpone potential pound pour power pr practice practise
      pragmatic precede precedent precise predate predecessor predicate predict preface prefer
      prefix preliminary premature premise premium prepare prepend prerequisite present preserve
      preset press pressure presume pretend pretty prevent preview price primary prime primitive
      principal principle print prior prioritise prioritize priority privacy private privilege prize
      probable probably probe problem problematic procedure proceed process processor prod produce
      product productivity professional profile profit program programmatic progress progressive
      prohibit project promise promo promote prompt prone proof prop propagate proper property
      proportional propose proprietary prose prospect protect protocol prototype proud prove proven
      provide proxy prune pseudo public publish pull pulse pump punch punish purchase pure purge
      purple purpose pursue push put puzzle py quadratic qualify quality quantify quantity
      quarantine quarter query quest queue quick quiet quirk quit quite quiz quorum quota quote race
      radar radio radius rain raise ramp ran random randomize range rank rapid rare rate rather
      ratio rational rationale raw rb reach react reactive read readme readonly ready real realise
      realistic reality realize realm realtime reap rear reason recall receipt receive recent recipe
      recipient reclaim recognise recognize recommend reconcile record recover recovery recruit
      rectangle recur recurse recursive recycle red redact redeem redirect redo reduce redundancy
      redundant ref refactor refer refine reflect refresh refund refuse regard regex regexp region
      regional register registry regress regret regular regulate reject relate relax relay release
      relevant reliable relic relief relieve rely remain remainder remark remedy remember remind
      remnant remote remove render renew rent repair repeat repetitive replace replay replica
      replicate reply repo report repository represent reproduce request require rescue research
      resemble reserve reset reside resident residual resilient resist resolve resort resource
      respect respond response responsive rest restore restrict restrictive result resume retail
      retain retire retreat retrieve retrospective retry return reuse reveal revenue reverse revert
      review revise revive revoke reward rewind ribbon rich rid ride right rigid ring rip rise risk
      risky rival river road roadmap robot robust rock rogue role roll rollback rollout roof room
      root rope rot rotate rough round roundtrip route routine row royalty rs rubber rude ruin rule
      run runaway runbook runtime rush sad safe safeguard safety said sake salary sale salt salvage
      same sample sandbox sane sanitise sanitize sanity sat satisfy saturate saturday save saw say
      scaffold scalar scale scan scarce scare scatter scenario scene schedule schema scheme school
      science scientific scope score scrap scrape scratch screen screenshot script scroll scrollbar
      scrub sdk sea seal seam seamless search season seat second secondary secret sector secure
      security see seed seek seem seen seize seldom select selective selector self sell semantic
      semaphore semi semicolon send senior sense sensitive sensitivity sensor sent sentinel separate
      separator september sequential serial serialise serialize series serve service set settle
      setup seven several severe severity shade shadow shake shallow shame shape shard share sharp
      shed sheet shelf shell shelve shield shift shim shine ship shirt shock shoe shoot shop short
      shortcut shorten shorthand shot shoulder shout show showcase shown shrink shrunk shuffle shut
      shutdown sibling sick side sidebar sidecar sight sign signal signature significant signin
      signup silent silly silo silver similar similarity simple simplicity simplify simply simulate
      simulator since sing single singleton singular sink sit site six sixty size skeleton sketch
      skew skill skim skin skip sky slash slate sleep slept slice slide slight slim slip slope
      sloppy slot slow slowdown slug sluggish small smart smell smoke smooth snap snapshot sneak
      sniff snippet snooze snow soak social society sock socket soft software sold sole solid solo
      solve somebody somehow someone something sometime somewhat somewhere son song soon
      sophisticated sorry sort sought sound source south space spam span spare sparse spatial spawn
      speak spec special specialize specific specify spectrum speculate speech speed speedup spell
      spend spent sphere spike spill spin spirit splash splice split spoil spoke spoken sponsor
      spoof spool sporadic sport spot sprawl spread spreadsheet sprint sprite spurious spy sql
      square squash squeeze src stabilize stable stack stacktrace staff stage stagger stair stake
      stakeholder stale stall stamp stampede stand standalone standard standardise standardize
      standby star start startup starve stash stat state static statistic status stay steady steal
      steep steer stem step stick sticky stiff still stitch stock stole stolen stone stood stop
      stopgap storage store storefront storm story straight straightforward strain strand strange
      strategic strategy stray stream streamline street strength strengthen stress stretch strict
      strike string strip stroke strong struck struct structure struggle stub stuck student studio
      study stuff stupid style stylesheet sub subject submit subscribe subsequent subset substantial
      substitute subtle subtract succeed success successive successor sudden suffer suffice
      sufficient suffix sugar suggest suit suite sum summarise summarize summary summer sun sunday
      sunset super superfluous superior supersede superset supervise supervisor supply support
      suppose suppress sure surface surge surname surplus surprise surrogate surround survey survive
      suspect suspend sustain swallow swap sweep sweet swipe switch symbol symbolic symlink
      symmetric symmetry symptom sync synchronise synchronize synonym syntactic syntax synthesize
      synthetic system systematic tab table tablet tabular tack tackle tactic tag tail tailor taint
      take taken tale talk tall tally tame tamper tangle tap tape target task taste taught tax
      taxonomy tea teach team teammate tear teardown tech technique technology tedious telemetry
      telephone tell temp temperature template temporary tempt ten tenancy tenant tend tentative
      term terminal terminate terminology ternary terrain territory terse test text textual texture
      thank theme themselves theory thereby therefore thick thin thing think third thirty thorough
      though thought thousand thrash thread threat three threshold threw throttle through throughout
      throughput throw throwaway thrown thumb thumbnail thursday thus tick ticket tidy tie tier
      tight tighten tile till time timeline timeout timestamp timezone tiny tip tire title toast
      today todo together toggle token tokenize told tolerant tolerate toll tomorrow ton tone
      tonight took tool toolbar toolchain toolkit tooltip top topic topology torn toss total touch
      tough tour toward town toy trace track trade tradeoff traditional traffic trail train trait
      transact transactional transcode transcript transfer transform transient transit transitive
      translate translator transmit transparent transpile transport trap trash travel traverse tray
      treat tree trend triage trial triangle trick tricky trigger trim trip triple trivial trouble
      troubleshoot truck true truly truncate trunk trust truth try ts tube tuesday tune tunnel tuple
      turn tutorial tweak twelve twenty twice twin twist two type typo typography ugly ui ultimate
      umbrella unable under underflow undergo underline underlying underneath underscore understand
      understood undo unified uniform unify union unique unit unite universal universe university
      unless unlike until unusual upcoming update upfront upgrade upload upon upper uppercase upsert
      upset upside upstream uptime upward urge urgent uri url usable usage use user username usual
      util utility utilize utter ux vacuum vague valid validate validator validity valley value van
      vanilla vanish var variable variant variety vary vast vector vehicle vendor venue verb
      verbatim verbose verbosity verdict verify versus vertex vertical vet veto viable vice victim
      video view viewport village violate virtual virus visit visitor visual visualize vital
      vocabulary voice void volatile volume volunteer vote voucher vs vulnerable wage wait waive
      wake walk walkthrough wall wallet wander want war warehouse warm warmup warn warrant warranty
      wash waste watch watchdog water waterfall watermark wave way weak weaken wealth wear weather
      weave web webhook webpage website wednesday week weekday weekend weigh weight weird welcome
      well went west wet whatever wheel whenever whereas wherever whichever white whitelist
      whitespace whoever whole wholesale whom whose wide widen widespread widget width wife wiki
      wild wildcard win wind window wing winter wipe wire wise wish wishlist withdraw within witness
      wizard woke woman won wonder wood word work workaround workflow workload workshop workspace
      workstation world worldwide worry worse worst worth worthwhile wrap write written wrong wrote
      xml yaml yard year yell yellow yes yesterday yet yield young yourself zero zip zombie zone
      zoom
      """;

  private WordList() {}

  static boolean contains(String word) {
    int low = 0;
    int high = WORDS.length();
    while (low < high) {
      int start = (low + high) >>> 1;
      while (start > low && WORDS.charAt(start - 1) > ' ') {
        start--;
      }
      int end = start;
      while (WORDS.charAt(end) > ' ') {
        end++;
      }
      int order = WORDS.substring(start, end).compareTo(word);
      if (order == 0) {
        return true;
      }
      if (order < 0) {
        low = end + 1;
      } else {
        high = start;
      }
    }
    return false;
  }
}
