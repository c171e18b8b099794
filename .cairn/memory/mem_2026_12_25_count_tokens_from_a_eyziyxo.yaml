id: mem_2026_12_25_count_tokens_from_a_eyziyxo
type: decision
domain: performance
scope: local
status: active
origin: reported
subject:
  name: Count tokens from a cached table of jtokkit's vocabulary
summary: Count tokens from a cached table of jtokkit's vocabulary
chosen:
  what: Count tokens from a cached table of jtokkit's vocabulary
  reason: Budgets must be exact, and loading the tokenizer takes ten JVM starts
rejected:
  what: Loading jtokkit on each call
  reason: ""
also_rejected:
  - what: Estimating from length
    reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - estimate a reply's tokens
  - simplify token counting
  - call the tokenizer directly
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_okhou91
    - type: file
      id: cairn-runtime/src/main/java/dev/cairn/runtime/text
  captured_at: "2026-12-25T10:33:00.116Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:00.116Z"
updated_at: "2026-12-31T02:44:41.842Z"
