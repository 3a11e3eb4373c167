package app.deckhand.ui.pages

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.LiePage
import app.deckhand.ui.kit.CardRow
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Margin
import app.deckhand.ui.kit.QuietButton
import app.deckhand.ui.kit.Stamp
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.inLimelight
import app.deckhand.ui.kit.landing
import app.deckhand.ui.kit.spokenAs

/** A lie that nobody called, as its teller shows it to the room. */
@Composable
internal fun LieView(lie: LiePage) {
    Column(Modifier.fillMaxSize().padding(top = Gap), horizontalAlignment = Alignment.CenterHorizontally) {
        BoxWithConstraints(Modifier.weight(1f).fillMaxWidth().spokenAs("lie", lie.spoken), Alignment.Center) {
            val (width, height) = maxWidth to maxHeight
            val proud = Modifier.inLimelight().landing(Unit, scale = 0.3f, millis = 400)
            if (LocalWide.current) {
                Row(verticalAlignment = Alignment.CenterVertically) {
                    Creature(lie.avatar, proud.size(minOf(width * 0.3f, height * 0.8f)))
                    Evidence(lie, width * 0.6f, height)
                }
            } else {
                Column(horizontalAlignment = Alignment.CenterHorizontally) {
                    Creature(lie.avatar, proud.size(minOf(height * 0.3f, 200.dp)))
                    Evidence(lie, width, height * 0.66f)
                }
            }
        }
        lie.goOn?.let { QuietButton(it) }
    }
}

@Composable
private fun Evidence(lie: LiePage, width: Dp, height: Dp) {
    Column(Modifier.width(width).padding(top = Gap), Arrangement.spacedBy(Margin), Alignment.CenterHorizontally) {
        FitLabel(lie.headline, Type.headline, Modifier.heightIn(max = height * 0.26f), lines = 3)
        val card = minOf(width / (maxOf(lie.cards.size, 1) * 1.15f), height * 0.28f, 112.dp)
        CardRow(lie.cards, card, Modifier.entering(rise = 24.dp, millis = 260, delay = 200))
        Stamp(lie.stamp, mood = null, Modifier.fillMaxWidth().height(minOf(height * 0.17f, 48.dp)))
    }
}
