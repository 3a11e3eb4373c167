// Apple's XCTest exports this framework. The assertions come from Linux's own XCTest.
@_exported import Foundation
import UIKit
import XCTest

@MainActor public class XCUIElement {
    public var exists: Bool { fatalError() }
    public var isEnabled: Bool { fatalError() }
    public var isHittable: Bool { fatalError() }
    public var identifier: String { fatalError() }
    public var frame: CGRect { fatalError() }
    public var buttons: XCUIElementQuery { fatalError() }
    public var otherElements: XCUIElementQuery { fatalError() }
    public func waitForExistence(timeout: TimeInterval) -> Bool { fatalError() }
    public func wait<Value: Equatable>(
        for keyPath: KeyPath<XCUIElement, Value>, toEqual expectedValue: Value, timeout: TimeInterval
    ) -> Bool { fatalError() }
    public func swipeUp() {}
    public func tap() {}
    public func screenshot() -> XCUIScreenshot { fatalError() }
}

@MainActor public class XCUIElementQuery {
    public var firstMatch: XCUIElement { fatalError() }
    public var allElementsBoundByIndex: [XCUIElement] { fatalError() }
    public subscript(key: String) -> XCUIElement { fatalError() }
    public func matching(_ predicate: NSPredicate) -> XCUIElementQuery { fatalError() }
}

public class XCUIApplication: XCUIElement {
    public override init() {}
    public var launchArguments: [String] = []
    public var launchEnvironment: [String: String] = [:]
    public func launch() {}
}

@MainActor public class XCUIDevice {
    public class var shared: XCUIDevice { fatalError() }
    public var orientation = UIDeviceOrientation.portrait
}

@MainActor public class XCUIScreen {
    public class var main: XCUIScreen { fatalError() }
    public func screenshot() -> XCUIScreenshot { fatalError() }
}

@MainActor public class XCUIScreenshot {
    public var image: UIImage { fatalError() }
}

// MARK: What Linux's XCTest and Foundation lack

public class XCTAttachment {
    public enum Lifetime { case keepAlways, deleteOnSuccess }

    public init(screenshot: XCUIScreenshot) {}
    public var lifetime = Lifetime.deleteOnSuccess
}

extension XCTestCase {
    public func add(_ attachment: XCTAttachment) {}
}

public class NSPredicate {
    public init(format: String, _ arguments: any CVarArg...) {}
}
