package app.deckhand.ui.table

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.remember
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import app.deckhand.core.Area
import app.deckhand.core.TablePage
import app.deckhand.core.TablePlan
import app.deckhand.core.Viewport
import app.deckhand.ffi.planTable
import app.deckhand.ui.kit.Target

private val LocalZoom = compositionLocalOf { 1.0 }

/** The core's plan of a table for this window. */
internal class Floor(val plan: TablePlan) {
    /** From the top of Bull! to the foot of the room that the plan was made for. */
    val bullBand: Dp get() = ((plan.whole.height - (plan.bull?.y ?: plan.whole.height)) * plan.fit).dp
}

@Composable
internal fun rememberFloor(table: TablePage, room: DpSize): Floor {
    val textScale = LocalDensity.current.fontScale.toDouble()
    val viewport =
        Viewport(room.width.value.toDouble(), room.height.value.toDouble(), textScale, Target.value.toDouble())
    return remember(viewport, table) { Floor(planTable(viewport, table)) }
}

/** Lays [content] out by the plan. Within it a dp and the text scale are the plan's, and children are placed [at]. */
@Composable
internal fun OnFloor(floor: Floor, insets: WindowInsets, content: @Composable () -> Unit) {
    val plan = floor.plan
    val pixels = LocalDensity.current.density * (plan.fit * plan.zoom).toFloat()
    Box(Modifier.fillMaxSize().windowInsetsPadding(insets), Alignment.Center) {
        CompositionLocalProvider(
            LocalDensity provides Density(pixels, (plan.textScale / plan.zoom).toFloat()),
            LocalZoom provides plan.zoom,
        ) { Placing(Modifier.size(plan.whole.width.planned, plan.whole.height.planned), content) }
    }
}

/** Holds children that are placed [at] an area, which is measured from the left in every language. */
@Composable
internal fun Placing(modifier: Modifier, content: @Composable () -> Unit) {
    Box(modifier, AbsoluteAlignment.TopLeft) { content() }
}

internal val Double.planned: Dp
    @Composable get() = (this / LocalZoom.current).dp

/** Puts a child of the floor at [area], or one of the part that lies at [within]. */
@Composable
internal fun Modifier.at(area: Area, within: Area? = null): Modifier =
    absoluteOffset((area.x - (within?.x ?: 0.0)).planned, (area.y - (within?.y ?: 0.0)).planned)
        .size(area.width.planned, area.height.planned)

/** In pixels from the floor's corner. */
@Composable
internal fun Area.pixels(): Rect = with(LocalDensity.current) {
    Rect(Offset(x.planned.toPx(), y.planned.toPx()), Size(width.planned.toPx(), height.planned.toPx()))
}

/** Where each player is: their creature, or for the player's own seat the row above the hand. */
internal fun TablePlan.placesOf(table: TablePage): Map<UInt, Area> {
    val (own, others) = table.seats.partition { it.you }
    return own.associate { it.id to ownRow.area } + others.zip(seats) { seat, place -> seat.id to place.creature }
}
