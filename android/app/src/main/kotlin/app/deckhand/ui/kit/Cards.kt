package app.deckhand.ui.kit

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.TileMode
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Art
import app.deckhand.core.CardFace
import app.deckhand.core.ShownCard

/** A card's height, in widths. */
internal const val CARD_SHAPE = 1.4f

internal fun cardCorner(size: Size): CornerRadius = CornerRadius(size.width * 0.14f)

/** Only a card of this width has room for a [ShownCard.court] figure. */
private val LargeCard = 60.dp

/**
 * A card that fills [modifier], face down without a [face], and turns over when it gains one. It turns
 * back at once, so that a peek ends with the touch.
 */
@Composable
internal fun PlayingCard(face: CardFace?, modifier: Modifier, court: Art? = null, flipMillis: Int = 260) {
    val turned by animated(if (face == null) 0f else 1f, if (face == null) 0 else flipMillis)
    val printer = rememberRankPrinter()
    Canvas(
        modifier.graphicsLayer {
            rotationY = if (face == null) 0f else 180 * (if (turned < 0.5f) turned else turned - 1)
            cameraDistance = 12 * density
        },
    ) {
        val figure = court.takeIf { size.width >= LargeCard.toPx() }
        if (face == null || turned < 0.5f) drawCardBack(size) else drawCardFace(face, figure, printer)
    }
}

/** A card that all can see. A wrong one gets a ring and a cross, so that it is not told by colour alone. */
@Composable
internal fun ShownCardView(card: ShownCard, modifier: Modifier) {
    val wrong by animated(if (card.wrong) 1f else 0f, millis = 200)
    val marked = modifier.drawWithContent {
        drawContent()
        if (wrong > 0) drawWrong(wrong)
    }
    Box(marked) { PlayingCard(card.face, Modifier.fillMaxSize(), card.court) }
}

@Composable
internal fun CardRow(cards: List<ShownCard>, width: Dp, modifier: Modifier = Modifier) {
    LeftToRight {
        Row(modifier, Arrangement.spacedBy(width * 0.1f)) {
            for (card in cards) key(card.id) { ShownCardView(card, Modifier.size(width, width * CARD_SHAPE)) }
        }
    }
}

/** A rank with no suit: one that is due, or that is only claimed and so is [dashed]. */
@Composable
internal fun RankCard(rank: String, modifier: Modifier, dashed: Boolean = false, ringed: Boolean = false) {
    val printer = rememberRankPrinter()
    Canvas(modifier) {
        if (ringed) drawRing(Palette.gold)
        if (dashed) drawSlot(Palette.black) else drawPaper(size)
        printer.print(this, rank, Palette.black, center, size.width * 0.66f)
    }
}

private class RankPrinter(private val measurer: TextMeasurer, private val style: TextStyle) {
    fun print(scope: DrawScope, rank: String, color: Color, centre: Offset, height: Float) = with(scope) {
        val laid = measurer.measure(rank, style.copy(fontSize = height.toSp()))
        drawText(laid, color, centre - Offset(laid.size.width / 2f, laid.size.height / 2f))
    }
}

@Composable
private fun rememberRankPrinter(): RankPrinter {
    val (measurer, style) = rememberTextMeasurer() to Type.headline.copy(tracking = -0.04f).style()
    return remember(measurer, style) { RankPrinter(measurer, style) }
}

private fun DrawScope.drawRing(color: Color, alpha: Float = 1f) {
    val out = (size.width * 0.035f).coerceAtLeast(1.dp.toPx())
    val ring = Size(size.width + 2 * out, size.height + 2 * out)
    drawRoundRect(color, Offset(-out, -out), ring, cardCorner(ring * 1.15f), Stroke(1.6f * out), alpha)
}

private fun DrawScope.drawWrong(alpha: Float) {
    drawRing(Palette.bull, alpha)
    val radius = maxOf(size.width * 0.14f, 6.dp.toPx())
    val corner = Offset(size.width - radius / 2, radius / 3)
    drawCircle(Palette.bull, radius, corner, alpha)
    for (arm in listOf(Offset(1f, 1f), Offset(1f, -1f)).map { it * radius * 0.36f }) {
        drawLine(Color.White, corner - arm, corner + arm, radius / 4, StrokeCap.Round, alpha = alpha)
    }
}

private fun DrawScope.drawPaper(card: Size) {
    val edge = 0.75.dp.toPx()
    val shade = Size(card.width + 2 * edge, card.height + 3 * edge)
    drawRoundRect(Color.Black, Offset(-edge, -edge), shade, cardCorner(shade), alpha = 0.22f)
    drawRoundRect(Palette.paper, size = card, cornerRadius = cardCorner(card))
}

internal fun DrawScope.drawCardBack(card: Size, buried: Boolean = false) {
    drawPaper(card)
    val rim = card.width * 0.05f
    val stripes = Brush.linearGradient(
        0.46f to Palette.back,
        0.54f to Palette.backStripe,
        0.92f to Palette.backStripe,
        1f to Palette.back,
        start = Offset(card.width * 0.1f, 0f),
        end = Offset(0f, card.width * 0.1f),
        tileMode = TileMode.Repeated,
    )
    val inner = Size(card.width - 2 * rim, card.height - 2 * rim)
    drawRoundRect(stripes, Offset(rim, rim), inner, CornerRadius(card.width * 0.1f))
    if (buried) {
        drawRoundRect(Color.Black, size = card, cornerRadius = cardCorner(card), alpha = 0.4f)
    } else {
        drawArt(Art.Anchor, Offset(card.width * 0.29f, card.height / 2 - card.width * 0.21f), card.width * 0.42f)
    }
}

private fun DrawScope.drawCardFace(face: CardFace, court: Art?, printer: RankPrinter) {
    drawPaper(size)
    val color = if (face.red) Palette.red else Palette.black
    val suit = Suits.getValue(face.suit)
    val unit = minOf(size.width, size.height / 1.25f)
    if (court == null) {
        printer.print(this, face.rank, color, Offset(center.x, center.y - unit * 0.21f), unit * 0.56f)
        drawSuit(suit, color, Offset(center.x, center.y + unit * 0.3f), unit * 0.36f)
    } else {
        drawArt(court, Offset(unit * 0.17f, size.height - unit * 1.02f), unit * 0.8f)
        printer.print(this, face.rank, color, Offset(unit * 0.18f, unit * 0.2f), unit * 0.29f)
        drawSuit(suit, color, Offset(unit * 0.18f, unit * 0.44f), unit * 0.17f)
    }
}

/** The outline of an empty place. */
internal fun DrawScope.drawSlot(color: Color = Palette.ink.copy(alpha = 0.35f)) {
    val width = 1.5.dp.toPx()
    val line = Stroke(width, pathEffect = PathEffect.dashPathEffect(floatArrayOf(3.5f * width, 2.5f * width)))
    val inner = Size(size.width - width, size.height - width)
    drawRoundRect(color, Offset(width / 2, width / 2), inner, cardCorner(size), line)
}
