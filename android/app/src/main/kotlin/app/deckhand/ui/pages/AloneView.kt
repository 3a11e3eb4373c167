package app.deckhand.ui.pages

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.deckhand.core.AlonePage
import app.deckhand.ui.kit.BackButton
import app.deckhand.ui.kit.ControlRow
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.Footer
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LinePanel
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Panel
import app.deckhand.ui.kit.Spring
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.Type

@Composable
internal fun AloneView(alone: AlonePage) {
    Column {
        TopBar(alone.rules, alone.menu) { BackButton(alone.back) }
        ElasticColumn(Modifier.weight(1f)) {
            Crew(alone)
            Spring()
        }
        Footer(null, alone.controls)
    }
}

@Composable
private fun Crew(alone: AlonePage) {
    Label(alone.crewTitle, Type.note, Modifier.fillMaxWidth().padding(start = 4.dp).semantics { heading() })
    Panel(alone.crew, { it.control.id }) { rung ->
        ControlRow(rung.control) { rung.stars?.let { Label(it, Type.button.colored(Palette.gold)) } }
    }
    LinePanel(listOfNotNull(alone.record))
}
