package app.deckhand.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import app.deckhand.core.Hand
import app.deckhand.core.RankStack
import app.deckhand.core.TablePlan
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.PlayingCard
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.cardCorner
import app.deckhand.ui.kit.drawSlot
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.onHold
import app.deckhand.ui.kit.sending
import app.deckhand.ui.kit.tappable
import app.deckhand.ui.kit.withText

@Composable
internal fun HandView(hand: Hand, plan: TablePlan) {
    var held by remember { mutableStateOf(false) }
    val card = DpSize(plan.stackCardWidth.planned, plan.stackCardHeight.planned)
    val faceUp = held || !hand.hidden
    hand.stacks.zip(plan.stacks) { stack, area ->
        key(stack.id) {
            val onTap = sending(stack.action)
            val taps = Modifier.at(area).onHold { held = it }
                .tappable(stack.id, stack.spoken, onTap, enabled = onTap != null, holdIsNoTap = hand.hidden)
            Box(taps, Alignment.Center) { Stack(stack, card, faceUp) }
        }
    }
}

@Composable
private fun Stack(stack: RankStack, size: DpSize, faceUp: Boolean) {
    val (card, width) = Modifier.size(size) to size.width
    val face = stack.top ?: return Canvas(card) { drawSlot() }
    Box(card.entering(rise = 10.dp)) {
        val under = Modifier.fillMaxSize().drawBehind { if (faceUp) drawUnder(stack) }
        PlayingCard(face.takeIf { faceUp }, under, flipMillis = 140)
        // On a small card the badge would hide the rank, so it leans into the gap beside it.
        val corner = Modifier.align(Alignment.TopEnd).offset((46.dp - width).coerceIn(3.dp, 9.dp), (-5).dp)
        if (faceUp) stack.badge?.let { Badge(it, width, corner) }
    }
}

private fun DrawScope.drawUnder(stack: RankStack) {
    val step = size.height * 0.04f
    val many = stack.badge != null
    if (stack.marked) {
        val rim = 3.dp.toPx()
        val ring = Size(size.width + 2 * rim, size.height + 2 * rim + if (many) 2 * step else 0f)
        drawRoundRect(Palette.gold, Offset(-rim, -rim), ring, cardCorner(ring * 1.25f))
    }
    if (many) {
        drawRoundRect(Palette.paperShade, Offset(0f, 2 * step), size, cardCorner(size))
        drawRoundRect(Palette.paperEdge, Offset(0f, step), size, cardCorner(size))
    }
}

@Composable
private fun Badge(text: String, cardWidth: Dp, modifier: Modifier) {
    val side = withText(17.dp, maxOf(18.dp, cardWidth * 0.36f))
    val disc = modifier.sizeIn(minWidth = side).height(side).background(Palette.black, CircleShape)
    Box(disc.border(1.dp, Palette.line, CircleShape), Alignment.Center) { FitLabel(text, Type(11f, FontWeight.Bold)) }
}
