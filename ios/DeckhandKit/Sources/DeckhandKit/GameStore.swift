import DeckhandCore
import Foundation
import Observation

/// The app's one piece of state: it runs the core, holds its newest screen and tells it of the phone's life.
@MainActor
@Observable
public final class GameStore {
    /// Less is only the time between reading two clocks.
    private static let shortestSleep = Duration.seconds(1)

    public private(set) var screen: Screen?
    public private(set) var failure: CoreFailure?
    public private(set) var flights: [Flight] = []
    /// A hand is showing while the system may photograph the app for its switcher.
    public private(set) var isConcealed = false

    public var words: Words { Words(screen?.words ?? faceWords(face: .ios, languages: launch.languages)) }

    private let launch: Launch
    private let phone: any Phone
    private let open: (Config) throws -> any DeviceProtocol
    private let probePause: Duration

    @ObservationIgnored private var device: (any DeviceProtocol)?
    @ObservationIgnored private var question: PermissionQuestion?
    @ObservationIgnored private var wants: Wants?
    @ObservationIgnored private var presence = Presence.active
    @ObservationIgnored private var interfaces: [NetworkInterface]?
    @ObservationIgnored private var path: LocalPath?
    @ObservationIgnored private var timeAsleep = Duration.zero
    @ObservationIgnored private var battery: PlatformEvent?
    @ObservationIgnored private var clock: PlatformEvent?
    @ObservationIgnored private var waitingLink: String?
    @ObservationIgnored private var isAwake = false
    @ObservationIgnored private var isBorrowingTime = false
    @ObservationIgnored private var flightsSoFar = 0

    public convenience init(launch: Launch, phone: any Phone) {
        self.init(launch: launch, phone: phone, probePause: .milliseconds(500)) { try Device(config: $0) }
    }

    init(
        launch: Launch, phone: any Phone, probePause: Duration,
        open: @escaping (Config) throws -> any DeviceProtocol
    ) {
        self.launch = launch
        self.phone = phone
        self.probePause = probePause
        self.open = open
        screen = launch.sample
    }

    /// Starts the core unless it runs. After a failure, calling it again is the retry.
    public func start() {
        guard device == nil, launch.sample == nil else { return }
        do {
            try launch.folder.prepare()
            let device = try open(launch.config)
            self.device = device
            failure = nil
            question = PermissionQuestion(phone: phone, folder: launch.folder, pause: probePause) {
                device.report(event: .localNetwork(permission: $0))
            }
            question?.isAppActive = presence == .active
            reportWhatIsKnown()
            Task { [weak self] in
                while let frame = await device.nextFrame(), let self, self.device === device {
                    self.show(frame)
                }
                if let self, self.device === device { self.coreStopped() }
            }
        } catch {
            failure = CoreFailure(error, words: words)
        }
    }

    /// Keeps the saved table and frees the device's folder.
    func stop() {
        question?.abandon()
        device?.shutdown()
        device = nil
        wants = nil
        meetWants()
    }

    /// Its last screen would take no tap, so the failure replaces it.
    private func coreStopped() {
        stop()
        failure = CoreFailure(stoppedWith: words)
        screen = nil
    }

    public func send(_ action: Action) {
        device?.send(action: action)
    }

    /// Does what the sheet's own button does.
    public func dismissSheet() {
        if let action = screen?.sheet?.dismiss.action { send(action) }
    }

    /// Needs no running core.
    public func shareReport() {
        phone.share(problemReport(dataDir: launch.config.dataDir))
    }

    // MARK: The phone's life

    public func presenceChanged(to new: Presence) {
        let old = presence
        presence = new
        question?.isAppActive = new == .active
        meetWants()
        noticeSleep()
        // Control Centre or a system prompt makes the app inactive, which costs it no socket.
        if new == .background && old != .background { report(.background) }
        if new != .background && old == .background { report(.foreground) }
    }

    /// The cover takes a touch only if the app is in front, whatever iOS last said.
    public func coverTouched() {
        if presence == .inactive { presenceChanged(to: .active) }
    }

    /// Every network that the system lists, mobile data included, in any order.
    public func interfacesChanged(to listed: [NetworkInterface]) {
        let new = Set(listed).sorted { $0.name < $1.name }
        guard new != interfaces else { return }
        interfaces = new
        report(.interfaces(interfaces: new))
    }

    /// The core reopens its sockets at each report, so repeats are dropped.
    public func pathChanged(to new: LocalPath) {
        noticeSleep()
        guard new != path else { return }
        path = new
        report(.networkChanged(gateways: new.gateways))
    }

    /// `level` runs from 0 to 1, and is negative when unknown.
    public func batteryChanged(level: Float, pluggedIn: Bool) {
        guard (0...1).contains(level) else { return }
        let reading = PlatformEvent.battery(percent: UInt8((level * 100).rounded()), pluggedIn: pluggedIn)
        battery = reading
        report(reading)
    }

    public func clockChanged(to now: Date, in zone: TimeZone) {
        let reading = PlatformEvent.clock(
            unixSeconds: Int64(now.timeIntervalSince1970),
            utcOffsetSeconds: Int32(zone.secondsFromGMT(for: now)))
        clock = reading
        report(reading)
    }

    public func linkOpened(_ link: String) {
        if device == nil { waitingLink = link }
        report(.linkOpened(link: link))
    }

    private func report(_ event: PlatformEvent) {
        device?.report(event: event)
    }

    /// iOS gives no notice of sleep, and a Mac or an iPad may sleep with the app still in front.
    private func noticeSleep() {
        let before = timeAsleep
        timeAsleep = phone.timeAsleep
        if timeAsleep - before >= Self.shortestSleep { report(.slept) }
    }

    /// A link goes last, so that it waits for the explanation and never leaves by mobile data.
    private func reportWhatIsKnown() {
        if launch.asksPermission && !launch.folder.askedForLocalNetwork {
            report(.localNetwork(permission: .unasked))
        }
        if presence == .background { report(.background) }
        if let interfaces { report(.interfaces(interfaces: interfaces)) }
        if let path { report(.networkChanged(gateways: path.gateways)) }
        if let battery { report(battery) }
        if let clock { report(clock) }
        if let waitingLink { report(.linkOpened(link: waitingLink)) }
        waitingLink = nil
    }

    // MARK: Frames

    private func show(_ frame: Frame) {
        if screen != frame.screen { screen = frame.screen }
        wants = frame.wants
        question?.isNetworkWanted = frame.wants.localNetwork
        meetWants()
        noticeSleep()
        for cue in frame.cues where presence != .background || cue == .askPermission {
            carryOut(cue, language: frame.screen.language)
        }
    }

    private func meetWants() {
        let concealed = wants?.conceal == true && presence != .active
        if concealed != isConcealed { isConcealed = concealed }

        let awake = wants?.stayAwake == true
        if awake != isAwake { phone.keepScreenAwake(awake) }
        isAwake = awake

        // Long enough to answer a message without the table noticing.
        let borrowing = presence == .background && (wants?.keepRunning != nil || wants?.localNetwork == true)
        if borrowing != isBorrowingTime { phone.borrowBackgroundTime(borrowing) }
        isBorrowingTime = borrowing
    }

    private func carryOut(_ cue: Cue, language: String) {
        switch cue {
        case .feel(let haptic): phone.feel(haptic)
        case .rhythm(let pulses, _): phone.feel(rhythm: pulses)
        case .speak(let text): phone.speak(text, language: language)
        case .hear(let sound): phone.play(sound)
        case .announce(let text): phone.announce(text, language: language)
        case .slide(let seat, let count, let flightMs, let gapMs):
            fly(seat: seat, toPile: true, count: count, flightMs: flightMs, gapMs: gapMs)
        case .sweep(let seat, let count, let flightMs, let gapMs):
            fly(seat: seat, toPile: false, count: count, flightMs: flightMs, gapMs: gapMs)
        case .askPermission: question?.ask()
        case .openSettings: phone.openSettings()
        case .share(let text): phone.share(text)
        case .openLink(let url): phone.openLink(url)
        // The other errands open pages of Settings that iOS keeps from apps, so the core sends none here.
        case .run(let errand): if errand == .shareReport { shareReport() }
        }
    }

    private func fly(seat: UInt32, toPile: Bool, count: UInt32, flightMs: UInt32, gapMs: UInt32) {
        guard flights.count < Flight.mostAtOnce else { return }
        flightsSoFar += 1
        let flight = Flight(
            id: flightsSoFar, seat: seat, toPile: toPile, cards: Int(count), flightMs: flightMs, gapMs: gapMs)
        flights.append(flight)
        Task { [weak self] in
            try? await Task.sleep(for: flight.lifetime)
            self?.flights.removeAll { $0 == flight }
        }
    }
}
