version: "2.0"
project:
  name: Ferry
  created: "2026-12"
domains:
  locked:
    - booking
    - payments
trust_policy:
  L3_auto_write:
    - source.kind == 'git-revert' AND scope == 'local'
    - source.kind == 'git-dependency' AND type == 'rejection' AND scope == 'local'
    - source.kind == 'git-dependency' AND type == 'transition' AND scope == 'local'
    - source.kind == 'conversation' AND type != 'transition' AND scope == 'local' AND explained == true
  L2_staged:
    - scope == 'global'
    - type == 'transition' AND affects_output == true
  never_auto:
    - New global no-go
    - Stage change
    - Output-level stack change
    - scope == 'global' behavior_effect
stage:
  override: null
views:
  commit: false
