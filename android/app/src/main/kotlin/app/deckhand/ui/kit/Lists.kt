package app.deckhand.ui.kit

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.items
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.deckhand.core.Avatar
import app.deckhand.core.Control
import app.deckhand.core.Line
import app.deckhand.core.Tone

private val Inset = 14.dp
private val Divider = Modifier.padding(horizontal = Inset).fillMaxWidth().height(1.dp).background(Palette.line)

@Composable
internal fun LinePanel(lines: List<Line>) {
    val least = if (lines.any { it.opens }) Target else 40.dp
    Panel(lines, Line::id) { line ->
        val role = Modifier.tappable(line)
        val type = if (line.strong) Type.strong else Type.body
        PanelRow(line.avatar, line.label, line.note, line.detail, type, role.heightIn(min = least)) {
            line.score?.let { Label(it, Type.strong.colored(Palette.gold), Modifier.padding(start = 4.dp)) }
            if (line.cards.isNotEmpty()) CardRow(line.cards, 22.dp, Modifier.padding(start = 4.dp))
            if (line.opens) Icon(Glyph.Onward, size = withText(14.dp, 20.dp))
        }
    }
}

@Composable
internal fun ControlPanel(controls: List<Control>) {
    Panel(controls, Control::id) { control ->
        ControlRow(control) {
            if (control.busy) {
                Spinner(Palette.gold)
            } else if (control.chosen == true) {
                Icon(Glyph.Tick, Palette.gold)
            }
        }
    }
}

@Composable
internal fun ControlRow(control: Control, end: @Composable () -> Unit) {
    val type = when (control.tone) {
        Tone.PLAIN -> if (control.chosen == true) Type.strong else Type.body
        Tone.PRIMARY -> Type.strong.colored(Palette.gold)
        Tone.DANGER, Tone.OUTLINED -> Type.body.colored(Palette.alarm)
    }
    val role = Modifier.tappable(control).dimmedUnless(control.enabled).heightIn(min = Target)
    PanelRow(control.avatar, control.label, control.note, control.detail.orEmpty(), type, role, end)
}

@Composable
internal fun <T> Panel(items: List<T>, id: (T) -> String, row: @Composable (T) -> Unit) {
    if (items.isEmpty()) return
    Column(Modifier.fillMaxWidth().background(Palette.panel, Rounded).padding(vertical = 2.dp)) {
        items.forEachIndexed { index, item ->
            key(id(item)) {
                if (index > 0) Box(Divider)
                row(item)
            }
        }
    }
}

@Composable
internal fun PanelRow(
    avatar: Avatar?,
    label: String,
    note: String?,
    detail: String,
    type: Type,
    modifier: Modifier,
    end: @Composable () -> Unit,
) {
    Row(modifier.padding(Inset, 6.dp), Arrangement.spacedBy(4.dp), Alignment.CenterVertically) {
        val side = if (note == null) 34.dp else withText(48.dp, 34.dp)
        if (avatar != null) Creature(avatar, Modifier.padding(end = 6.dp).size(side))
        Column(Modifier.weight(1f)) {
            Spread {
                FitLabel(label, type, lines = 5, align = TextAlign.Start)
                if (detail.isNotEmpty()) Label(detail, Type.note)
            }
            if (note != null) FitLabel(note, Type.note, lines = 8, align = TextAlign.Start)
        }
        end()
    }
}
