@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.runtime.Recomposer
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performKeyInput
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.pressKey
import app.deckhand.core.Action
import app.deckhand.core.CardFace
import app.deckhand.core.Cue
import app.deckhand.core.Page
import app.deckhand.core.Screen
import app.deckhand.core.StageKind
import app.deckhand.core.TablePage
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

/** What fingers do to a table, and what a neighbour sees of it. */
class TouchTest {
    private val tables = samples().map { it.screen }
        .filter { it.table != null && !it.isCovered }
    private val picked = tables.first {
        it.table!!.run { stage.kind == StageKind.YOUR_TURN && tray.cards.isNotEmpty() && !hand.hidden }
    }
    private val otherFace = CardFace("10", "♦", true)

    private fun Screen.changed(change: TablePage.() -> TablePage) = copy(page = Page.Playing(table!!.change()))

    /** All below the top bar, whose icons Skia smooths a little differently the first time. */
    private fun Easel.look() = picture().run { pixels().drop(72 * width) }

    private fun Easel.hold(id: String) {
        val place = reach(id)!!
        touch { down(place) }
        test.mainClock.advanceTimeBy(1_000)
    }

    private fun Easel.letGo() = touch {
        advanceEventTime(1_000)
        up()
    }

    @Test
    fun `with 98 cards, the smallest phone and the largest text, every stack takes a tap where it lies`() {
        val crowded = tables.maxBy { screen -> screen.table!!.hand.stacks.sumOf { it.badge?.toInt() ?: 0 } }
        val table = crowded.table!!
        assertTrue(table.hand.stacks.sumOf { it.badge?.toInt() ?: 0 } + table.tray.cards.size >= 98)
        for (glass in listOf(Glass(320, 568, text = 2f), Glass(568, 320, text = 2f))) {
            easel(glass) {
                show(crowded)
                for (id in table.hand.stacks.map { it.id } + "bull" + "play") {
                    val bounds = node(id)!!.boundsInRoot
                    assertTrue("$id is $bounds", bounds.minDimension >= 48)
                    touch { click(bounds.center) }
                }
                val picks = table.hand.stacks.map { it.action!! }
                assertEquals(picks + listOfNotNull(table.bull.action, table.play.action), sent)
            }
        }
    }

    @Test
    fun `picked cards look the same whatever they are, until they are held`() = easel {
        val other = picked.changed { copy(tray = tray.copy(cards = tray.cards.map { it.copy(face = otherFace) })) }
        show(other)
        val faceDown = look()
        show(picked)
        assertTrue(faceDown == look())

        val card = picked.table!!.tray.cards[0]
        hold(card.id)
        assertFalse(faceDown == look())
        letGo()
        assertTrue(faceDown == look())
        assertEquals("A peek puts no card back.", emptyList<Action>(), sent)
        tap(card.id)
        assertEquals(listOf(card.action), sent)
    }

    @Test
    fun `a hidden hand shows nothing until it is held`() = easel {
        val hidden = picked.changed { copy(hand = hand.copy(hidden = true)) }
        val other = hidden.changed {
            copy(hand = hand.copy(stacks = hand.stacks.map { it.copy(top = otherFace, badge = "8", marked = true) }))
        }
        show(other)
        val faceDown = look()
        show(hidden)
        assertTrue(faceDown == look())
        hold(hidden.table!!.hand.stacks.first { it.action != null }.id)
        assertFalse(faceDown == look())
        letGo()
        assertTrue(faceDown == look() && sent.isEmpty())
    }

    @Test
    fun `a button that had no action at touch-down, or that the finger slid off, does nothing`() = easel {
        show(picked.changed { copy(play = play.copy(action = null)) })
        hold("play")
        update(picked)
        letGo()
        hold("play")
        touch { moveBy(Offset(0f, -200f)) }
        letGo()
        assertEquals(emptyList<Action>(), sent)
        tap("play")
        assertEquals(listOf(picked.table!!.play.action), sent)
    }

    @Test
    fun `a keyboard presses the focused button`() = easel {
        show(picked)
        ui.onNodeWithTag("play").performSemanticsAction(SemanticsActions.RequestFocus).performKeyInput {
            pressKey(Key.Enter)
        }
        assertEquals(listOf(picked.table!!.play.action), sent)
    }

    @Test
    fun `a prompt takes the table out of reach of fingers and screen readers`() = easel {
        show(picked)
        val play = reach("play")!!
        update(picked.copy(prompt = samples().firstNotNullOf { it.screen.prompt }))
        touch { click(play) }
        assertTrue(sent.isEmpty() && node("play") == null)
    }

    @Test
    fun `cards fly without taking taps, and not at all under reduced motion`() {
        for (reduced in listOf(false, true)) {
            easel(reducedMotion = reduced) {
                show(picked)
                val resting = look()
                test.mainClock.autoAdvance = false
                cues.tryEmit(listOf(Cue.Sweep(picked.table!!.seats[0].id, 8u, 400u, 30u)))
                repeat(18) {
                    test.mainClock.advanceTimeByFrame()
                    test.waitForIdle()
                }
                assertEquals(reduced, resting == look())
                tap("play")
                assertEquals(1, sent.size)
                test.mainClock.autoAdvance = true
                test.waitForIdle()
                assertTrue(resting == look())
            }
        }
    }

    @Test
    fun `the deal flies, though its cues come before the table is drawn`() {
        val looks = listOf(emptyList(), listOf(Cue.Sweep(picked.table!!.seats[0].id, 8u, 400u, 30u))).map { deal ->
            var look = emptyList<Int>()
            easel(reducedMotion = false) {
                show(samples().first { it.screen.page is Page.Lobby }.screen)
                test.mainClock.autoAdvance = false
                cues.tryEmit(deal)
                update(picked)
                repeat(18) {
                    test.mainClock.advanceTimeByFrame()
                    test.waitForIdle()
                }
                look = look()
            }
            look
        }
        assertTrue(looks[0] != looks[1])
    }

    @Test
    fun `a screen that has come to rest animates nothing`() = easel(reducedMotion = false) {
        test.mainClock.autoAdvance = false
        val still = samples().filter { it.name in setOf("home", "lobby", "your-turn", "reveal", "result", "shown-lie") }
        assertEquals(6, still.size)
        fun isMovingAfter(millis: Long): Boolean {
            test.mainClock.advanceTimeBy(millis)
            test.waitForIdle()
            return Recomposer.runningRecomposers.value.any { it.hasPendingWork }
        }
        for (sample in still) {
            show(sample.screen)
            assertEquals(sample.name, listOf(true, false), listOf(40L, 6_000L).map(::isMovingAfter))
        }
    }

    @Test
    fun `a tap anywhere ends a shown lie`() = easel {
        val screen = samples().first { it.name == "shown-lie" }.screen
        show(screen)
        touch { click(Offset(4f, 4f)) }
        assertEquals(listOf((screen.page as Page.ShownLie).lie.goOn!!.action), sent)
    }

    @Test
    fun `a watcher has neither Bull nor Play`() = easel {
        show(samples().first { it.name == "watching" }.screen)
        assertTrue(node("bull") == null && node("play") == null)
    }

    @Test
    fun `the same announcement twice is spoken twice`() = easel {
        show(picked)
        val said = List(2) {
            cues.tryEmit(listOf(Cue.Announce("Bo nudges you.")))
            node("announcement")!!.spoken
        }
        assertTrue("$said", said[0] != said[1] && said.all { it.trim() == "Bo nudges you." })
    }
}
