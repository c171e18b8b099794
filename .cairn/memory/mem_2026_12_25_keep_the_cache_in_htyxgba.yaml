id: mem_2026_12_25_keep_the_cache_in_htyxgba
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: Keep the cache in Cairn's home
summary: Keep the cache in Cairn's home
chosen:
  what: Keep the cache in Cairn's home
  reason: A clone must not be able to supply a cache, and a read-only checkout still needs one
rejected:
  what: A cache inside .cairn/
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - move the cache into the repository
  - commit the search index
  - share the cache between clones
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_ypvexmq
    - type: file
      id: cairn-runtime/src/main/java/dev/cairn/runtime/FolderCache.java
  captured_at: "2026-12-25T10:32:55.759Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:55.759Z"
updated_at: "2026-12-31T02:44:41.842Z"
