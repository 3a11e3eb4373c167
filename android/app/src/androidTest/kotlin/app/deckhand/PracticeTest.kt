package app.deckhand

import android.app.Application
import android.content.Context
import androidx.compose.ui.test.junit4.createAndroidComposeRule
import androidx.test.runner.AndroidJUnitRunner
import app.deckhand.core.Config
import app.deckhand.ffi.Device
import app.deckhand.ffi.DeviceInterface
import app.deckhand.platform.DeckhandApplication
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test

private const val SEED = 1uL

/** The app with no pauses and no network. */
class HurriedApplication : DeckhandApplication() {
    override fun openDevice(config: Config): DeviceInterface =
        Device(config.copy(loopback = true, name = "Ann", holdMs = 0u, seed = SEED))
}

class HurriedRunner : AndroidJUnitRunner() {
    override fun newApplication(loader: ClassLoader?, name: String?, context: Context?): Application =
        super.newApplication(loader, HurriedApplication::class.java.name, context)
}

class PracticeTest {
    @get:Rule
    val compose = createAndroidComposeRule<MainActivity>()

    @Test
    fun aPracticeGameOutlivesItsActivityAndIsPlayedToTheEnd() {
        val player = Player(compose)
        val way = player.await("home") { player.offers().firstOrNull { it == "practice" || it == "play-now" } }
        player.tap(way)
        if (way == "practice") player.tap("play-rival")
        player.await("a hand") { player.node("hide-hand") }
        compose.activityRule.scenario.recreate()
        assertTrue("With the seed $SEED", "play" in player.playUntil("done"))
    }
}
