id: mem_2026_12_25_the_stored_lessons_6tnnmt6
type: decision
domain: history
scope: local
status: active
origin: reported
subject:
  name: The stored lessons tell how far history was read
summary: The stored lessons tell how far history was read
chosen:
  what: The stored lessons tell how far history was read
  reason: A scan position in a shared file makes every pair of branches conflict
rejected:
  what: A cursor in state.yaml
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - remember the last scanned commit
  - store the scan position
  - resume a scan
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_rdqurfn
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/knowledge/internal/UnsavedLessons.java
  captured_at: "2026-12-25T10:32:57.498Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:57.498Z"
updated_at: "2026-12-31T02:51:38.952Z"
