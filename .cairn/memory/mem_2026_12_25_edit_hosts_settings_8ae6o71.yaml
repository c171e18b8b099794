id: mem_2026_12_25_edit_hosts_settings_8ae6o71
type: decision
domain: agents
scope: local
status: active
origin: reported
subject:
  name: Edit hosts' settings as text spans
summary: Edit hosts' settings as text spans
chosen:
  what: Edit hosts' settings as text spans
  reason: Uninstalling must restore every other byte, comments included
rejected:
  what: Parsing and rewriting the whole file
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - write a host's settings file
  - parse and rewrite settings JSON
  - connect a new agent
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_bsyjvx3
    - type: file
      id: cairn-hosts/src/main/java/dev/cairn/hosts/edit
  captured_at: "2026-12-25T10:33:04.168Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:04.168Z"
updated_at: "2026-12-31T02:44:41.842Z"
