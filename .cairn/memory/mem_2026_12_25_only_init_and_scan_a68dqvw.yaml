id: mem_2026_12_25_only_init_and_scan_a68dqvw
type: decision
domain: history
scope: local
status: active
origin: reported
subject:
  name: Only init and scan write lessons to the store
summary: Only init and scan write lessons to the store
chosen:
  what: Only init and scan write lessons to the store
  reason: A file that appears unasked can block the next git pull
rejected:
  what: Saving lessons at server start
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - save lessons in the background
  - keep the store up to date by itself
  - write entries from a hook
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_sph1lqi
  captured_at: "2026-12-25T10:32:58.113Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:58.113Z"
updated_at: "2026-12-31T02:44:41.846Z"
