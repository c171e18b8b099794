- id: cairn-check
  name: cairn check
  description: Holds the staged change against what the project has rejected. It needs cairn on PATH.
  entry: cairn check --staged
  language: system
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
