id: mem_2026_12_25_rank_by_bm25_over_0akjz6b
type: decision
domain: ranking
scope: local
status: active
origin: reported
subject:
  name: Rank by BM25 over stemmed words and CJK pairs
summary: Rank by BM25 over stemmed words and CJK pairs
chosen:
  what: Rank by BM25 over stemmed words and CJK pairs
  reason: It is deterministic, and its index is small enough to load on every prompt
rejected:
  what: Lucene
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - use a search library
  - add a full-text index
  - improve how tasks are matched
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_bca7rf7
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/recall/internal/lexical
  captured_at: "2026-12-25T10:32:59.333Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:59.333Z"
updated_at: "2026-12-31T02:44:41.847Z"
