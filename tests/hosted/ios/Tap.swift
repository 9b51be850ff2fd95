import XCTest

/// Taps a tile of the app that ios.test.js has started, finding it by the name that VoiceOver reads.
final class Tap: XCTestCase {
  @MainActor
  func testTapTile() throws {
    let environment = ProcessInfo.processInfo.environment
    let app = XCUIApplication(bundleIdentifier: try XCTUnwrap(environment["APP"]))
    let named = NSPredicate(format: "label BEGINSWITH %@", try XCTUnwrap(environment["TILE"]))
    continueAfterFailure = false

    // An app that the test launched would end with it, before the screenshot.
    app.activate()
    let tile = app.descendants(matching: .any).matching(named).firstMatch
    XCTAssertTrue(tile.waitForExistence(timeout: 120), app.debugDescription)
    tile.tap()
  }
}
