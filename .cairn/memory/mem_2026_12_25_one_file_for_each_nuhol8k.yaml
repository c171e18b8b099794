id: mem_2026_12_25_one_file_for_each_nuhol8k
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: One file for each record
summary: One file for each record
chosen:
  what: One file for each record
  reason: Two branches that each add memory must merge without conflict
rejected:
  what: A single memory file
  reason: ""
also_rejected:
  - what: Sequence numbers as ids
    reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - keep all entries in one file
  - number the entries
  - cut the count of files in the store
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_qxtr59u
    - type: file
      id: cairn-store-yaml
  captured_at: "2026-12-25T10:32:55.061Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:55.061Z"
updated_at: "2026-12-31T02:44:41.842Z"
