id: mem_2026_12_25_a_jvm_warning_on_02wufjd
type: experiment
domain: agents
scope: local
status: active
origin: reported
subject:
  name: A JVM warning on stdout breaks MCP
summary: A JVM warning on stdout breaks MCP
chosen:
  what: A JVM warning on stdout breaks MCP
  reason: A stale class-data archive logs there by default
behavior_effect:
  type: warn_before
  instruction: Keep -Xlog:disable -Xlog:all=error:stderr in the launchers
revisit:
  when: []
  status: not_met
keywords:
  - change the launcher's JVM options
  - MCP client cannot parse the server's output
  - turn on JVM logging
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_historical_reference_jsgyroy
    - type: file
      id: bin/support/jvm.sh
  captured_at: "2026-12-25T10:33:04.765Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:04.765Z"
updated_at: "2026-12-31T02:44:41.839Z"
