package app.deckhand.ui.kit

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.vector.PathParser
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp

/** Icons and suits are drawn on a square grid of this many units. */
private const val GRID = 24f
private const val EYE = "M2 12Q12 0.5 22 12Q12 23.5 2 12ZM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0"

private fun outline(data: String): Path = PathParser().parsePathString(data).toPath()

internal enum class Glyph(data: String, val mirrors: Boolean = false) {
    Menu("M4 6.5H20M4 12H20M4 17.5H20"),
    Help("M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M9.3 9.6a2.75 2.75 0 1 1 4.1 2.4Q12 12.7 12 13.8M12 17v0.1"),
    Back("M14.5 5L7.5 12L14.5 19", mirrors = true),
    Onward("M9.5 5L16.5 12L9.5 19", mirrors = true),
    Close("M6 6L18 18M18 6L6 18"),
    Tick("M4.5 12.5L10 18L19.5 6.5"),
    Show(EYE),
    Hide("${EYE}M4.5 20L19.5 4"),
    Erase("M8.5 5H21.5V19H8.5L2 12ZM11.5 9L17.5 15M17.5 9L11.5 15"),
    ;

    val path: Path by lazy { outline(data) }
}

@Composable
internal fun Icon(glyph: Glyph, color: Color = Palette.dim, size: Dp = withText(24.dp, 30.dp)) {
    Canvas(Modifier.size(size)) {
        val flip = if (glyph.mirrors && layoutDirection == LayoutDirection.Rtl) -1f else 1f
        scale(flip, 1f) { drawGlyph(glyph, color, Offset.Zero, this.size.width) }
    }
}

internal fun DrawScope.drawGlyph(glyph: Glyph, color: Color, topLeft: Offset, side: Float, weight: Float = 1.9f) {
    withTransform({
        translate(topLeft.x, topLeft.y)
        scale(side / GRID, side / GRID, Offset.Zero)
    }) { drawPath(glyph.path, color, style = Stroke(weight, cap = StrokeCap.Round, join = StrokeJoin.Round)) }
}

// Drawn, because some phones' fonts turn these four characters into emoji.
internal val Suits: Map<String, Path> by lazy {
    mapOf(
        "♠" to "M12 1C9 5.5 2 9 2 14C2 19 8 20.5 11 16.5Q10.7 20.5 8 23H16Q13.3 20.5 13 16.5" +
            "C16 20.5 22 19 22 14C22 9 15 5.5 12 1Z",
        "♥" to "M12 22.5C9 17.5 1.5 13.5 1.5 7.7C1.5 1.5 10 0.5 12 6.5" +
            "C14 0.5 22.5 1.5 22.5 7.7C22.5 13.5 15 17.5 12 22.5Z",
        "♦" to "M12 0.5Q16 7 21 12Q16 17 12 23.5Q8 17 3 12Q8 7 12 0.5Z",
        "♣" to "M8.7 10A5 5 0 1 1 15.3 10A5 5 0 1 1 13 16.5Q13.3 20.5 16 23H8" +
            "Q10.7 20.5 11 16.5A5 5 0 1 1 8.7 10Z",
    ).mapValues { outline(it.value) }
}

internal fun DrawScope.drawSuit(suit: Path, color: Color, centre: Offset, side: Float) {
    withTransform({
        translate(centre.x - side / 2, centre.y - side / 2)
        scale(side / GRID, side / GRID, Offset.Zero)
    }) { drawPath(suit, color) }
}
