id: mem_2026_12_31_a_best_match_needs_p3eheri
type: decision
domain: ranking
scope: local
status: active
origin: reported
subject:
  name: A best match needs words of its phrases to be sure
summary: A best match needs words of its phrases to be sure
chosen:
  what: A best match needs words of its phrases to be sure
  reason: By score alone the prompt hook spoke on 186 of 1,436 unrelated real prompts, and 25 with the other conditions
rejected:
  what: A score threshold alone
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - make the hook speak more often
  - loosen the sure match rule
  - raise unasked recall
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_31_decision_hx2wkkr
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/recall/internal/lexical/PhraseMatch.java
  captured_at: "2026-12-31T02:44:44.853Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-31T02:44:44.853Z"
updated_at: "2026-12-31T02:44:44.853Z"
