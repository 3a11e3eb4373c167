@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshots.Snapshot
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asSkiaBitmap
import androidx.compose.ui.graphics.toPixelMap
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.test.DesktopComposeUiTest
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.runDesktopComposeUiTest
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.platform.Font
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Cue
import app.deckhand.core.FaceKind
import app.deckhand.core.Page
import app.deckhand.core.Sample
import app.deckhand.core.Screen
import app.deckhand.core.TablePage
import app.deckhand.ffi.sampleScreens
import app.deckhand.ui.ScreenView
import app.deckhand.ui.kit.Surroundings
import app.deckhand.walk.walk
import kotlinx.coroutines.flow.MutableSharedFlow
import org.jetbrains.skia.Image
import java.io.File

val AndroidDirectory = File(System.getProperty("deckhand.android"))

/** A phone's own font, where Debian has installed it. */
val Roboto: FontFamily = run {
    val weights = mapOf(
        "Regular" to FontWeight.Normal,
        "Medium" to FontWeight.Medium,
        "Bold" to FontWeight.Bold,
        "Black" to FontWeight.Black,
    )
    val files = File("/usr/share/fonts/truetype/roboto").walk().associateBy { it.name }
    val fonts = weights.mapNotNull { (name, weight) -> files["Roboto-$name.ttf"]?.let { Font(it, weight) } }
    if (fonts.isEmpty()) FontFamily.Default else FontFamily(fonts)
}

val Screen.table: TablePage? get() = (page as? Page.Playing)?.table

fun samples(language: String = "en"): List<Sample> = sampleScreens(FaceKind.ANDROID, language)

/** A screen's size in dp, with its text scale and its pixels to a dp. */
data class Glass(val width: Int, val height: Int, val text: Float = 1f, val density: Float = 1f) {
    /** The status bar and the gesture bar. */
    val insets = WindowInsets(top = 24.dp, bottom = 16.dp)

    fun open(test: DesktopComposeUiTest.() -> Unit) =
        runDesktopComposeUiTest((width * density).toInt(), (height * density).toInt(), block = test)

    @Composable
    fun Scaled(content: @Composable () -> Unit) =
        CompositionLocalProvider(LocalDensity provides Density(density, text), content = content)

    companion object {
        val small = Glass(320, 568)
        val large = Glass(412, 915)
    }
}

/** With no graphics card a frame is slow to draw, so the screen is laid out always and drawn only for a picture. */
abstract class DesktopPlayer(val test: DesktopComposeUiTest, first: Glass) : Player(test) {
    /** It can change, as a phone turns or folds, to any that is no larger than the first. */
    var glass by mutableStateOf(first)
    private var drawing by mutableStateOf(false)

    protected fun setContent(content: @Composable () -> Unit) = test.setContent {
        glass.Scaled {
            val window = Modifier.size(glass.width.dp, glass.height.dp).clipToBounds()
            Box(Modifier.fillMaxSize()) { Box(window.drawWithContent { if (drawing) drawContent() }) { content() } }
        }
    }

    fun picture(): ImageBitmap {
        test.waitForIdle()
        drawing = true
        Snapshot.sendApplyNotifications()
        return test.captureToImage().also { drawing = false }
    }

    /** Skips the frames on the way. */
    override fun scrolling(scroll: () -> Unit) {
        val automatic = test.mainClock.autoAdvance
        test.mainClock.autoAdvance = false
        scroll()
        repeat(2) {
            test.waitForIdle()
            test.mainClock.advanceTimeBy(2_000)
        }
        test.mainClock.autoAdvance = automatic
    }
}

/** Shows screens that the test chooses, with no core behind them. */
class Easel(test: DesktopComposeUiTest, glass: Glass, reducedMotion: Boolean) : DesktopPlayer(test, glass) {
    val sent = mutableListOf<Action>()
    val cues = MutableSharedFlow<List<Cue>>(extraBufferCapacity = 1)
    private var shown: Screen? by mutableStateOf(null)
    private var generation by mutableStateOf(0)

    init {
        val surroundings = Surroundings(reducedMotion, Roboto)
        setContent {
            key(generation) { shown?.let { ScreenView(it, cues, sent::add, surroundings, glass.insets) } }
        }
    }

    /** With nothing left of the screen before. */
    fun show(screen: Screen) {
        generation++
        update(screen)
    }

    fun update(screen: Screen) {
        shown = screen
        test.waitForIdle()
    }
}

fun easel(glass: Glass = Glass.small, reducedMotion: Boolean = true, test: Easel.() -> Unit) =
    glass.open { Easel(this, glass, reducedMotion).test() }

fun ImageBitmap.pixels(): List<Int> = toPixelMap().buffer.asList()

fun ImageBitmap.save(file: File) {
    file.parentFile.mkdirs()
    file.writeBytes(Image.makeFromBitmap(asSkiaBitmap()).use { it.encodeToData()!!.bytes })
}
