import DeckhandKit
import Foundation
import UIKit

/// Makes the store and passes it what the system says of the network, the battery and the date.
@MainActor
final class AppModel {
    let store: GameStore
    private let networks: NetworkWatch

    init() {
        var launch = Launch(
            root: URL.applicationSupportDirectory.appendingPathComponent("Deckhand", isDirectory: true),
            languages: Locale.preferredLanguages)
        #if DEBUG
        launch = launch.adjusted(by: ProcessInfo.processInfo.environment)
        #endif
        store = GameStore(launch: launch, phone: SystemPhone())
        networks = NetworkWatch(store: store)
        UIDevice.current.isBatteryMonitoringEnabled = true
        follow(UIDevice.batteryLevelDidChangeNotification, UIDevice.batteryStateDidChangeNotification) {
            self.readBattery()
        }
        follow(UIApplication.significantTimeChangeNotification, UIApplication.didBecomeActiveNotification) {
            self.store.clockChanged(to: Date(), in: .autoupdatingCurrent)
        }
    }

    /// Reads now, and again at each of the changes.
    private func follow(_ changes: Notification.Name..., read: @escaping @MainActor @Sendable () -> Void) {
        read()
        for change in changes {
            _ = NotificationCenter.default.addObserver(forName: change, object: nil, queue: .main) { _ in
                MainActor.assumeIsolated { read() }
            }
        }
    }

    private func readBattery() {
        let device = UIDevice.current
        let pluggedIn = device.batteryState == .charging || device.batteryState == .full
        store.batteryChanged(level: device.batteryLevel, pluggedIn: pluggedIn)
    }
}
