id: mem_2026_12_25_a_stdio_transport_of_1y2oif1
type: decision
domain: agents
scope: local
status: active
origin: reported
subject:
  name: A stdio transport of our own under the MCP SDK
summary: A stdio transport of our own under the MCP SDK
chosen:
  what: A stdio transport of our own under the MCP SDK
  reason: The SDK's exits on a malformed line and drops replies at the end of input
rejected:
  what: StdioServerTransportProvider
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - use the SDK's stdio transport
  - simplify the MCP server
  - replace our own transport
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_2haihy2
    - type: file
      id: cairn-mcp
  captured_at: "2026-12-25T10:33:02.817Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:02.817Z"
updated_at: "2026-12-31T02:44:41.839Z"
