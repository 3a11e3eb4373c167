package app.deckhand.ui.table

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.deckhand.core.Control
import app.deckhand.core.OwnRowPlan
import app.deckhand.core.TablePage
import app.deckhand.core.TablePlan
import app.deckhand.ui.kit.Button
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Glyph
import app.deckhand.ui.kit.Icon
import app.deckhand.ui.kit.IconButton
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.styled
import app.deckhand.ui.kit.tappable

/** Draws each part of the table where the core's plan puts it. */
@Composable
internal fun TableView(table: TablePage, floor: Floor, flights: List<Flight>, insets: WindowInsets) {
    val plan = floor.plan
    val askedTextScale = LocalDensity.current.fontScale
    OnFloor(floor, insets) {
        val (faceOff, scene) = table.faceOff to plan.faceOff
        if (faceOff != null && scene != null) {
            FaceOffView(faceOff, table.stage, scene)
        } else {
            Cloth(plan.cloth, table.stage)
            Middle(table, plan, flights)
            Seats(table.seats, plan)
        }
        TopLine(table, plan)
        StageView(table, plan.stage, askedTextScale)
        OwnRow(table, plan.ownRow)
        TrayView(table.tray, plan.tray)
        HandView(table.hand, plan)
        BullButton(table.bull, plan)
        plan.play?.let { Button(table.play, Modifier.at(it)) }
        Flights(flights, table, plan)
    }
}

@Composable
internal fun BullButton(bull: Control, plan: TablePlan) {
    plan.bull?.let { Button(bull, Modifier.at(it), Type.title.copy(weight = FontWeight.Black)) }
}

@Composable
private fun TopLine(table: TablePage, plan: TablePlan) {
    val story = table.story
    Row(Modifier.at(plan.story).tappable(story).padding(start = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        val line = Modifier.weight(1f, fill = false).entering(story.label)
        FitLabel(story.label, Type.note, line, lines = 3, align = TextAlign.Start)
        Icon(Glyph.Onward, size = 14.dp)
    }
    val (hideHand, place) = table.hideHand to plan.hideHand
    if (hideHand != null && place != null) {
        IconButton(hideHand, if (table.hand.hidden) Glyph.Show else Glyph.Hide, Modifier.at(place))
    }
    IconButton(table.menu, Glyph.Menu, Modifier.at(plan.menu))
}

@Composable
private fun OwnRow(table: TablePage, row: OwnRowPlan) {
    val (own, place) = table.seats.find { it.you } to row.creature
    if (own != null && place != null) Creature(own.avatar, Modifier.at(place), lit = own.onTurn)
    row.caption?.let { area ->
        val caption = Modifier.at(area).semantics(mergeDescendants = true) {}.padding(horizontal = 4.dp)
        Row(caption, Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
            val label = table.tray.label
            FitLabel(label ?: table.hand.title, Type.note, Modifier.weight(1f), lines = 3, align = TextAlign.Start)
            table.hand.nextRanks?.takeIf { label == null }?.let {
                FitLabel(it.styled(), Type.note, Modifier.widthIn(max = area.width.planned * 0.55f), lines = 2)
            }
        }
    }
    val (pass, passPlace) = table.pass to row.pass
    if (pass != null && passPlace != null) Button(pass, Modifier.at(passPlace).entering())
}
