package app.deckhand.ui.kit

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.deckhand.core.Control

private val ChoiceGap = 6.dp

/** Short choices side by side, in as many rows as they need. */
@Composable
internal fun Choices(controls: List<Control>, modifier: Modifier = Modifier, centred: Boolean = false) {
    Wrapping(ChoiceGap, modifier, centred) {
        for (control in controls) key(control.id) { Pill(control, Modifier.widthIn(min = 68.dp)) }
    }
}

/** A light button for a choice or a switch. It looks as much at home on the cloth as on a sheet. */
@Composable
internal fun Pill(control: Control, modifier: Modifier = Modifier) {
    val isChosen = control.chosen == true
    val ink = if (isChosen) Palette.black else Palette.ink
    val shape = RoundedCornerShape(24.dp)
    Row(
        modifier
            .heightIn(min = Target)
            .tappable(control)
            .dimmedUnless(control.enabled || isChosen)
            .drawWithContent {
                drawContent()
                if (isChosen) drawTick()
            }.padding(vertical = 2.dp)
            .background(if (isChosen) Palette.paper else Palette.plate.copy(alpha = 0.55f), shape)
            .border(1.5.dp, if (isChosen) Palette.gold else Palette.ink.copy(alpha = 0.35f), shape)
            .padding(10.dp, 2.dp),
        Arrangement.spacedBy(ChoiceGap, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        control.avatar?.let { Creature(it, Modifier.size(36.dp)) }
        FitLabel(control.label, Type(15f, FontWeight.Bold, ink), Modifier.weight(1f, fill = false), lines = 2)
        control.detail?.let { FitLabel(it, Type.small.colored(ink), Modifier.weight(1f, fill = false), lines = 2) }
    }
}
