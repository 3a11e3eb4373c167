package app.deckhand.ui.kit

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import app.deckhand.core.Art
import app.deckhand.core.Avatar
import app.deckhand.core.Drawing
import app.deckhand.core.DrawnShape
import app.deckhand.core.PathStep
import app.deckhand.ffi.drawing

private class Painted(shape: DrawnShape) {
    val fill: Color? = shape.fill?.let { Color(it.toInt()) }
    val ink: Color? = shape.stroke?.let { Color(it.toInt()) }
    val pen: Stroke = roundPen(shape.strokeWidth)
    val path: Path = Path().apply {
        for (step in shape.path) {
            when (step) {
                is PathStep.MoveTo -> moveTo(step.x, step.y)
                is PathStep.LineTo -> lineTo(step.x, step.y)
                is PathStep.CurveTo -> cubicTo(step.x1, step.y1, step.x2, step.y2, step.x, step.y)
                PathStep.Close -> close()
            }
        }
    }
}

private class Figure(drawing: Drawing) {
    val size: Size = Size(drawing.width, drawing.height)
    val shapes: List<Painted> = drawing.shapes.map(::Painted)
}

private val Figures = mutableMapOf<Art, Figure>()

private val Art.figure: Figure get() = Figures.getOrPut(this) { Figure(drawing(this)) }

private fun roundPen(width: Float) = Stroke(width, cap = StrokeCap.Round, join = StrokeJoin.Round)

/** The box that the core draws [art] in, in its own units. */
internal fun sizeOf(art: Art): Size = art.figure.size

private fun DrawScope.eachShape(art: Art, topLeft: Offset, width: Float, draw: DrawScope.(Painted) -> Unit) {
    val figure = art.figure
    withTransform({
        translate(topLeft.x, topLeft.y)
        scale(width / figure.size.width, width / figure.size.width, Offset.Zero)
    }) { figure.shapes.forEach { draw(it) } }
}

internal fun DrawScope.drawArt(art: Art, topLeft: Offset, width: Float) {
    eachShape(art, topLeft, width) { shape ->
        shape.fill?.let { drawPath(shape.path, it) }
        shape.ink?.let { drawPath(shape.path, it, style = shape.pen) }
    }
}

/** A player's creature, in a square. It gives a start when its face changes, and is edged with gold while [lit]. */
@Composable
internal fun Creature(avatar: Avatar, modifier: Modifier, lit: Boolean = false) {
    val light by animated(if (lit) 1f else 0f, millis = 200)
    Canvas(modifier.landing(avatar.art, scale = 1.12f)) {
        val side = size.minDimension
        val corner = Offset((size.width - side) / 2, size.height - side)
        if (light > 0) drawHalo(avatar.art, corner, side, light)
        drawArt(avatar.art, corner, side)
        if (avatar.crowned) drawArt(Art.Crown, corner + Offset(side * 0.3f, -side * 0.14f), side * 0.4f)
    }
}

private fun DrawScope.drawHalo(art: Art, corner: Offset, side: Float, light: Float) {
    val middle = corner + Offset(side / 2, side * 0.55f)
    val glow = listOf(Palette.gold, Palette.gold.copy(alpha = 0f))
    drawCircle(Brush.radialGradient(glow, middle, side * 0.72f), side * 0.72f, middle, light)
    eachShape(art, corner, side) { drawPath(it.path, Palette.gold, style = roundPen(it.pen.width + 6 * light)) }
}
