@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.foundation.layout.only
import androidx.compose.ui.graphics.toPixelMap
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.assertIsFocused
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performSemanticsAction
import app.deckhand.core.Action
import app.deckhand.core.Cue
import app.deckhand.core.Page
import app.deckhand.core.Sound
import app.deckhand.core.StageKind
import app.deckhand.testing.Terminal
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test

/** What goes wrong between thumbs and lag. Ann hosts, Bo follows her, and Cy, with the app, follows Bo. */
class GameNightTest {
    private class Game(val app: Seated, val ann: Terminal, val bo: Terminal) {
        val pile get() = ann.view.pile!!

        fun play(player: Terminal, choose: (List<String>) -> List<String> = { it.take(1) }) {
            val before = pile
            player.send("play " + choose(player.await("its turn") { "play" in it.can }.hand).joinToString(" "))
            seen(before)
        }

        fun pick(rank: String? = null) = with(app) {
            val picked = screen.table!!.tray.cards.size
            tap(rank?.let { "stack-$it" } ?: await("a stack") { offers().find { it.startsWith("stack-") } })
            awaitTable("the pick") { it.tray.cards.size == picked + 1 }
        }

        fun playInApp(rank: String? = null) {
            val before = pile
            pick(rank)
            app.tap("play")
            seen(before)
        }

        /** Waits until all three have seen a play. */
        private fun seen(pileBefore: Int) {
            val view = ann.await("the play") { it.pile!! > pileBefore }
            bo.await("the play") { it.pile == view.pile }
            app.awaitTable("the play") { table -> Regex("\\d+").find(table.pile.toString())?.value == "${view.pile}" }
        }

        fun untilAnnsTurn() {
            if (ann.view.turn == 1) play(bo)
            if (ann.view.turn == 2) playInApp()
        }
    }

    private fun game(glass: Glass = Glass.small, test: Game.() -> Unit) = seated(glass) {
        val (ann, bo) = annAndBo()
        joinAndDeal(ann)
        Game(this, ann, bo).apply { untilAnnsTurn() }.test()
    }

    private fun Seated.tapTwice(id: String) {
        awaitOffer(id)
        val place = reach(id)!!
        repeat(2) { touch { click(place) } }
    }

    @Test
    fun `hunches end the time to call, and a queued play goes when it ends`() =
        seated(configured = { copy(holdMs = 3_600_000u) }) {
            val (ann, bo) = host()
            tap("deal")
            fun pickOne() = tap(await("a stack") { offers().find { it.startsWith("stack-") } })
            fun trust(vararg others: Terminal) = others.forEach { other ->
                other.send("hunch ${other.await("a claim") { "hunch" in it.can }.claim} true")
            }
            fun playOne(player: Terminal) = player.send("play " + player.await("its turn") { "play" in it.can }.hand[0])

            val first = ann.await("the deal") { it.phase == "playing" }.turn!!
            if (first == 0) {
                pickOne()
                tap("play")
                trust(ann, bo)
            }
            if (first <= 1) {
                playOne(ann)
                tap("hunch-fishy")
                awaitTable("the hunch") { it.stage.hunches.lastOrNull()?.chosen == true }
                trust(bo)
            }
            playOne(bo)
            val pile = ann.await("Bo's play") { it.turn == 0 }.pile!!
            awaitTable("Bo's claim") { table -> table.seats.any { it.speaking && "Bo" in it.name } }
            pickOne()
            tap("play")
            awaitTable("the queued play") { it.play.chosen == true }
            assertEquals(pile, ann.view.pile)
            trust(ann)
            ann.await("Cy's play") { it.pile == pile + 1 }
        }

    @Test
    fun `a touch that began before the next play does not call it`() = game {
        play(ann)
        app.awaitOffer("bull")
        val onAnn = app.screen.table!!.bull.action
        val bull = app.reach("bull")!!
        app.touch { down(bull) }
        play(bo)
        app.awaitTable("Bull on Bo") { it.bull.action != null && it.bull.action != onAnn }
        val before = pile
        app.touch { up() }

        assertEquals(onAnn, app.sent.last())
        val refusal = app.awaitScreen("the refusal") {
            it.banner?.text?.contains("too late", ignoreCase = true) == true
        }
        assertNull(refusal.table!!.faceOff)
        assertTrue(!ann.view.revealed && pile == before)
    }

    @Test
    fun `under lag, Join and Play tapped twice happen once, and show at once that they were taken`() = seated {
        val (ann, bo) = annAndBo()
        clipboard = ann.view.link!!
        tap("join")
        ann.frozen {
            tapTwice("paste")
            awaitScreen("a sign of joining") { (it.page as Page.Join).join.busy }
            Thread.sleep(2_000)
        }
        awaitScreen("the lobby") { it.page is Page.Lobby }
        ann.send("start")
        assertEquals(listOf("Ann", "Bo", "Cy"), ann.await("the deal") { it.phase == "playing" }.names)
        awaitTable("a hand") { true }

        with(Game(this, ann, bo)) {
            untilAnnsTurn()
            play(ann)
            play(bo)
            pick()
            val before = pile
            awaitOffer("play")
            ann.frozen {
                tapTwice("play")
                awaitTable("a sign of playing") { it.play.busy }
                Thread.sleep(2_000)
            }
            ann.await("the play") { it.turn == 0 }
            play(ann)
            assertEquals(before + 2, pile)
        }
    }

    @Test
    fun `Start, Deal and Play again tapped twice happen once`() = seated {
        fun deals() = cues.count { it == Cue.Hear(Sound.DEAL) }
        tapTwice("start")
        val guests = seatGuests()
        tapTwice("deal")
        awaitTable("the deal") { true }
        guests.forEach { it.send("auto on") }
        playUntil("rematch")
        assertEquals(1, deals())

        tapTwice("rematch")
        // The answer to a later tap shows that the core has seen both.
        tap("hide-hand")
        awaitTable("the hidden hand") { it.hand.hidden }
        assertEquals(4, sent.count { it is Action.Deal })
        assertEquals(2, deals())
    }

    @Test
    fun `selection and focus stay while another player rejoins, and a claim is one sentence`() = game {
        val stacks = app.offers().filter { it.startsWith("stack-") }
        for (stack in stacks.take(2)) app.ui.onNodeWithTag(stack).performSemanticsAction(SemanticsActions.OnClick)
        val tray = app.awaitTable("two picks") { it.tray.cards.size == 2 }.tray.cards
        app.ui.onNodeWithTag(stacks[2]).performSemanticsAction(SemanticsActions.RequestFocus)
        // A screen reader loses its place when a node is replaced.
        fun identities() = (stacks + tray.map { it.id } + "bull" + "play" + "stage").map { app.node(it)!!.id }
        val before = identities()

        bo.close()
        app.awaitTable("Bo's absence") { table -> table.seats.any { it.away } }
        app.terminal("Bo", "resume")
        assertEquals(tray, app.awaitTable("Bo's return") { table -> table.seats.none { it.away } }.tray.cards)
        assertEquals(before, identities())
        app.ui.onNodeWithTag(stacks[2]).assertIsFocused()

        ann.send("play " + ann.view.hand.take(3).joinToString(" "))
        val said = app.await("the claim") { app.node("announcement")?.spoken?.takeIf { "three" in it } }
        assertTrue(said, Regex("[^.\\n]*Ann[^.\\n]* claims [^.\\n]*three[^.\\n]*\\.?").matches(said.trim()))
    }

    @Test
    fun `a lie looks, sounds and feels as the truth does, to its teller and to the others`() = game(Glass.large) {
        val impressions = mutableMapOf<Pair<String, Boolean>, Any>()
        fun note(who: String, honest: Boolean, play: () -> Unit) {
            app.cues.clear()
            play()
            val stage = app.screen.table!!.stage
            val card = app.node("heap")!!.boundsInRoot.run { deflate(width / 3) }
            val picture = app.picture().toPixelMap()
            val cards = (card.left.toInt()..card.right.toInt()).map { picture[it, card.center.y.toInt()] }
            val cues = app.cues.map { if (it is Cue.Announce) "announcement" else it }
            val faces = app.screen.table!!.seats.map { it.avatar }
            impressions[who to honest] = listOf(cues, stage.kind, stage.mood, stage.stamp, faces, cards.hashCode())
        }
        repeat(10) {
            val hers = ann.view.hand.partition { it.dropLast(1) == ann.view.rank }
            val honest = hers.first.isNotEmpty() && ("Ann" to true) !in impressions
            note("Ann", honest) { play(ann) { (if (honest) hers.first else hers.second).take(1) } }
            play(bo)
            val mine = app.screen.table!!.hand.stacks.map { it.top!!.rank }
            val truthful = ann.view.rank in mine && ("Cy" to true) !in impressions
            note("Cy", truthful) { playInApp(mine.first { (it == ann.view.rank) == truthful }) }
            if (impressions.size == 4) {
                for (who in listOf("Ann", "Cy")) assertEquals(impressions[who to true], impressions[who to false])
                return@game
            }
        }
        throw AssertionError("Ten rounds gave only ${impressions.keys}.")
    }

    @Test
    fun `a thumb on its way to Bull or Play lands on nothing new when a reveal or last call begins`() = game {
        val places = listOf("bull", "play").map { app.reach(it)!! }
        play(ann)
        val call = app.awaitTable("Bull") { it.bull.action != null }.bull.action
        app.touch { down(places[0]) }
        bo.send("bull ${ann.view.claim}")
        bo.await("the reveal") { it.revealed }
        ann.await("the reveal") { it.revealed }
        play(bo)
        app.touch { up() }
        assertEquals("It means the play that was called already.", call, app.sent.last())
        playInApp()

        while (ann.view.hand.size > 4) {
            play(ann) { it.take(4) }
            play(bo)
            playInApp()
        }
        app.touch { down(places[1]) }
        play(ann) { it }
        app.awaitOffer("pass")
        app.sent.clear()
        app.touch { up() }
        app.touch { click(places[1]) }
        assertEquals(emptyList<Action>(), app.sent)
        assertEquals(StageKind.LAST_CALL, app.screen.table!!.stage.kind)
        assertEquals(places, listOf("bull", "play").map { app.reach(it) })
        assertFalse(2 in ann.view.passed)
        assertNull(ann.view.winner)
    }
}
