package app.deckhand.ui.pages

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.PodiumStep
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.LeftToRight
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.spokenAs
import app.deckhand.ui.kit.withText

private val StepShape = RoundedCornerShape(topStart = 10.dp, topEnd = 10.dp)

/** The best of an evening, each on a step as high as their place. The last to rise is the winner's. */
@Composable
internal fun Podium(steps: List<PodiumStep>, modifier: Modifier) {
    BoxWithConstraints(modifier, Alignment.BottomCenter) {
        val lowest = withText(48.dp, 78.dp)
        val rise = (maxHeight - lowest) * 0.11f
        val width = minOf(maxWidth / steps.size - 4.dp, withText(108.dp, 160.dp))
        // A crown stands above its creature.
        val largest = minOf((maxHeight - lowest - rise * 2) * 0.84f, width)
        LeftToRight {
            Row(horizontalArrangement = Arrangement.spacedBy(4.dp), verticalAlignment = Alignment.Bottom) {
                for (step in steps) {
                    val above = (3 - step.place.toInt()).coerceIn(0, 2)
                    val rising = Modifier.width(width).entering(rise = 40.dp, millis = 320, delay = 260 * above)
                    Step(step, if (above == 2) largest else largest * 0.82f, lowest + rise * above, rising)
                }
            }
        }
    }
}

@Composable
private fun Step(step: PodiumStep, side: Dp, height: Dp, modifier: Modifier) {
    Column(modifier.spokenAs("podium", step.spoken), horizontalAlignment = Alignment.CenterHorizontally) {
        Creature(step.portrait.avatar, Modifier.size(side))
        val block = Modifier.fillMaxWidth().height(height).background(Palette.stepTop, StepShape).padding(top = 6.dp)
        Column(block.background(Palette.step).padding(3.dp, 2.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            FitLabel(step.portrait.name, Type(15f, FontWeight.Black))
            FitLabel(step.score, Type(13f))
        }
    }
}
