package app.deckhand.ui.pages

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.deckhand.core.AlonePage
import app.deckhand.ui.kit.BackButton
import app.deckhand.ui.kit.Choices
import app.deckhand.ui.kit.ControlRow
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Footer
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LinePanel
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Panel
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.Spring
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.TwoPanes
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.tappable
import app.deckhand.ui.kit.withText

@Composable
internal fun AloneView(alone: AlonePage) {
    Column {
        TopBar(alone.rules, alone.menu) { BackButton(alone.back) }
        if (LocalWide.current) {
            TwoPanes({
                ElasticColumn(Modifier.weight(1f)) { Daily(alone) }
                Footer(null, alone.controls)
            }, { ElasticColumn { Crew(alone) } })
        } else {
            ElasticColumn(Modifier.weight(1f)) {
                Daily(alone)
                Crew(alone)
                Spring()
            }
            Footer(null, alone.controls)
        }
    }
}

@Composable
private fun Daily(alone: AlonePage) {
    val daily = alone.daily ?: return
    val ground = Brush.horizontalGradient(listOf(Palette.sky, Palette.panel))
    Row(
        Modifier.fillMaxWidth().tappable(daily).background(ground, Rounded).padding(14.dp, 10.dp),
        Arrangement.spacedBy(Gap),
        Alignment.CenterVertically,
    ) {
        Column(Modifier.weight(1f)) {
            FitLabel(daily.label, Type.headline, lines = 2, align = TextAlign.Start)
            for (line in listOfNotNull(daily.note, daily.detail)) {
                FitLabel(line, Type.note.colored(Palette.onCloth), lines = 4, align = TextAlign.Start)
            }
        }
        daily.avatar?.let { Creature(it, Modifier.size(withText(80.dp, 48.dp))) }
    }
    alone.share?.let { Choices(listOf(it), centred = true) }
}

@Composable
private fun Crew(alone: AlonePage) {
    Label(alone.crewTitle, Type.note, Modifier.fillMaxWidth().padding(start = 4.dp).semantics { heading() })
    Panel(alone.crew, { it.control.id }) { rung ->
        ControlRow(rung.control) { rung.stars?.let { Label(it, Type.button.colored(Palette.gold)) } }
    }
    LinePanel(listOfNotNull(alone.record))
}
