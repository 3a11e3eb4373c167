package app.deckhand.ui.kit

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.deckhand.core.Mood

/** A verdict, stamped askew in as much of [modifier]'s room as it needs. The stage's own sentence says the same. */
@Composable
internal fun Stamp(word: String, mood: Mood?, modifier: Modifier) {
    val (fill, ink) = when (mood) {
        Mood.CAUGHT -> Palette.bull to Color.White
        Mood.VINDICATED -> Palette.truth to Color.White
        Mood.LAST_CALL, Mood.WON, Mood.LOST, null -> Palette.gold to Palette.black
    }
    val shape = RoundedCornerShape(22)
    BoxWithConstraints(modifier.unspoken(), Alignment.Center) {
        val type = Type(minOf(maxHeight.value * 0.66f, maxWidth.value / 7), FontWeight.Black, ink, tracking = 0.06f)
        val stamped = Modifier.landing(word, scale = 2.4f).rotate(-6f).drawBehind {
            drawRoundRect(Color.Black, Offset(0f, 3.dp.toPx()), size, CornerRadius(size.height * 0.22f), alpha = 0.3f)
        }
        val inked = stamped.background(fill, shape).padding(minOf(maxHeight * 0.3f, maxWidth / 20), maxHeight * 0.06f)
        FitLabel(word.uppercase(), type, inked, lines = 2)
    }
}
