@_exported import Foundation

public struct UIBackgroundTaskIdentifier: Equatable, Sendable {
    public static let invalid = Self()
}

@MainActor public class UIApplication {
    public struct OpenExternalURLOptionsKey: Hashable {}

    public class var shared: UIApplication { fatalError() }
    public nonisolated static let openSettingsURLString = ""
    public nonisolated static let didBecomeActiveNotification = Notification.Name("")
    public nonisolated static let significantTimeChangeNotification = Notification.Name("")
    public var isIdleTimerDisabled = false
    public var connectedScenes: Set<UIScene> { fatalError() }

    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
        completionHandler: (@MainActor @Sendable (Bool) -> Void)? = nil
    ) {}
    public nonisolated func beginBackgroundTask(
        withName name: String?, expirationHandler: (@MainActor @Sendable () -> Void)? = nil
    ) -> UIBackgroundTaskIdentifier { fatalError() }
    public nonisolated func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
}

// Apple's Foundation has this, and Linux's does not.
extension URL {
    public static var applicationSupportDirectory: URL { fatalError() }
}
