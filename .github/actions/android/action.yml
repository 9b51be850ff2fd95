name: Android
description: Chooses the Java and the NDK for an Android build.

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with: { distribution: temurin, java-version: 21 }
    # The runner's default NDK is older than the r28 that scripts/package requires.
    - shell: bash
      run: echo "NDK_HOME=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
