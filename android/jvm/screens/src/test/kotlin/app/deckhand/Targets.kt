package app.deckhand

import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.Line
import app.deckhand.core.Page
import app.deckhand.core.Screen

/** Something that a finger may tap. It has no [action] while it is disabled, or while the core guards it. */
class Target(val id: String, val action: Action?, val chosen: Boolean = false)

/** By id, the action of everything in the top layer that has one: what the screen must let a finger do. */
fun Screen.targets(): Map<String, Action> = topLayer().mapNotNull { it.action?.let(it.id::to) }.toMap()

val Screen.isCovered: Boolean get() = sheet != null || prompt != null

fun Screen.topLayer(): List<Target> {
    val covering = prompt?.controls?.let(::ofControls) ?: sheet?.run {
        ofControls(passages.flatMap { it.controls } + footer + dismiss + invitation?.enlarge) +
            ofLines(passages.flatMap { it.lines })
    }
    return covering?.plus(ofControls(listOf(bull))) ?: when (val page = page) {
        is Page.Home -> page.home.run { ofControls(main + minor + menu) }

        is Page.Alone -> page.alone.run {
            ofControls(crew.map { it.control } + controls + daily + share + back + rules + menu) +
                ofLines(listOfNotNull(record))
        }

        is Page.Join -> page.join.run { ofControls(keys + nearby + back + rules + help) }

        is Page.Lobby -> page.lobby.run {
            ofControls(controls + offers + ways + leave + rules + menu + addBot + help + invitation?.enlarge) +
                ofLines(seats + settings)
        }

        is Page.Playing -> page.table.run {
            val onStage = stage.controls + stage.hunches + claims + skip
            ofControls(onStage + story + hideHand + menu + tray.empty + pass + bull + play) +
                seats.filter { faceOff == null }.map { Target("seat-${it.id}", it.action) } +
                tray.cards.map { Target(it.id, it.action) } +
                hand.stacks.map { Target(it.id, it.action) }
        }

        is Page.Outcome -> page.result.run {
            ofControls(controls + leave + rules + menu + ownLie?.show) + ofLines(awards)
        }

        is Page.ShownLie -> ofControls(listOf(page.lie.goOn))
    }
}

private fun ofControls(controls: List<Control?>) =
    controls.filterNotNull().map { Target(it.id, it.action, it.chosen == true) }

private fun ofLines(lines: List<Line>) = lines.map { Target(it.id, it.action) }
