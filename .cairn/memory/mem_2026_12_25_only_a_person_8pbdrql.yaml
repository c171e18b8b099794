id: mem_2026_12_25_only_a_person_8pbdrql
type: decision
domain: agents
scope: local
status: active
origin: reported
subject:
  name: Only a person confirms an entry
summary: Only a person confirms an entry
chosen:
  what: Only a person confirms an entry
  reason: Confirmed rules block changes, and an agent's account of the user is only a claim
rejected:
  what: An MCP tool that confirms
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - let the agent accept staged items
  - confirm entries automatically
  - add a review tool to the server
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_kjv5zgt
  captured_at: "2026-12-25T10:33:03.491Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:03.491Z"
updated_at: "2026-12-31T02:44:41.842Z"
