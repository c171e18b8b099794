id: mem_2026_12_25_a_message_s_english_bpfoev4
type: decision
domain: architecture
scope: local
status: active
origin: reported
subject:
  name: A message's English text is its translation key
summary: A message's English text is its translation key
chosen:
  what: A message's English text is its translation key
  reason: The code stays readable, and English loads no resource
rejected:
  what: ResourceBundle
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - i18n
  - localization
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_s4t8tjf
    - type: file
      id: cairn-runtime/src/main/resources
  captured_at: "2026-12-25T10:33:02.073Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:33:02.073Z"
updated_at: "2026-12-25T10:33:02.073Z"
