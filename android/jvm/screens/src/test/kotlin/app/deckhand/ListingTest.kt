@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.requiredSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.toPixelMap
import androidx.compose.ui.res.loadXmlImageVector
import androidx.compose.ui.test.DesktopComposeUiTest
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import app.deckhand.core.Page
import app.deckhand.ui.kit.Backdrop
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LocalSurroundings
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Scenery
import app.deckhand.ui.kit.Surroundings
import app.deckhand.ui.kit.Type
import app.deckhand.ui.pages.Group
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.xml.sax.InputSource
import java.awt.image.BufferedImage
import java.io.File
import javax.imageio.ImageIO

/** The most characters that Play takes. */
private val Limits =
    mapOf(
        "title.txt" to 30,
        "short_description.txt" to 80,
        "full_description.txt" to 4000,
        "changelogs/default.txt" to 500,
    )

private val Shown = listOf("hunches", "your-turn", "reveal", "lobby", "shown-lie", "podium", "alone", "replay")
private val Glasses = mapOf(
    "phoneScreenshots" to Glass(360, 640, density = 3f),
    "tenInchScreenshots" to Glass(1280, 720, density = 1.5f),
)

/** The screenshots are large, so only the `listing` task draws more than one of each size. */
private val Whole = System.getProperty("deckhand.pictures") != null

/** Writes the Play listing, words and pictures, to build/fastlane. */
class ListingTest {
    private val locales = AndroidDirectory.resolve("fastlane/metadata/android").listFiles().orEmpty().sorted()
    private val resources = AndroidDirectory.resolve("app/src/main/res")

    private fun File.built() = AndroidDirectory.resolve("build").resolve(relativeTo(AndroidDirectory))

    /** Play refuses an alpha channel in all but the icon. */
    private fun ImageBitmap.saveOpaque(file: File) {
        val opaque = BufferedImage(width, height, BufferedImage.TYPE_INT_RGB)
        opaque.raster.setDataElements(0, 0, width, height, toPixelMap().buffer)
        file.parentFile.mkdirs()
        ImageIO.write(opaque, "png", file)
    }

    private fun draw(glass: Glass, content: @Composable () -> Unit, then: DesktopComposeUiTest.() -> Unit) =
        glass.open {
            setContent {
                CompositionLocalProvider(LocalSurroundings provides Surroundings(true, Roboto)) {
                    glass.Scaled(content)
                }
            }
            then()
        }

    @Test
    fun `each language has a listing within the limits, with its pictures`() {
        assertEquals(listOf("de-DE", "en-US", "es-ES", "fr-FR"), locales.map { it.name })
        for (locale in locales) {
            for ((name, limit) in Limits) {
                val length = locale.resolve(name).readText().trim().length
                assertTrue("${locale.name}/$name has $length characters", length in 1..limit)
            }
            locale.built().deleteRecursively()
            locale.copyRecursively(locale.built())
            val images = locale.built().resolve("images")
            draw(Glass(512, 512), { LauncherIcon() }) { captureToImage().save(images.resolve("icon.png")) }
            draw(Glass(512, 250, density = 2f), { Feature(locale) }) {
                captureToImage().saveOpaque(images.resolve("featureGraphic.png"))
            }
        }
        for ((folder, glass) in Glasses) {
            easel(glass) {
                for (locale in if (Whole) locales else locales.take(1)) {
                    val screens = samples(locale.name).associate { it.name to it.screen }
                    assertTrue(screens.keys.containsAll(Shown))
                    Shown.take(if (Whole) Shown.size else 1).forEachIndexed { index, name ->
                        show(screens.getValue(name))
                        picture().saveOpaque(locale.built().resolve("images/$folder/${index + 1}-$name.png"))
                    }
                }
            }
        }
    }

    @Composable
    private fun LauncherIcon() {
        Box {
            for (layer in listOf("water", "mascot")) {
                val picture = resources.resolve("drawable/launcher_$layer.xml").inputStream().use {
                    loadXmlImageVector(InputSource(it), Density(1f))
                }
                // A launcher shows the middle 72 dp of 108.
                Image(picture, null, Modifier.requiredSize(768.dp))
            }
        }
    }

    @Composable
    private fun Feature(locale: File) {
        val home = samples(locale.name).firstNotNullOf { it.screen.page as? Page.Home }.home
        Box(Modifier.background(Palette.sea)) {
            Backdrop(Scenery.Sea) {
                Row(Modifier.fillMaxSize().padding(20.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
                    Column(Modifier.weight(1f).padding(bottom = 70.dp), Arrangement.spacedBy(4.dp)) {
                        FitLabel(home.title, Type.display)
                        Label(home.pitch.first(), Type.body.colored(Palette.onCloth))
                    }
                    Group(Modifier.weight(1.35f).padding(top = 24.dp))
                }
            }
        }
    }
}
