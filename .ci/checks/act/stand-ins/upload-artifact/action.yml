name: Stand-in for actions/upload-artifact
description: Copies files to the folder in ARTIFACT_STORE.
inputs:
  name: { description: The artifact. }
  path: { description: A folder or a glob. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FILES: ${{ inputs.path }}
      run: |
        if [[ -d $FILES ]]; then FILES=$FILES/*; fi
        mkdir -p "$ARTIFACT_STORE/$NAME"
        cp -r $FILES "$ARTIFACT_STORE/$NAME"
