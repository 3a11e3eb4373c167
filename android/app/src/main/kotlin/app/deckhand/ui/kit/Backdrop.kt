package app.deckhand.ui.kit

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.clipRect
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.layout.onGloballyPositioned
import androidx.compose.ui.layout.positionInRoot
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.toSize
import app.deckhand.core.Art
import kotlin.math.ceil

private const val RAYS = 18

/** The share of the group's height that stands in the water. */
private const val WADING = 1 / 8f

/** What lies behind a page, from edge to edge of the window. */
internal sealed interface Scenery {
    data object Sea : Scenery

    data class Rays(val color: Color) : Scenery
}

/** Where in the window the page's main figure is: rays spread from it, and the waves lap at its foot. */
internal class Limelight {
    var bounds: Rect? by mutableStateOf(null)
}

internal val LocalLimelight: ProvidableCompositionLocal<Limelight> = staticCompositionLocalOf { Limelight() }

@Composable
internal fun Modifier.inLimelight(): Modifier {
    val limelight = LocalLimelight.current
    return onGloballyPositioned { limelight.bounds = Rect(it.positionInRoot(), it.size.toSize()) }
}

/** [content] on its [scenery]. */
@Composable
internal fun Backdrop(scenery: Scenery?, content: @Composable () -> Unit) {
    val limelight = remember { Limelight() }
    Canvas(Modifier.fillMaxSize().entering(scenery is Scenery.Rays, millis = 240)) {
        val figure = limelight.bounds ?: return@Canvas
        when (scenery) {
            Scenery.Sea -> drawSea(figure)
            is Scenery.Rays -> drawRays(scenery.color, figure.center)
            null -> Unit
        }
    }
    CompositionLocalProvider(LocalLimelight provides limelight, content = content)
}

private fun DrawScope.drawSea(group: Rect) {
    val scale = group.height / sizeOf(Art.Group).height
    val tile = sizeOf(Art.Waves) * scale
    if (tile.width < 1) return
    val horizon = group.bottom - group.height * WADING
    val sky = Brush.verticalGradient(listOf(Palette.sea, Palette.sky), endY = maxOf(horizon, 1f))
    drawRect(sky, size = Size(size.width, horizon + tile.height / 2))
    // Whole pixels, so that no seam shows between two tiles.
    val step = ceil(tile.width)
    repeat(ceil(size.width / step).toInt()) {
        clipRect(left = it * step, right = (it + 1) * step) { drawArt(Art.Waves, Offset(it * step, horizon), step) }
    }
}

private fun DrawScope.drawRays(color: Color, middle: Offset) {
    val reach = size.maxDimension * 0.55f
    fun fading(from: Color) = Brush.radialGradient(0.22f to from, 1f to Palette.sea, center = middle, radius = reach)
    drawRect(fading(lerp(color, Color.Black, 0.16f)))
    val rays = Path()
    repeat(RAYS) {
        rays.moveTo(middle.x, middle.y)
        rays.arcTo(Rect(middle, reach), it * 360f / RAYS, 180f / RAYS, forceMoveTo = false)
    }
    drawPath(rays, fading(color))
    // The top bar's dim words need a dark ground.
    val bar = Size(size.width, 150.dp.toPx())
    drawRect(Brush.verticalGradient(listOf(Palette.sea, Palette.sea.copy(alpha = 0f)), endY = bar.height), size = bar)
}
