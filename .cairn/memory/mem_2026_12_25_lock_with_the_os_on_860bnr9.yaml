id: mem_2026_12_25_lock_with_the_os_on_860bnr9
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: Lock with the OS, on a permanent file
summary: Lock with the OS, on a permanent file
chosen:
  what: Lock with the OS, on a permanent file
  reason: A killed process must leave no lock behind
rejected:
  what: A lock file whose existence is the lock
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - delete the lock file after a write
  - clean up stale locks
  - guard against concurrent writers
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_r7lt5od
    - type: file
      id: cairn-files
  captured_at: "2026-12-25T10:32:56.260Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:56.260Z"
updated_at: "2026-12-31T02:44:41.842Z"
