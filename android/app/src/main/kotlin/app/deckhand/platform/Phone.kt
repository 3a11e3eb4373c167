package app.deckhand.platform

import android.animation.ValueAnimator
import android.app.Activity
import android.app.Application
import android.content.Intent
import android.content.res.Configuration
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.deckhand.core.Config
import app.deckhand.core.Cue
import app.deckhand.core.Errand
import app.deckhand.core.FaceKind
import app.deckhand.core.Frame
import app.deckhand.core.PlatformEvent
import app.deckhand.core.StartException
import app.deckhand.core.Wants
import app.deckhand.ffi.DeviceInterface
import app.deckhand.ffi.faceWords
import app.deckhand.ffi.problemReport
import app.deckhand.store.Startup
import app.deckhand.store.Store
import app.deckhand.ui.kit.Surroundings
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.launch

private val NothingWanted =
    Wants(false, multicast = false, localNetwork = false, keepRunning = null, conceal = false, ownHotspot = false)

/** Tells the core what only Android knows, and carries out its wants and cues. Main thread only. */
internal class Phone(private val app: Application, private val openDevice: (Config) -> DeviceInterface) {
    private val scope = MainScope()
    private val network = NetworkWatch(app, ::report)
    private val battery = BatteryWatch(app, ::report)
    private val clock = ClockWatch(app, ::report)
    private val sleep = SleepWatch(::report)
    private val permissions = Permissions(app, ::report)
    private val wifiLocks = WifiLocks(app)
    private val haptics = Haptics(app)
    private val speaker = Speaker(scope)
    private val announcer = Announcer(app, scope)
    val keeper: Keeper = Keeper(app)

    // Android never backs this directory up, nor copies it to a new phone: two phones would share one key.
    private val dataDir = app.noBackupFilesDir.resolve("deckhand").path

    private var activity: Activity? = null
    private var foreground = false
    private var wants = NothingWanted
    private var languages = app.resources.configuration.languageTags()
    private var store: Store? = null
    private var failedStarts = 0

    var surroundings: Surroundings by mutableStateOf(readSurroundings())
        private set

    var startup: Startup by mutableStateOf(start())
        private set

    fun open(intent: Intent) {
        // The list of recent apps would otherwise replay last week's link.
        val replayed = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (intent.action != Intent.ACTION_VIEW || replayed) return
        // The core dials at once, before the activity is shown.
        permissions.refresh()
        network.watch(store != null, wants.ownHotspot)
        intent.dataString?.let { report(PlatformEvent.LinkOpened(it)) }
    }

    fun shown(shown: Activity) {
        val wasAway = !foreground
        activity = shown
        foreground = true
        shown.applyToWindow(wants)
        // First, as the core may go back to a table on hearing that the player has.
        applyWants()
        if (wasAway) report(PlatformEvent.Foreground)
    }

    fun resumed(resumed: Activity) {
        permissions.resumed(resumed)
        if (surroundings.reducedMotion == ValueAnimator.areAnimatorsEnabled()) surroundings = readSurroundings()
    }

    fun paused(paused: Activity): Unit = permissions.paused(paused)

    fun permissionsAnswered(asker: Activity, request: Int, results: IntArray): Unit =
        permissions.answered(asker, request, results)

    fun hidden(hidden: Activity) {
        if (activity !== hidden) return
        activity = null
        if (hidden.isChangingConfigurations) return
        foreground = false
        report(PlatformEvent.Background)
        applyWants()
    }

    fun languagesMayHaveChanged(configuration: Configuration) {
        val tags = configuration.languageTags()
        if (tags != languages) report(PlatformEvent.Languages(tags))
        languages = tags
    }

    fun stopPressed() {
        wants.keepRunning?.let { store?.send(it.stop) }
    }

    private fun start(): Startup {
        val device = try {
            openDevice(Config(dataDir, FaceKind.ANDROID, languages))
        } catch (failure: StartException) {
            // Each try changes the screen, so that none seems to have been ignored.
            val again = "${word("android-failed-again")} ${++failedStarts}".takeIf { failedStarts > 1 }
            return failure("android-cannot-start", listOfNotNull(again, failure.message).joinToString("\n\n"))
        }
        failedStarts = 0
        val started = Store(device)
        store = started
        permissions.coreStarted()
        scope.launch {
            started.run(::onFrame)
            // Frees the data directory for the next try.
            device.shutdown()
            coreStopped()
        }
        return Startup.Running(started)
    }

    private fun coreStopped() {
        store = null
        follow(NothingWanted)
        startup = failure("android-stopped", word("android-stopped-advice"))
    }

    private fun failure(titleId: String, reason: String) =
        Startup.Failed(word(titleId), reason, word("android-try-again"), ::retry, word("android-report")) {
            carryOut(Errand.SHARE_REPORT)
        }

    private fun word(id: String): String = faceWords(FaceKind.ANDROID, languages).getValue(id)

    private fun retry() {
        if (store != null) return
        startup = start()
        applyWants()
    }

    private fun report(event: PlatformEvent) {
        store?.report(event)
    }

    private fun onFrame(frame: Frame) {
        frame.screen.words["android-table-channel"]?.let { keeper.channelName = it }
        follow(frame.wants)
        for (cue in frame.cues) carryOut(cue, frame.screen.language)
    }

    private fun follow(next: Wants) {
        if (next != wants) activity?.applyToWindow(next)
        if (wants.stayAwake && !next.stayAwake) announcer.stop()
        wants = next
        applyWants()
    }

    private fun applyWants() {
        // Watching while visible means that the process is on Wi-Fi before the core opens a socket.
        val active = store != null && (foreground || wants.localNetwork)
        network.watch(active, wants.ownHotspot)
        battery.watch(active)
        clock.watch(store != null && foreground)
        sleep.check()
        wifiLocks.hold(wants)
        keeper.keep(wants.keepRunning, foreground)
        if (wants.keepRunning != null) permissions.askForNotificationsOnce()
    }

    private fun carryOut(cue: Cue, language: String) {
        when (cue) {
            is Cue.Feel -> haptics.play(cue.haptic, activity?.window?.decorView)
            is Cue.Rhythm -> if (foreground || cue.urgent) haptics.play(cue.pulses, cue.urgent)
            is Cue.Speak -> announcer.say(cue.text, language)
            is Cue.Run -> carryOut(cue.errand)
            is Cue.Hear -> if (foreground) speaker.play(cue.sound)
            Cue.AskPermission -> permissions.askForLocalNetwork()
            Cue.OpenSettings -> activity?.openAppSettings()
            is Cue.Share -> activity?.share(cue.text)
            is Cue.OpenLink -> activity?.openLink(cue.url)
            is Cue.Announce, is Cue.Slide, is Cue.Sweep -> Unit // The screens do these.
        }
    }

    private fun carryOut(errand: Errand) {
        when (errand) {
            Errand.OPEN_HOTSPOT_SETTINGS -> activity?.openHotspotSettings()
            Errand.OPEN_WIFI_SETTINGS -> activity?.openWifiSettings()
            Errand.SHARE_REPORT -> activity?.share(problemReport(dataDir))
        }
    }

    private fun readSurroundings() = Surroundings(
        reducedMotion = !ValueAnimator.areAnimatorsEnabled(),
        clipboard = { app.clipboardText() },
        share = { activity?.share(it) },
    )
}

private fun Configuration.languageTags(): List<String> = List(locales.size()) { locales[it].toLanguageTag() }
