package app.deckhand.walk

import app.deckhand.Glass
import app.deckhand.Seated
import app.deckhand.Target
import app.deckhand.core.Action
import app.deckhand.core.DealSize
import app.deckhand.core.Page
import app.deckhand.core.RuleSet
import app.deckhand.core.Screen
import app.deckhand.core.StageKind
import app.deckhand.isCovered
import app.deckhand.seated
import app.deckhand.spoken
import app.deckhand.table
import app.deckhand.testing.Terminal
import app.deckhand.topLayer
import kotlin.random.Random
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.TimeSource

private const val MOST_STEPS = 400

/** For this many steps the player dawdles and the others call. After that, everyone hurries to the result. */
private const val IDLE_STEPS = 60

/** Short, but not zero, which would turn off the tap guard. */
private const val TIME_TO_CALL_MS = 50u

/** A little longer than the core guards a new button. */
private val Guard = 500.milliseconds

private val Languages = listOf("en", "de", "es", "fr", "ar-XB")
private val Names = listOf("Ann", "Bo", "Maximiliane", "欧阳娜娜", "Oma Hildegard", "Zoë", "Jean-Baptiste", "Al", "Wu")

/** What would end the walk, slow it, or take the cards from its player. */
private val Action.isOffThePath: Boolean
    get() = this::class.simpleName in setOf(
        "Confirm", "Leave", "PutAway", "HandOver", "BackToLobby", "StartTable", "Practice", "Learn", "FreePlay",
        "PlayRival", "OpenJoin", "Deal", "DealWithBots", "AddBot", "StandIn", "PlayForMe", "SitOut", "SetTimeToCall",
        "SetRules", "MoveSeat", "Lock", "NewCode",
    )

private fun Random.glass(): Glass {
    val short = if (nextInt(6) == 0) nextInt(480, 900) else nextInt(320, 440)
    val long = nextInt(maxOf(568, short + 100), maxOf(960, short + 380))
    val text = listOf(1f, 1f, 1f, 1.15f, 1.3f, 1.5f, 1.8f, 2f).random(this)
    return if (nextInt(4) == 0) Glass(long, short, text) else Glass(short, long, text)
}

/** Goes from home through a lobby and a game to its result, and gives the faults that were seen on the way. */
fun walk(seed: Long): List<String> {
    val random = Random(seed)
    val faults = mutableListOf<String>()
    seated(Glass(1280, 1280), configured = {
        copy(
            languages = listOf(Languages.random(random)),
            rules = RuleSet.entries[seed.mod(RuleSet.entries.size)],
            deal = DealSize.entries[seed.mod(DealSize.entries.size)],
            holdMs = TIME_TO_CALL_MS,
            seed = seed.toULong(),
        )
    }) { faults += Walk(this, random, Inspector(this, seed)).faults() }
    return faults
}

private class Walk(private val app: Seated, private val random: Random, private val inspector: Inspector) {
    private val others = mutableListOf<Terminal>()
    private var steps = 0
    private var told: String? = null
    private var toldAt = TimeSource.Monotonic.markNow()

    fun faults(): List<String> {
        app.glass = random.glass()
        dawdle(steps = 8)
        app.tap("start")
        val code = app.await("a code") { (app.screen.page as? Page.Lobby)?.lobby?.invitation?.code }
        for (name in Names.shuffled(random).take(listOf(2, 3, 3, 4, 5, 7, 9).random(random))) {
            others += app.terminal(name, "join", code).apply { await("a seat") { it.phase == "lobby" } }
        }
        app.awaitScreen("everyone") { (it.page as Page.Lobby).lobby.seats.size > others.size }
        dawdle(steps = 10)
        app.tap("deal")
        app.awaitTable("the deal") { true }
        while (nextStep().page !is Page.Outcome) {
            check(steps < MOST_STEPS) { "The game was still going after $MOST_STEPS steps." }
            move()
        }
        others.forEach { it.send("gloat") }
        dawdle(steps = 8)
        return inspector.faults
    }

    /** Inspects each screen until the table waits for someone and no button is guarded, so that speed decides little. */
    private fun nextStep(): Screen {
        app.await("a settled screen") {
            inspector.inspect("step $steps")
            val stage = app.screen.table?.stage
            if (stage?.spoken != told) toldAt = TimeSource.Monotonic.markNow()
            told = stage?.spoken
            val isSettled =
                offered().any { it.id != "bull" } && stage?.kind != StageKind.REVEAL && toldAt.elapsedNow() > Guard
            Unit.takeIf { isSettled }
        }
        steps++
        if (random.nextInt(3) == 0) app.glass = random.glass()
        inspector.inspect("step $steps")
        return app.screen
    }

    private fun offered() = app.screen.topLayer().filter { it.action?.isOffThePath == false }

    private fun dawdle(steps: Int) {
        repeat(steps) {
            nextStep()
            offered().randomOrNull(random)?.let(inspector::press)
        }
        while (nextStep().isCovered) goBack()
    }

    private fun goBack() {
        val before = app.screen
        app.back!!()
        app.awaitScreen("the way back") { it != before }
    }

    private fun move() {
        val isIdle = steps < IDLE_STEPS
        val offered = offered()
        val mine = movesOfMine(offered)
        when {
            app.screen.isCovered && random.nextBoolean() -> inspector.press(offered.random(random))
            isIdle && random.nextInt(3) == 0 -> inspector.press(offered.random(random))
            mine != null -> inspector.press(mine)
            app.screen.isCovered -> goBack()
            else -> moveOfAnother(mayCall = isIdle)
        }
    }

    /** The next tap of a player who gets on with the game, and who likes to pick a card ahead. */
    private fun movesOfMine(offered: List<Target>): Target? {
        val table = app.screen.table ?: return null
        fun any(prefix: String) = offered.filter { it.id.startsWith(prefix) }.randomOrNull(random)
        val first = any("stack-").takeIf { table.tray.cards.isEmpty() }
        if (table.stage.kind != StageKind.YOUR_TURN) return first ?: any("pass")
        val another = any("stack-").takeIf { random.nextBoolean() }
        return first ?: another ?: any("play") ?: any("claim")
    }

    private fun moveOfAnother(mayCall: Boolean) {
        val before = app.screen
        val mover = app.await("someone to move") {
            others.find { "play" in it.view.can || "pass" in it.view.can }
                ?: return@await if (app.screen != before) others[0] else null
        }
        if (app.screen != before) return
        val view = mover.view
        val skips = "skip" in view.can && random.nextInt(4) == 0
        mover.send(
            when {
                mayCall && "bull" in view.can && random.nextInt(6) == 0 -> "bull ${view.claim}"
                "pass" in view.can -> "pass ${view.claim}"
                skips -> "skip"
                else -> "play " + view.hand.take(if (mayCall) random.nextInt(1, 5) else 4).joinToString(" ")
            },
        )
        app.awaitScreen("the move") { it != before }
        others.forEach { other -> other.await("the move") { it.moment != view.moment } }
    }
}
