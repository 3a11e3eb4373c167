package app.deckhand.ui.table

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import app.deckhand.core.FaceOff
import app.deckhand.core.FaceOffPlan
import app.deckhand.core.Portrait
import app.deckhand.core.SeatPlan
import app.deckhand.core.Stage
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.ShownCardView
import app.deckhand.ui.kit.Stamp
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.inLimelight
import app.deckhand.ui.kit.progressSince
import app.deckhand.ui.kit.spokenAs
import app.deckhand.ui.kit.unspoken

/** A call: the two players face each other above the cards, which turn over one by one. */
@Composable
internal fun FaceOffView(faceOff: FaceOff, stage: Stage, plan: FaceOffPlan) {
    Opponent(faceOff.caller, plan.caller, from = -1)
    Opponent(faceOff.claimant, plan.claimant, from = 1)
    faceOff.cards.zip(plan.cards) { card, area ->
        key(card.id) { ShownCardView(card, Modifier.at(area).spokenAs(card.id, card.spoken).entering(rise = 24.dp)) }
    }
    val left = plan.caller.area
    Spacer(Modifier.at(plan.stamp.copy(y = left.y, height = plan.stamp.y - left.y)).inLimelight())
    stage.stamp?.let { Stamp(it, stage.mood, Modifier.at(plan.stamp)) }
}

/** Comes in [from] the left, at -1, or from the right. */
@Composable
private fun Opponent(portrait: Portrait, place: SeatPlan, from: Int) {
    val arrived by progressSince(Unit, millis = 280)
    val sliding = Modifier.at(place.area).unspoken().graphicsLayer {
        alpha = minOf(1f, arrived * 2)
        translationX = from * size.width * (1 - arrived) * (1 - arrived)
    }
    Placing(sliding) {
        Creature(portrait.avatar, Modifier.at(place.creature, place.area).rotate(from * 4f))
        Box(Modifier.at(place.plate, place.area), Alignment.Center) { FitLabel(portrait.name, Type.strong) }
    }
}
