package app.deckhand.ui.kit

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Bubble
import app.deckhand.core.Picture

private val Corner = 14.dp
private val TailLength = 11.dp

/** A claim as cards in a speech bubble. Its tail points at [speaker], which is measured from the bubble's middle. */
@Composable
internal fun SpeechBubble(bubble: Bubble, cardWidth: Dp, speaker: Offset, modifier: Modifier = Modifier) {
    Row(modifier.drawBehind { drawBubble(speaker) }.padding(Gap, 6.dp), Arrangement.spacedBy(4.dp)) {
        repeat(bubble.count.toInt()) {
            RankCard(bubble.rank, Modifier.size(cardWidth, cardWidth * CARD_SHAPE), dashed = true)
        }
    }
}

private fun DrawScope.drawBubble(speaker: Offset) {
    val corner = minOf(Corner.toPx(), size.minDimension / 2)
    val body = Rect(Offset.Zero, size)
    drawRoundRect(Color.Black, Offset(0f, 3.dp.toPx()), size, CornerRadius(corner), alpha = 0.25f)
    drawRoundRect(Palette.paper, cornerRadius = CornerRadius(corner))

    val target = body.center + speaker
    val inner = body.deflate(corner)
    val root = Offset(target.x.coerceIn(inner.left, inner.right), target.y.coerceIn(inner.top, inner.bottom))
    val along = (target - root) / maxOf((target - root).getDistance(), 1f)
    val across = Offset(-along.y, along.x) * corner
    val tip = root + along * (corner + TailLength.toPx())
    val tail = Path().apply {
        moveTo(root.x + across.x, root.y + across.y)
        lineTo(tip.x, tip.y)
        lineTo(root.x - across.x, root.y - across.y)
    }
    drawPath(tail, Palette.paper)
}

/** A small scene that shows what a passage says. */
@Composable
internal fun PictureView(picture: Picture) {
    val scene = Modifier.fillMaxWidth().spokenAs("picture", picture.spoken).background(Palette.cloth, Rounded)
    LeftToRight {
        BoxWithConstraints(scene.padding(Margin), Alignment.Center) {
            val cards = picture.cards.size + (picture.bubble?.count?.toInt() ?: 0)
            val width = minOf((maxWidth - 110.dp) / maxOf(cards, 1) - 4.dp, 44.dp)
            Row(horizontalArrangement = Arrangement.spacedBy(Margin), verticalAlignment = Alignment.CenterVertically) {
                picture.avatar?.let { Creature(it, Modifier.size(64.dp)) }
                picture.bubble?.let { SpeechBubble(it, width * 0.8f, speaker = Offset(-10_000f, 0f)) }
                if (picture.cards.isNotEmpty()) CardRow(picture.cards, width)
            }
        }
    }
}
