package app.deckhand.ui.kit

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.gestures.ScrollableState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.BlendMode
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.CompositingStrategy
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.layout.layoutId
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp

private data class Elastic(val least: Dp, val most: Dp)

private object Springy

/** In an [ElasticColumn], takes what height the others leave. */
internal fun Modifier.elastic(least: Dp, most: Dp = 10_000.dp): Modifier = layoutId(Elastic(least, most))

/** In an [ElasticColumn], takes a share of the height that is over. With none, the column is centred. */
@Composable
internal fun Spring() {
    Spacer(Modifier.layoutId(Springy))
}

/** A centred column that fills its place, by shrinking its one [elastic] child and then by scrolling. */
@Composable
internal fun ElasticColumn(
    modifier: Modifier = Modifier,
    gap: Dp = Gap,
    scroll: ScrollState = rememberScrollState(),
    content: @Composable () -> Unit,
) {
    BoxWithConstraints(modifier.fillMaxWidth()) {
        val room = constraints.maxHeight
        Layout(content, Modifier.fadingEdges(scroll).verticalScroll(scroll)) { children, outer ->
            val width = outer.maxWidth
            val space = gap.roundToPx()
            val fixed = children.map {
                val stretches = it.layoutId is Elastic || it.layoutId == Springy
                if (stretches) null else it.measure(Constraints(maxWidth = width))
            }
            val spare = room - fixed.filterNotNull().sumOf { it.height + space }
            val placed = children.mapIndexed { index, child ->
                val elastic = child.layoutId as? Elastic ?: return@mapIndexed fixed[index]
                val height = spare.coerceIn(elastic.least.roundToPx(), elastic.most.roundToPx())
                child.measure(Constraints(0, width, height, height))
            }
            val used = placed.filterNotNull().sumOf { it.height + space } - space
            val over = maxOf(room - used, 0)
            val springs = children.count { it.layoutId == Springy }
            layout(width, used + over) {
                var y = if (springs == 0) over / 2 else 0
                placed.forEachIndexed { index, child ->
                    child?.place((width - child.width) / 2, y)
                    if (child != null) y += child.height + space
                    if (children[index].layoutId == Springy) y += over / springs
                }
            }
        }
    }
}

/** Two children at the two ends of a line, or one above the other when they do not fit. */
@Composable
internal fun Spread(modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier.fillMaxWidth()) { children, outer ->
        val width = outer.maxWidth
        val parts = children.map { it.measure(Constraints(maxWidth = width)) }
        val inLine = parts.sumOf { it.width } + Gap.roundToPx() <= width
        val height = if (inLine) parts.maxOf { it.height } else parts.sumOf { it.height }
        layout(width, height) {
            var y = 0
            parts.forEachIndexed { index, part ->
                val x = if (inLine && index > 0) width - part.width else 0
                part.placeRelative(x, if (inLine) (height - part.height) / 2 else y)
                y += part.height
            }
        }
    }
}

/** A label above its caption. Where both do not fit, the caption may have a little over half of the height. */
@Composable
internal fun Captioned(content: @Composable () -> Unit) {
    Layout(content) { (first, second), outer ->
        fun upTo(height: Int) =
            Constraints(0, outer.maxWidth, 0, if (outer.hasBoundedHeight) height else outer.maxHeight)
        val caption = second.measure(upTo((outer.maxHeight * 0.6f).toInt()))
        val label = first.measure(upTo(maxOf(outer.maxHeight - caption.height, 0)))
        val width = maxOf(label.width, caption.width)
        layout(width, label.height + caption.height) {
            label.place((width - label.width) / 2, 0)
            caption.place((width - caption.width) / 2, label.height)
        }
    }
}

/** Children in lines, as words are, with at [most] so many to a line. */
@Composable
internal fun Wrapping(
    gap: Dp,
    modifier: Modifier = Modifier,
    centred: Boolean = false,
    most: Int = Int.MAX_VALUE,
    content: @Composable () -> Unit,
) {
    Layout(content, modifier.fillMaxWidth()) { children, outer ->
        val space = gap.roundToPx()
        fun widthOf(line: List<Placeable>) = line.sumOf { it.width + space } - space
        val lines = mutableListOf<List<Placeable>>()
        for (part in children.map { it.measure(Constraints(maxWidth = outer.maxWidth)) }) {
            val longer = lines.lastOrNull()?.plus(part)?.takeIf { it.size <= most && widthOf(it) <= outer.maxWidth }
            if (longer == null) lines += listOf(listOf(part)) else lines[lines.lastIndex] = longer
        }
        val heights = lines.map { line -> line.maxOf { it.height } + space }
        layout(outer.maxWidth, maxOf(heights.sum() - space, 0)) {
            lines.forEachIndexed { index, line ->
                var x = if (centred) (outer.maxWidth - widthOf(line)) / 2 else 0
                for (part in line) {
                    part.placeRelative(x, heights.take(index).sum())
                    x += part.width + space
                }
            }
        }
    }
}

@Composable
internal fun TwoPanes(first: @Composable ColumnScope.() -> Unit, second: @Composable ColumnScope.() -> Unit) {
    Row(Modifier.fillMaxSize(), Arrangement.spacedBy(Margin)) {
        Column(Modifier.weight(1f).fillMaxHeight(), content = first)
        Column(Modifier.weight(1f).fillMaxHeight(), content = second)
    }
}

/** For digits and cards, which keep their order in every language. */
@Composable
internal fun LeftToRight(content: @Composable () -> Unit) {
    CompositionLocalProvider(LocalLayoutDirection provides LayoutDirection.Ltr, content = content)
}

/** Fades each end beyond which there is more to scroll to. */
internal fun Modifier.fadingEdges(scroll: ScrollableState, across: Boolean = false): Modifier = graphicsLayer {
    val scrolls = scroll.canScrollBackward || scroll.canScrollForward
    compositingStrategy = if (scrolls) CompositingStrategy.Offscreen else CompositingStrategy.Auto
}.drawWithContent {
    drawContent()
    val length = if (across) size.width else size.height
    val depth = 18.dp.toPx()
    val fade = listOf(Color.Transparent, Color.Black)
    val (start, end) = if (across && layoutDirection == LayoutDirection.Rtl) length to 0f else 0f to length
    for (edge in listOfNotNull(start.takeIf { scroll.canScrollBackward }, end.takeIf { scroll.canScrollForward })) {
        val inside = if (edge == 0f) depth else length - depth
        val brush =
            if (across) Brush.horizontalGradient(fade, edge, inside) else Brush.verticalGradient(fade, edge, inside)
        drawRect(brush, blendMode = BlendMode.DstIn)
    }
}
