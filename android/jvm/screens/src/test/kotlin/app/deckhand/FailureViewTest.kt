@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.ui.test.DesktopComposeUiTest
import androidx.compose.ui.test.ExperimentalTestApi
import app.deckhand.core.FaceKind
import app.deckhand.ffi.faceWords
import app.deckhand.store.Startup
import app.deckhand.ui.Deckhand
import app.deckhand.ui.kit.Surroundings
import org.junit.Assert.assertEquals
import org.junit.Test

class FailureViewTest {
    private class Stranded(test: DesktopComposeUiTest, glass: Glass, failure: Startup.Failed) :
        DesktopPlayer(test, glass) {
        init {
            setContent { Deckhand(failure, Surroundings(true, Roboto), glass.insets) { _, _ -> } }
        }
    }

    @Test
    fun `the failure screen offers the report and a way on`() {
        val words = faceWords(FaceKind.ANDROID, listOf("en"))
        val done = mutableListOf<String>()
        val failure = Startup.Failed(
            words.getValue("android-stopped"),
            words.getValue("android-stopped-advice"),
            words.getValue("android-try-again"),
            { done += "retry" },
            words.getValue("android-report"),
            { done += "report" },
        )
        val glass = Glass.small.copy(density = 1.5f)
        glass.open {
            val player = Stranded(this, glass, failure)
            player.picture().save(AndroidDirectory.resolve("build/screenshots/failure.png"))
            player.tap("share-report")
            player.tap("confirm")
        }
        assertEquals(listOf("report", "retry"), done)
    }
}
