@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.DesktopComposeUiTest
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.click
import app.deckhand.core.Action
import app.deckhand.core.Config
import app.deckhand.core.Cue
import app.deckhand.core.FaceKind
import app.deckhand.core.Page
import app.deckhand.core.Screen
import app.deckhand.core.TablePage
import app.deckhand.ffi.Device
import app.deckhand.ffi.DeviceInterface
import app.deckhand.store.Startup
import app.deckhand.store.Store
import app.deckhand.testing.Seed
import app.deckhand.testing.Terminal
import app.deckhand.ui.Deckhand
import app.deckhand.ui.kit.Surroundings
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.launch
import java.io.File
import java.nio.file.Files
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor

/** The app as Cy holds it: the real screens over the real core, on loopback. */
class Seated(test: DesktopComposeUiTest, glass: Glass, kept: File?, configured: Config.() -> Config) :
    DesktopPlayer(test, glass),
    AutoCloseable {
    val sent = mutableListOf<Action>()
    val cues = mutableListOf<Cue>()
    var clipboard = ""
    var back: (() -> Unit)? = null

    private var isRehearsing = false
    private val isKept = kept != null
    private val directory: File = kept ?: Files.createTempDirectory("deckhand").toFile()
    private val terminals = mutableListOf<Terminal>()
    private val config = Config(directory.resolve("app").path, FaceKind.ANDROID, listOf("en"), loopback = true)
    private val device = Device(config.copy(name = "Cy", holdMs = 0u, seed = Seed).configured())

    // Frames wait here until the test looks, so that it decides what the screen shows during a touch.
    private val waiting = ConcurrentLinkedQueue<Runnable>()

    val store = Store(
        object : DeviceInterface by device {
            override fun send(action: Action) {
                sent += action
                if (!isRehearsing) device.send(action)
            }
        },
    )

    val screen: Screen get() = store.screen.value!!

    init {
        CoroutineScope(Executor(waiting::add).asCoroutineDispatcher()).launch { store.run { cues += it.cues } }
        val surroundings = Surroundings(reducedMotion = true, Roboto, clipboard = { clipboard })
        setContent {
            Deckhand(Startup.Running(store), surroundings, glass.insets) { on, onBack -> back = onBack.takeIf { on } }
        }
        await("the first screen") { store.screen.value }
    }

    override fun catchUp() {
        test.runOnUiThread {
            // One frame at a time, so that none goes by unseen.
            val before = store.screen.value
            while (store.screen.value === before) (waiting.poll() ?: break).run()
        }
    }

    /** What a tap here would send. The core hears nothing of it. */
    fun rehearseTap(place: Offset): Action? {
        val before = sent.size
        isRehearsing = true
        touch { click(place) }
        isRehearsing = false
        return sent.subList(before, sent.size).run { singleOrNull().also { clear() } }
    }

    /** A terminal of the same name is the same device. */
    fun terminal(name: String, vararg arguments: String) =
        Terminal(name, directory.resolve(name), *arguments).also(terminals::add)

    fun awaitScreen(what: String, holds: (Screen) -> Boolean): Screen = await(what) { screen.takeIf(holds) }

    fun awaitTable(what: String, holds: (TablePage) -> Boolean): TablePage = await(what) { screen.table?.takeIf(holds) }

    /** Taps whatever carries such an action. */
    fun tapAction(what: String, matches: (Action) -> Boolean) =
        tap(await(what) { screen.targets().entries.find { matches(it.value) }?.key })

    /** Starts a table, at which Ann and Bo sit down. */
    fun host(): List<Terminal> {
        tap("start")
        return seatGuests()
    }

    fun seatGuests(): List<Terminal> {
        val code = await("a code") { (screen.page as? Page.Lobby)?.lobby?.invitation?.code }
        return listOf("Ann", "Bo").map { name ->
            terminal(name, "join", code).apply { await("a seat") { it.phase == "lobby" } }
        }
    }

    /** Ann's table, with Bo at it. */
    fun annAndBo(rules: String = "standard"): List<Terminal> {
        val ann = terminal("Ann", "host", "--hold", "0", "--rules", rules)
        val bo = terminal("Bo", "join", ann.await("a code") { it.code != null }.code!!)
        ann.await("Bo") { it.names.size == 2 }
        return listOf(ann, bo)
    }

    /** Types the code of [host]'s table, and has the cards dealt. */
    fun joinAndDeal(host: Terminal) {
        tap("join")
        for (digit in host.view.code!!) tap("key-$digit")
        host.await("Cy") { it.names.size == 3 }
        host.send("start")
        host.await("the deal") { it.phase == "playing" }
        awaitTable("a hand") { it.hand.stacks.isNotEmpty() }
    }

    override fun close() {
        terminals.forEach(Terminal::close)
        device.shutdown()
        if (!isKept) directory.deleteRecursively()
    }
}

fun seated(
    glass: Glass = Glass.small,
    directory: File? = null,
    configured: Config.() -> Config = { this },
    test: Seated.() -> Unit,
) = glass.open { Seated(this, glass, directory, configured).use(test) }
