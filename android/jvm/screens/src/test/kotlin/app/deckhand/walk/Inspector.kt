package app.deckhand.walk

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.test.click
import app.deckhand.AndroidDirectory
import app.deckhand.Glass
import app.deckhand.Seated
import app.deckhand.Target
import app.deckhand.core.Action
import app.deckhand.core.Screen
import app.deckhand.isCovered
import app.deckhand.save
import app.deckhand.table
import app.deckhand.tag
import app.deckhand.targetFaults
import app.deckhand.targets
import app.deckhand.textFaults
import app.deckhand.wholeInView

/** How long a tap may go unanswered. Only a fault waits this long. */
private const val ANSWER_MILLIS = 10_000

/** Each tap on these moves one more card, so two taps are meant to do more than one. */
private val Action.counts: Boolean get() = this is Action.Pick || this is Action.Unpick

/** Judges the screens of a walk. It keeps each kind of fault once, with a picture in build/walk. */
class Inspector(private val app: Seated, private val seed: Long) {
    private val found = mutableMapOf<String, String>()
    private var inspected: Pair<Screen, Glass>? = null
    private var hit = emptyMap<String, Rect>()
    private var moment = ""

    val faults: List<String> get() = found.map { (fault, where) -> "$fault: $where" }

    private fun note(fault: String) {
        found.getOrPut(fault.replace(Regex("(stack|picked|claim|seat)-[\\w-]+"), "$1")) {
            val file = AndroidDirectory.resolve("build/walk/$seed-${found.size + 1}.png")
            app.picture().save(file)
            "$moment, ${app.glass}, ${app.screen.language}, ${file.name}"
        }
    }

    fun inspect(moment: String) {
        val screen = app.screen
        if (inspected == screen to app.glass) return
        inspected = screen to app.glass
        this.moment = moment
        inspectTargets(screen)
        inspectBull(screen)
        (app.textFaults(screen) + app.targetFaults()).forEach(::note)
    }

    /** At the table nothing may need scrolling to. Elsewhere, [press] scrolls to what it taps. */
    private fun inspectTargets(screen: Screen) {
        val isTable = screen.table != null && !screen.isCovered
        val targets = screen.targets()
        val inSight = app.nodes().filter { it.tag in targets && it.wholeInView }.associate { it.tag to it.boundsInRoot }
        if (isTable) (targets.keys - inSight.keys).forEach { note("$it is out of sight") }
        for ((id, bounds) in inSight) {
            val isAsBefore = hit[id] == bounds && inSight.none { it.key != id && it.value.contains(bounds.center) }
            if (isAsBefore) continue
            val sent = app.rehearseTap(bounds.center)
            if (sent != targets[id]) note("A tap on $id sends ${sent?.javaClass?.simpleName}")
        }
        hit = inSight
    }

    private fun inspectBull(screen: Screen) {
        val call = (screen.bull ?: screen.table?.bull)?.action ?: return
        val bull = app.node("bull")?.takeIf { it.wholeInView }
        if (bull == null || app.rehearseTap(bull.boundsInRoot.center) != call) {
            note("A live Bull! is covered by ${screen.prompt?.id ?: screen.sheet?.id}")
        }
    }

    /** Taps, and sees what a second tap would do on the screen that answers the first. */
    fun press(target: Target) {
        val action = target.action!!
        val place = app.reach(target.id) ?: return note("${target.id} cannot be reached")
        val (before, cues) = app.screen to app.cues.size
        val sent = app.rehearseTap(place)
        if (sent == action) app.touch { click(place) } else app.store.send(action)
        if (sent != action) note("A tap on ${target.id} sends ${sent?.javaClass?.simpleName}")

        val deadline = System.currentTimeMillis() + if (target.chosen) 0 else ANSWER_MILLIS
        val isAnswered = app.await("an answer") {
            (app.screen != before || app.cues.size > cues).takeIf { it || System.currentTimeMillis() > deadline }
        }
        if (!isAnswered && !target.chosen) note("${target.id} neither acts nor says why not")
        val second = app.rehearseTap(place)
        if (isAnswered && !action.counts && second != null && second != action) {
            note("A double tap on ${target.id} also sends ${second.javaClass.simpleName}")
        }
    }
}
