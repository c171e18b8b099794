id: mem_2026_12_25_build_picocli_s_onaokwb
type: decision
domain: performance
scope: local
status: active
origin: reported
subject:
  name: Build picocli's model in code, for the one command that runs
summary: Build picocli's model in code, for the one command that runs
chosen:
  what: Build picocli's model in code, for the one command that runs
  reason: Reading annotations adds half again to a command's time
rejected:
  what: picocli annotations
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
forbid:
  - text:@Command(
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_b2mz2np
    - type: file
      id: cairn-cli/src/main
  captured_at: "2026-12-25T10:33:00.833Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:00.833Z"
updated_at: "2026-12-25T10:33:00.833Z"
