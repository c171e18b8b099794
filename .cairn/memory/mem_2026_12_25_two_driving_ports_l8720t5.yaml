id: mem_2026_12_25_two_driving_ports_l8720t5
type: decision
domain: architecture
scope: local
status: active
origin: reported
subject:
  name: "Two driving ports: ProjectMemory and Projects"
summary: "Two driving ports: ProjectMemory and Projects"
chosen:
  what: "Two driving ports: ProjectMemory and Projects"
  reason: Front-ends call one method and print, so the CLI and MCP cannot disagree
rejected:
  what: An interface for each use case
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - split ProjectMemory into interfaces
  - add a use case
  - add a front-end
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_sj72v7c
    - type: file
      id: cairn-ports
  captured_at: "2026-12-25T10:33:01.490Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:01.490Z"
updated_at: "2026-12-31T02:44:41.847Z"
