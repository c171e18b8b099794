id: mem_2026_12_25_build_picocli_s_onaokwb
type: decision
domain: performance
scope: local
status: active
origin: reported
subject:
  name: Parse arguments without picocli, which only writes help and completion
summary: Parse arguments without picocli, which only writes help and completion
chosen:
  what: Parse arguments without picocli, which only writes help and completion
  reason: Loading picocli costs every hook time, and reading its annotations adds half again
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
keywords:
  - add a command or option
  - annotate commands for picocli
  - simplify argument parsing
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
updated_at: "2026-12-31T02:44:41.842Z"
