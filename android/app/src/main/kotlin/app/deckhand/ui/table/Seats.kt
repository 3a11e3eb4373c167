package app.deckhand.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.deckhand.core.SeatChip
import app.deckhand.core.SeatPlan
import app.deckhand.core.SeatStyle
import app.deckhand.core.TablePlan
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.landing
import app.deckhand.ui.kit.tappableIf

private val CountShape = RoundedCornerShape(40)

/** Everyone but the player, whose creature is beside the hand. */
@Composable
internal fun Seats(seats: List<SeatChip>, plan: TablePlan) {
    seats.filterNot { it.you }.zip(plan.seats) { seat, place ->
        key(seat.id) { Seat(seat, place, isNamed = plan.seatStyle != SeatStyle.STRIP) }
    }
}

@Composable
private fun Seat(seat: SeatChip, place: SeatPlan, isNamed: Boolean) {
    val area = place.area
    Placing(Modifier.at(area).tappableIf("seat-${seat.id}", seat.spoken, seat.action.takeIf { isNamed })) {
        Creature(seat.avatar, Modifier.at(place.creature, area).alpha(if (seat.away) 0.7f else 1f), lit = seat.onTurn)
        val count = place.count
        if (count != null) {
            Box(Modifier.at(count, area), Alignment.Center) { Count(seat) }
        } else if (isNamed) {
            Canvas(Modifier.at(place.creature, area)) { drawFan(seat.fan.toInt()) }
        }
        Box(Modifier.at(place.plate, area), Alignment.Center) { Plate(seat, isNamed, isCounted = count == null) }
        seat.tag?.takeIf { isNamed }?.let { tag ->
            // On the creature's chest, unless the count is there.
            val side = if (count == null) Alignment.BottomCenter else Alignment.TopCenter
            Box(Modifier.at(area.copy(height = area.height - place.plate.height), area), side) {
                val low = Modifier.entering(tag).heightIn(max = maxOf(place.creature.height.planned * 0.36f, 13.dp))
                FitLabel(tag, Type(11f), low.background(Palette.plate, CircleShape).padding(horizontal = 3.dp))
            }
        }
    }
}

/** Small backs, held at the creature's lower right. */
private fun DrawScope.drawFan(cards: Int) {
    val card = Size(size.width * 0.22f, size.width * 0.31f)
    val grip = Offset(size.width * 0.8f, size.height * 0.98f)
    val corner = CornerRadius(card.width * 0.2f)
    val topLeft = grip - Offset(card.width / 2, card.height * 1.15f)
    repeat(cards) { place ->
        rotate(20 + (place - cards / 2f) * 15, grip) {
            drawRoundRect(Palette.back, topLeft, card, corner)
            drawRoundRect(Palette.paper, topLeft, card, corner, Stroke(card.width * 0.09f))
        }
    }
}

@Composable
private fun Plate(seat: SeatChip, isNamed: Boolean, isCounted: Boolean) {
    val (fill, ink) = if (seat.onTurn) Palette.gold to Palette.black else Palette.plate to Palette.ink
    val ground = Modifier.fillMaxHeight().background(fill, CircleShape).padding(1.5.dp)
    Row(ground, verticalAlignment = Alignment.CenterVertically) {
        val name = Modifier.weight(1f, fill = false).padding(start = 4.dp, end = 3.dp)
        if (isNamed) FitLabel(seat.shortName, Type(13f, FontWeight.Bold, ink), name)
        if (isCounted) Count(seat)
    }
}

@Composable
private fun Count(seat: SeatChip) {
    val (fill, ink) = if (seat.low) Palette.bull to Color.White else Palette.paper to Palette.black
    val ground = Modifier.landing(seat.cards, scale = 1.4f).widthIn(min = 17.dp).background(fill, CountShape)
    Box(ground.padding(horizontal = 2.5.dp), Alignment.Center) {
        FitLabel(seat.cards, Type(13f, FontWeight.Black, ink))
    }
}
