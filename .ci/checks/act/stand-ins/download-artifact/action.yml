name: Stand-in for actions/download-artifact
description: Copies files from the folder in ARTIFACT_STORE, merging the artifacts.
inputs:
  name: { description: One artifact. }
  pattern: { description: A glob for several. }
  path: { description: The destination. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAMES: ${{ inputs.name || inputs.pattern }}
        DESTINATION: ${{ inputs.path }}
      run: |
        mkdir -p "$DESTINATION"
        cp -r "$ARTIFACT_STORE"/$NAMES/* "$DESTINATION"
