id: mem_2026_12_25_embeddings_eltz0nm
type: rejection
domain: ranking
scope: local
status: active
origin: reported
subject:
  name: Embeddings
summary: Embeddings
rejected:
  what: Embeddings
  reason: They need a model or a network, and hooks must answer in a few JVM starts, the same on every machine
behavior_effect:
  type: avoid_suggestion
  instruction: ""
revisit:
  when:
    - a local model loads in under 50 ms
  status: not_met
keywords:
  - vector search
  - semantic ranking
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_user_rejection_4uur20i
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/recall/internal/lexical
  captured_at: "2026-12-25T10:32:53.710Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:53.710Z"
updated_at: "2026-12-31T02:44:27.314Z"
