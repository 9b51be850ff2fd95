# For XcodeGen, which Tauri also needs: a UI test with no app of its own.
name: Tap
targets:
  Tap:
    type: bundle.ui-testing
    platform: iOS
    deploymentTarget: "17.0"
    sources: [Tap.swift]
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: org.lightsout.tap
      GENERATE_INFOPLIST_FILE: true
      USES_XCTRUNNER: true
schemes:
  Tap:
    build:
      targets:
        Tap: [test]
    test:
      targets: [Tap]
