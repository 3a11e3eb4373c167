package app.deckhand.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.unit.dp
import app.deckhand.core.ClothPlan
import app.deckhand.core.Stage
import app.deckhand.core.StageKind
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.animated
import app.deckhand.ui.kit.glow
import app.deckhand.ui.kit.progressSince

/** The cloth, in the colour of the moment, within a rail that turns gold on the player's own turn. */
@Composable
internal fun Cloth(cloth: ClothPlan, stage: Stage) {
    val tint by progressSince(stage.mood, millis = 350)
    val turn by animated(if (stage.kind == StageKind.YOUR_TURN) 1f else 0f, millis = 200)
    val (top, bottom, rail) = listOf(cloth.topRadius.planned, cloth.bottomRadius.planned, cloth.rail.planned)
    Canvas(Modifier.at(cloth.area).graphicsLayer()) {
        fun outline(inset: Float) = Path().apply {
            val (head, foot) = listOf(top, bottom).map { CornerRadius(maxOf(it.toPx() - inset, 0f)) }
            addRoundRect(RoundRect(Rect(Offset.Zero, size).deflate(inset), head, head, foot, foot))
        }
        drawPath(outline(0f), Palette.railEdge)
        drawPath(outline(rail.toPx() * 0.2f), lerp(Palette.rail, Palette.gold, turn))

        val felt = outline(rail.toPx())
        val middle = Offset(center.x, size.height * 0.4f)
        fun lit(color: Color) = Brush.radialGradient(listOf(color, Palette.cloth), middle, size.maxDimension * 0.55f)
        drawPath(felt, lit(Palette.clothLit))
        stage.mood?.let { drawPath(felt, lit(it.glow), tint) }
        // The rail's shadow, in steps that are too fine to see.
        val step = 2.dp.toPx()
        for (ring in 0..5) {
            val shade = 0.2f * (1 - ring / 6f) * (1 - ring / 6f)
            drawPath(outline(rail.toPx() + step * (ring + 0.5f)), Color.Black, shade, Stroke(step))
        }
    }
}
