@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.test.ExperimentalTestApi
import app.deckhand.core.Screen
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.Parameterized
import java.io.File

/** Checks that all of every sample can be read and reached, and draws it to build/screenshots. */
@RunWith(Parameterized::class)
class ScreenshotTest(private val name: String, private val glass: Glass, private val language: String) {
    companion object {
        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun glasses() = listOf(
            arrayOf<Any>("small", Glass.small.copy(density = 1.5f), "en"),
            arrayOf<Any>("large", Glass.large.copy(density = 1.5f), "en"),
            arrayOf<Any>("usual-de", Glass(360, 780, density = 1.5f), "de"),
            arrayOf<Any>("small-text-200", Glass.small.copy(text = 2f, density = 1.5f), "en"),
            arrayOf<Any>("large-text-200", Glass.large.copy(text = 2f), "en"),
            arrayOf<Any>("landscape", Glass(915, 412), "en"),
            arrayOf<Any>("landscape-small-text-200", Glass(568, 320, text = 2f, density = 1.5f), "en"),
            arrayOf<Any>("tablet", Glass(800, 1280), "en"),
            arrayOf<Any>("tablet-landscape", Glass(1280, 800), "en"),
            arrayOf<Any>("right-to-left", Glass(360, 720, density = 1.5f), "ar-XB"),
        ) + listOf("de", "es", "fr").map { language ->
            arrayOf<Any>("small-text-200-$language", Glass.small.copy(text = 2f, density = 1.5f), language)
        }
    }

    // The checks need only the layout, and drawing is slow.
    private val isDrawn = name == "small" || System.getProperty("deckhand.pictures") != null
    private val moves = mutableSetOf<List<Rect>>()

    @Before
    fun onLinux() = assumeNamedFonts()

    @Test
    fun `every sample can be read and reached`() = easel(glass) {
        val directory = AndroidDirectory.resolve("build/screenshots/$name").apply { deleteRecursively() }
        val faults = samples(language).flatMap { sample ->
            show(sample.screen)
            faultsOf(sample.screen, directory.resolve("${sample.name}.png")).map { "${sample.name}: $it" }
        }
        assertTrue(faults.joinToString("\n", "\n"), faults.isEmpty())
        assertTrue("Bull and Play should have one place, and have $moves", moves.size == 1)
    }

    private fun Easel.faultsOf(screen: Screen, file: File): List<String> {
        val faint = if (isDrawn) contrastFaults(screen, picture().apply { save(file) }) else emptyList()
        val inView = nodes().filter { it.wholeInView }.map { it.tag }.toSet()
        return faint + textFaults(screen) + tableFaults(screen) + targetFaults() +
            (screen.targets().keys - inView).filterNot(::isWithinReach).map { "$it cannot be reached" }
    }

    private fun Easel.tableFaults(screen: Screen): List<String> {
        val table = screen.table?.takeIf { !screen.isCovered } ?: return emptyList()
        val shown = nodes().associateBy { it.tag }
        val buttons = if (table.watching) emptyList() else listOf("bull", "play")
        val places = buttons.map { shown.getValue(it).boundsInRoot }
        if (places.isNotEmpty()) moves += places
        val pinned = table.hand.stacks.map { it.id } + buttons + listOfNotNull("stage", table.pass?.id, table.skip?.id)
        val strayed = shown["pass"]?.takeIf { pass -> places.any { it.overlaps(pass.boundsInRoot) } }
        return pinned.filter { shown[it]?.wholeInView != true }.map { "$it is not wholly in view" } +
            listOfNotNull(strayed?.let { "Pass lies where Bull or Play does" })
    }
}
