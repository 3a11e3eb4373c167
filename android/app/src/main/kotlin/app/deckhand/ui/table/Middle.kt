package app.deckhand.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.BiasAbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.deckhand.core.PilePlan
import app.deckhand.core.StageKind
import app.deckhand.core.TablePage
import app.deckhand.core.TablePlan
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.RankCard
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.SpeechBubble
import app.deckhand.ui.kit.Stamp
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.drawCardBack
import app.deckhand.ui.kit.drawSlot
import app.deckhand.ui.kit.landing
import app.deckhand.ui.kit.styled
import app.deckhand.ui.kit.tappedAnywhere

/** The pile, and with it the open claim or the rank that is due. The stage says both to a screen reader. */
@Composable
internal fun Middle(table: TablePage, plan: TablePlan, flights: List<Flight>) {
    val middle = plan.middle
    middle.pile?.let { Pile(table, it, flights) }

    val (due, rank) = middle.due to table.dueRank
    if (due != null && rank != null) {
        val isOwn = table.stage.kind == StageKind.YOUR_TURN
        RankCard(rank, Modifier.at(due).landing(rank, scale = 1.3f), ringed = isOwn)
    }

    val (room, bubble) = middle.bubble to table.bubble
    val speaker = table.seats.find { it.speaking }
    if (room != null && bubble != null) {
        val towards = (plan.placesOf(table)[speaker?.id] ?: plan.ownRow.area).pixels().center - room.pixels().center
        val side = BiasAbsoluteAlignment((towards.x / room.pixels().width).coerceIn(-1f, 1f), 0f)
        Box(Modifier.at(room).testTag("bubble"), side) {
            val popping = Modifier.landing(speaker?.id to bubble, scale = 0.4f)
            SpeechBubble(bubble, middle.bubbleCardWidth.planned, towards, popping)
        }
    }
}

/** The line at the top opens the story too, so to a screen reader this need not be a button. */
@Composable
private fun Pile(table: TablePage, pile: PilePlan, flights: List<Flight>) {
    Placing(Modifier.at(pile.area).testTag("pile").tappedAnywhere(table.story.action)) {
        Canvas(Modifier.at(pile.card, pile.area).testTag("heap").graphicsLayer()) {
            if (table.heap.isEmpty()) drawSlot()
            for (card in table.heap.dropLast(flights.sumOf { it.stillToLand })) {
                withTransform({
                    translate(card.x * size.width / 100, card.y * size.width / 100)
                    rotate(card.turn.toFloat())
                }) { drawCardBack(size, buried = !card.claimed) }
            }
        }
        Box(Modifier.at(pile.label, pile.area), Alignment.Center) {
            val count = table.pile.styled(SpanStyle(fontWeight = FontWeight.Bold))
            FitLabel(count, Type(13f), Modifier.background(Palette.plate, Rounded).padding(Gap, 1.dp), lines = 2)
        }
        table.stage.stamp?.let { word ->
            val band = maxOf(pile.card.height * 0.44, minOf(pile.area.height * 0.6, 34.0))
            val across = pile.area.copy(y = pile.card.y + (pile.card.height - band) / 2, height = band)
            Stamp(word, table.stage.mood, Modifier.at(across, pile.area))
        }
    }
}
