id: mem_2025_05_06_left-pad
type: rejection
domain: unknown
confidence:
  level: medium
  score: 0.7
source:
  kind: git-dependency
  refs:
    - type: session
      id: sig_git_dep_removed_left-pad
  captured_at: 2025-05-06T08:00:00.000Z
subject:
  name: left-pad
summary: dependency-removed
behavior_effect:
  type: avoid_suggestion
  instruction: Auto-generated from dependency-removed
created_at: 2025-05-06T08:00:00.000Z
updated_at: 2025-05-06T08:00:00.000Z
