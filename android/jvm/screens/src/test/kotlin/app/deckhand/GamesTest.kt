@file:OptIn(ExperimentalTestApi::class)

package app.deckhand

import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performTextReplacement
import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.Cue
import app.deckhand.core.Errand
import app.deckhand.core.Mood
import app.deckhand.core.Page
import app.deckhand.core.PlatformEvent
import app.deckhand.core.Sound
import app.deckhand.core.StageKind
import app.deckhand.testing.Terminal
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import java.nio.file.Files

/** An honest player beats the first rival about two times in three. */
private const val MOST_TRIES = 20

/** Whole games, by touch, against `deckhand` processes. */
class GamesTest {
    private fun Seated.finishWith(others: List<Terminal>) {
        others.forEach { it.send("auto on") }
        assertTrue("play" in playUntil("leave"))
        val headline = (screen.page as Page.Outcome).result.headline
        for (other in others) {
            val view = other.await("the result") { it.phase == "over" }
            val winner = view.names[view.winner!!]
            assertTrue("$winner won, but the app says $headline", (if (winner == "Cy") "You" else winner) in headline)
        }
    }

    /** Every card of the due rank, or else any one. Calls every last call. */
    private fun Seated.playHonestly() = await("the result") {
        val table = screen.table ?: return@await screen.page as? Page.Outcome
        val stacks = table.hand.stacks.filter { it.action != null }
        val stack = stacks.find { it.marked } ?: stacks.firstOrNull()?.takeIf { table.tray.cards.isEmpty() }
        val next = if (table.stage.kind ==
            StageKind.YOUR_TURN
        ) {
            stack?.id ?: "play"
        } else {
            "bull".takeIf { table.pass != null }
        }
        if (next != null && next in offers()) reach(next)?.let { touch { click(it) } }
        null
    }

    private fun Seated.hand() = screen.table!!.hand.stacks.map { it.top to it.badge }

    @Test
    fun `the app hosts a game for two terminals, and a rematch`() = seated {
        val guests = host()
        tap("deal")
        awaitTable("the deal") { true }
        finishWith(guests)
        tap("rematch")
        val view = guests[0].await("a new deal") { it.phase != "over" }
        assertEquals(52, view.cards.sumOf { it!! } + view.pile!!)
    }

    @Test
    fun `an Evening is three games, and ends on a podium with an award for each person`() = seated {
        val guests = host()
        tap("way-evening")
        awaitScreen("the choice") { (it.page as Page.Lobby).lobby.ways.last().chosen == true }
        tap("deal")
        val results = List(3) { game ->
            if (game > 0) tap("rematch")
            awaitScreen("the deal") { _ -> cues.count { it == Cue.Hear(Sound.DEAL) } > game }
            for (guest in guests) {
                guest.await("the deal") { it.phase == "playing" }
                guest.send("auto on")
            }
            playUntil("rematch")
            guests.forEach { guest -> guest.await("the result") { it.phase == "over" } }
            (screen.page as Page.Outcome).result
        }
        assertEquals(listOf(0, 0, 3), results.map { it.podium.size })
        val podium = results.last().podium
        assertEquals(podium.map { it.spoken }, nodes().filter { it.tag == "podium" }.map { it.spoken })
        assertEquals(3, results.last().awards.count { node(it.id)?.spoken == it.spoken })
    }

    @Test
    fun `the app joins by its keypad and plays a game, in landscape`() = seated(Glass(568, 320)) {
        val others = annAndBo()
        joinAndDeal(others[0])
        finishWith(others)
    }

    @Test
    fun `a newcomer types a name and plays a practice game, with the largest text`() =
        seated(Glass.small.copy(text = 2f), configured = { copy(name = null) }) {
            ui.onNodeWithTag("name").performTextReplacement("Cy")
            awaitScreen("the name") { (it.page as Page.Home).home.name.value == "Cy" }
            for (id in listOf("menu", "practice", "free-play", "deal")) tap(id)
            assertTrue("play" in playUntil("rematch"))
        }

    @Test
    fun `a game of each set of rules and each deal is finished by touch`() {
        val deals = mapOf("quick" to 7u, "all" to 13u)
        for (rules in listOf("standard", "neighbours", "rounds")) {
            for ((deal, cards) in deals) {
                seated {
                    for (id in listOf("menu", "practice", "free-play", "rules-$rules", "deal-$deal", "deal")) tap(id)
                    assertEquals(cards, awaitTable("the deal") { true }.hand.stacks.sumOf { it.badge?.toUInt() ?: 1u })
                    val tapped = playUntil("rematch")
                    assertTrue(screen.page is Page.Outcome)
                    if (rules != "rounds") assertFalse("skip" in tapped)
                    if (rules == "standard") assertFalse(tapped.any { it.startsWith("claim") })
                }
            }
        }
    }

    /** Nobody calls or skips, so whatever the deal, Cy comes to follow Bo's play. */
    private fun Seated.followBo(rules: String): Terminal {
        val (ann, bo) = annAndBo(rules)
        joinAndDeal(ann)
        if (ann.view.turn == 2) {
            // More than three ranks are offered on a sheet.
            if (ann.view.ranks.size > 3) tap("claim")
            if (ann.view.ranks.size > 1) tap("claim-A")
            tap(await("a stack") { offers().find { it.startsWith("stack-") } })
            tap("play")
            ann.await("Cy's play") { it.turn == 0 }
        }
        for (player in listOf(ann, bo).drop(ann.view.turn!!)) {
            player.send("play " + player.await("its turn") { "play" in it.can }.hand.first())
        }
        ann.await("Cy's turn") { it.turn == 2 }
        awaitTable("the turn") { it.stage.kind == StageKind.YOUR_TURN }
        return ann
    }

    @Test
    fun `in rounds, a player who follows can skip`() = seated {
        val ann = followBo("rounds")
        val pile = ann.view.pile
        tap("skip")
        assertEquals(pile, ann.await("the skip") { it.turn == 0 }.pile)
    }

    @Test
    fun `with neighbours, a player who follows chooses the rank to claim`() = seated {
        val ann = followBo("neighbours")
        val rank = ann.view.ranks.first { it != ann.view.rank }
        tap("claim-$rank")
        tap(await("a stack") { offers().find { it.startsWith("stack-") } })
        tap("play")
        assertEquals(rank, ann.await("the play") { it.turn == 0 }.claimedRank)
    }

    @Test
    fun `a rung that is beaten opens the next after a restart`() {
        val directory = Files.createTempDirectory("deckhand").toFile()
        seated(directory = directory) {
            tap("play-now")
            val won = (1..MOST_TRIES).any {
                playHonestly()
                val again = await("the next game") { offers().find { it == "play-rival" || it == "rematch" } }
                if (again == "rematch") tap(again)
                if (again == "rematch") awaitTable("a new deal") { true }
                again == "play-rival"
            }
            assertTrue(won)
        }
        seated(directory = directory) {
            tap("practice")
            tap("play-rival")
            awaitTable("the second rival") { table -> table.seats.any { "Shelly" in it.name } }
        }
        directory.deleteRecursively()
    }

    private fun Seated.dealOn(day: Int, check: (Control) -> Unit = {}): List<String> {
        store.report(PlatformEvent.Clock(1_798_804_800L + day * 86_400L, 0))
        tap("menu")
        tap("practice")
        check(await("today's deal") { (screen.page as? Page.Alone)?.alone?.daily })
        tap("daily")
        return awaitTable("the deal") { true }.hand.stacks.map { it.spoken }
    }

    @Test
    fun `a day's deal that is won leaves a streak and a new deal for the next day`() {
        val directory = Files.createTempDirectory("deckhand").toFile()
        var hand = emptyList<String>()
        val day = (0..MOST_TRIES).first { day ->
            var isWon = false
            seated(directory = directory) {
                hand = dealOn(day)
                playHonestly()
                isWon = (screen.page as Page.Outcome).result.mood == Mood.WON
                tap("replay")
                assertTrue(await("the first play") { reach("play-1")?.let { node("play-1") } }.spoken.contains(" of "))
            }
            isWon
        }
        seated(directory = directory) {
            assertNotEquals(hand, dealOn(day + 1) { assertTrue(it.spoken, "· ${day + 1} day" in it.spoken) })
        }
        directory.deleteRecursively()
    }

    @Test
    fun `a tap on the pile opens the story`() = seated(Glass.large) {
        val (ann) = annAndBo()
        joinAndDeal(ann)
        touch { click(node("pile")!!.boundsInRoot.center) }
        assertEquals(screen.table!!.story.action, sent.last())
        awaitScreen("the story") { it.sheet != null }
    }

    @Test
    fun `the guided game is finished by tapping what it offers`() = seated {
        tap("learn")
        awaitTable("the coach") { it.coach != null }
        assertTrue(node("coach") != null)
        val tapped = playUntil("leave", fillTray = true)
        assertTrue("$tapped", tapped.count { it == "play" } >= 2 && "bull" in tapped)
        assertTrue(screen.page is Page.Outcome)
    }

    @Test
    fun `a pasted link joins, and Back asks before it leaves`() = seated {
        val (ann) = annAndBo()
        assertNull("At home Back is the system's.", back)
        clipboard = ann.view.link!!
        tap("join")
        tap("paste")
        ann.await("Cy") { it.names.size == 3 }
        ann.send("start")
        awaitOffer("hide-hand")
        back!!()
        tap("dismiss")
        awaitOffer("hide-hand")
        back!!()
        tap("confirm")
        awaitOffer("start")
    }

    @Test
    fun `a host finds the help for a room with no Wi-Fi, and its way to the settings`() = seated {
        tap("start")
        tap("no-wifi")
        tap("hotspot-settings")
        assertEquals(Action.Run(Errand.OPEN_HOTSPOT_SETTINGS), sent.last())
    }

    @Test
    fun `a host with a low battery hands the table over and keeps its hand`() = seated {
        val (ann, bo) = host()
        tap("deal")
        awaitTable("a hand") { it.hand.stacks.isNotEmpty() }
        val before = hand()
        val oldHost = ann.await("the deal") { it.phase == "playing" }.host
        store.report(PlatformEvent.Battery(percent = 5u, pluggedIn = false))
        awaitScreen("the offer of a handover") { it.prompt?.id == "battery" }
        tap("confirm")
        tapAction("someone to hand over to") { it is Action.HandOver }
        val newHost = ann.await("a new host") {
            it.phase == "playing" && it.host != oldHost && false !in it.present
        }.host
        bo.await("the same host") { it.phase == "playing" && it.host == newHost }
        awaitTable("the same hand") { hand() == before && offers().any { it.startsWith("stack-") } }
        finishWith(listOf(ann, bo))
    }

    @Test
    fun `when the host dies the app continues the game, with the hand it had`() = seated {
        val (ann, bo) = annAndBo()
        joinAndDeal(ann)
        val before = hand()
        val bosHand = bo.await("the deal") { it.phase == "playing" }.hand
        ann.close()
        tap("take-over")
        bo.await("the offer") { "follow" in it.can }
        bo.send("follow")
        val view = bo.await("the game") { it.phase == "playing" }
        assertEquals("Cy" to bosHand, view.names[view.host!!] to view.hand)
        awaitOffer("stack-" + before[0].first!!.rank)
        assertEquals(before, hand())
    }
}
