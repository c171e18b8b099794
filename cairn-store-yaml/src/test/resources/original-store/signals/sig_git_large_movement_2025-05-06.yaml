id: sig_git_large_movement_2025-05-06
source_ear: git
signal_type: large-refactor
raw_data:
  files_changed: 31
  insertions: 420
  deletions: 388
inferred:
  probable_type: transition
  confidence: medium
captured_at: 2025-05-06T08:00:00.000Z
