package app.deckhand

import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.Line
import app.deckhand.core.Page
import app.deckhand.core.Screen

/** Something that a finger may tap. It is [guarded] for the moment in which the core withholds its action. */
class Target(val id: String, val action: Action?, val guarded: Boolean = false, val chosen: Boolean = false)

/** By id, the action of everything in the top layer that has one: what the screen must let a finger do. */
fun Screen.targets(): Map<String, Action> = topLayer().mapNotNull { it.action?.let(it.id::to) }.toMap()

fun Screen.topLayer(): List<Target> {
    val covering = prompt?.controls
        ?: sheet?.run { passages.flatMap { it.controls } + footer + listOfNotNull(dismiss, invitation?.enlarge) }
    return covering?.let(::ofControls) ?: when (val page = page) {
        is Page.Home -> page.home.run { ofControls(main + minor + menu) }

        is Page.Join -> page.join.run { ofControls(keys + nearby + back + rules + help) }

        is Page.Lobby -> page.lobby.run {
            ofControls(controls + leave + rules + menu + addBot + help + invitation?.enlarge) +
                ofLines(seats + options)
        }

        is Page.Playing -> page.table.run {
            ofControls(stage.controls + claims + story + hideHand + menu + tray.empty + skip + pass + bull + play) +
                seats.map { Target("seat-${it.id}", it.action) } +
                tray.cards.map { Target(it.id, it.action) } +
                hand.stacks.map { Target(it.id, it.action) }
        }

        is Page.Outcome -> page.result.run { ofControls(controls + leave + rules + menu + boasts.map { it.show }) }
    }
}

private fun ofControls(controls: List<Control?>) = controls.filterNotNull().map {
    Target(it.id, it.action, guarded = it.enabled && !it.busy && it.action == null, it.chosen == true)
}

private fun ofLines(lines: List<Line>) = lines.map { Target(it.id, it.action) }
