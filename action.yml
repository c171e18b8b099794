name: Cairn
description: Holds a pull request against what the project has rejected, and reports the memory that it changes.
inputs:
  folder:
    description: The project's folder in the checkout.
    default: .
  range:
    description: What to check, as A..B. By default, the checkout against the pull request's base.
    default: ""
  strict:
    description: Whether warnings, a damaged store and a layer that cannot be fetched fail the check.
    default: "false"
  comment:
    description: Whether to keep one comment on the pull request up to date.
    default: "true"
  from:
    description: A Cairn archive or clone to install. By default, this action's own source is built.
    default: ""
  token:
    description: The token for the comment.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - name: Install Cairn
      shell: bash
      env:
        FROM: ${{ inputs.from }}
      run: >-
        "$GITHUB_ACTION_PATH/install.sh" --from "${FROM:-$GITHUB_ACTION_PATH}"
        --prefix "$RUNNER_TEMP/cairn" --skip-path --skip-agents
    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.folder }}
      env:
        CAIRN: ${{ runner.temp }}/cairn/bin/cairn
        RANGE: ${{ inputs.range }}
        STRICT: ${{ inputs.strict }}
        COMMENT: ${{ inputs.comment }}
        TOKEN: ${{ inputs.token }}
      run: '"$GITHUB_ACTION_PATH/adapters/github/check.sh"'
