package app.deckhand.ui.table

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.FastOutSlowInEasing
import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.mutableStateListOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.graphicsLayer
import app.deckhand.core.Cue
import app.deckhand.core.TablePage
import app.deckhand.core.TablePlan
import app.deckhand.ui.kit.LocalSurroundings
import app.deckhand.ui.kit.drawCardBack
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.launch

/** The deal sends one to each seat. */
private const val MOST_FLIGHTS = 12

internal class Flight(val seat: UInt, val toPile: Boolean, count: UInt, flightMs: UInt, gapMs: UInt) {
    private val flight = maxOf(flightMs.toInt(), 1)
    private val gap = gapMs.toInt()
    val cards: Int = count.toInt()
    val millis: Int = flight + gap * maxOf(cards - 1, 0)
    val elapsed = Animatable(0f)

    /** Below 0 until this card sets off, and from 1 once it has landed. */
    fun progress(card: Int): Float = (elapsed.value - gap * card) / flight

    /** How many of the pile's top cards are not there yet. */
    val stillToLand: Int get() = if (toPile) (0 until cards).count { progress(it) < 1 } else 0
}

/** The cards in the air. It outlasts the table, since the deal's cues come with the frame that first shows one. */
@Composable
internal fun rememberFlights(cues: Flow<List<Cue>>): List<Flight> {
    if (LocalSurroundings.current.reducedMotion) return emptyList()
    val flights = remember { mutableStateListOf<Flight>() }
    LaunchedEffect(cues) {
        cues.collect { batch ->
            for (flight in batch.mapNotNull(::flightOf)) {
                if (flights.size >= MOST_FLIGHTS) break
                flights += flight
                launch {
                    try {
                        flight.elapsed.animateTo(flight.millis.toFloat(), tween(flight.millis, easing = LinearEasing))
                    } finally {
                        flights -= flight
                    }
                }
            }
        }
    }
    return flights
}

/** Cards on their way to the pile, or to whoever takes it. They are only drawn, and take no touches. */
@Composable
internal fun Flights(flights: List<Flight>, table: TablePage, plan: TablePlan) {
    val seats = plan.placesOf(table).mapValues { it.value.pixels().center }
    val pile = plan.middle.pile?.card?.pixels()
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        for (flight in flights) drawFlight(flight, seats[flight.seat] ?: continue, pile ?: continue)
    }
}

private fun flightOf(cue: Cue): Flight? = when (cue) {
    is Cue.Slide -> Flight(cue.seat, toPile = true, cue.count, cue.flightMs, cue.gapMs)
    is Cue.Sweep -> Flight(cue.seat, toPile = false, cue.count, cue.flightMs, cue.gapMs)
    else -> null
}

private fun DrawScope.drawFlight(flight: Flight, seat: Offset, pile: Rect) {
    repeat(flight.cards) { index ->
        val time = flight.progress(index)
        if (time <= 0 || time >= 1) return@repeat
        val eased = FastOutSlowInEasing.transform(time)
        val out = if (flight.toPile) eased else 1 - eased
        val centre = lerp(seat, pile.center, out)
        val card = pile.size * (0.35f + 0.65f * out)
        withTransform({
            rotate((index - flight.cards / 2f) * 9 * out + 25 * (1 - out), centre)
            translate(centre.x - card.width / 2, centre.y - card.height / 2)
        }) { drawCardBack(card) }
    }
}
