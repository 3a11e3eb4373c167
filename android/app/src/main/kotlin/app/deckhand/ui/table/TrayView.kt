package app.deckhand.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.deckhand.core.Tray
import app.deckhand.core.TrayPlan
import app.deckhand.ui.kit.CARD_SHAPE
import app.deckhand.ui.kit.Glyph
import app.deckhand.ui.kit.IconButton
import app.deckhand.ui.kit.PlayingCard
import app.deckhand.ui.kit.drawSlot
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.onHold
import app.deckhand.ui.kit.sending
import app.deckhand.ui.kit.tappable

/** The picked cards, and the way to put them back. They lie face down until a finger rests on any of them. */
@Composable
internal fun TrayView(tray: Tray, plan: TrayPlan) {
    var held by remember { mutableStateOf(false) }
    val paper = Modifier.size(plan.cardWidth.planned, plan.cardWidth.planned * CARD_SHAPE)
    tray.cards.zip(plan.slots) { card, slot ->
        key(card.id) {
            val taps = Modifier.at(slot).onHold { held = it }
                .tappable(card.id, card.spoken, sending(card.action), holdIsNoTap = !tray.faceUp)
            Box(taps, Alignment.Center) {
                val face = card.face.takeIf { held || tray.faceUp }
                PlayingCard(face, paper.entering(rise = 28.dp, millis = 140), flipMillis = 140)
            }
        }
    }
    for (slot in plan.slots.drop(tray.cards.size).take(tray.emptySlots.toInt())) {
        Box(Modifier.at(slot), Alignment.Center) { Canvas(paper) { drawSlot() } }
    }
    val (empty, putBack) = tray.empty to plan.putBack
    if (empty != null && putBack != null) IconButton(empty, Glyph.Close, Modifier.at(putBack))
}
