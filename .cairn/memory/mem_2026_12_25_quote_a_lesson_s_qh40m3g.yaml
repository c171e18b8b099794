id: mem_2026_12_25_quote_a_lesson_s_qh40m3g
type: decision
domain: history
scope: local
status: active
origin: reported
subject:
  name: Quote a lesson's reason from its commit, or give none
summary: Quote a lesson's reason from its commit, or give none
chosen:
  what: Quote a lesson's reason from its commit, or give none
  reason: One invented reason makes people distrust all the others
rejected:
  what: Generated explanations
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - fill in missing reasons
  - explain why a commit was reverted
  - word a mined lesson
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_0edqxv9
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/history
  captured_at: "2026-12-25T10:32:58.732Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:58.732Z"
updated_at: "2026-12-31T02:44:41.847Z"
