package app.deckhand.ui.pages

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.JoinPage
import app.deckhand.core.KeypadRole
import app.deckhand.ui.kit.BackButton
import app.deckhand.ui.kit.Button
import app.deckhand.ui.kit.ControlPanel
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Glyph
import app.deckhand.ui.kit.Icon
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LeftToRight
import app.deckhand.ui.kit.LocalSend
import app.deckhand.ui.kit.LocalSurroundings
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.QuietButton
import app.deckhand.ui.kit.Spinner
import app.deckhand.ui.kit.Target
import app.deckhand.ui.kit.TextButton
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.TwoPanes
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.dimmedUnless
import app.deckhand.ui.kit.spokenAs
import app.deckhand.ui.kit.tappable

private val DigitShape = RoundedCornerShape(10.dp)

@Composable
internal fun JoinView(join: JoinPage) {
    BoxWithConstraints {
        val keyHeight = (maxHeight * 0.08f).coerceIn(Target, 64.dp)
        if (LocalWide.current) {
            TwoPanes({ Entry(join) }, { ElasticColumn { Keypad(join.keys, 54.dp) } })
        } else {
            Column {
                Entry(join)
                Keypad(join.keys, keyHeight)
            }
        }
    }
}

@Composable
private fun ColumnScope.Entry(join: JoinPage) {
    val send = LocalSend.current
    val clipboard = LocalSurroundings.current.clipboard
    TopBar(join.rules, menu = null) { BackButton(join.back) }
    ElasticColumn(Modifier.weight(1f)) {
        FitLabel(join.title, Type.headline, Modifier.semantics { heading() }, lines = 2)
        Digits(join)
        Row(
            Modifier.semantics(true) { liveRegion = LiveRegionMode.Polite },
            Arrangement.spacedBy(Gap),
            Alignment.CenterVertically,
        ) {
            if (join.busy) Spinner(Palette.gold)
            val type = if (join.status == null) Type.note else Type.note.colored(Palette.gold)
            Label(join.status ?: join.hint, type, align = TextAlign.Center)
        }
        // Side by side, so that a small phone shows both above the keypad.
        Row(horizontalArrangement = Arrangement.spacedBy(24.dp), verticalAlignment = Alignment.CenterVertically) {
            TextButton(join.paste, Modifier.tappable("paste", join.paste, { send(Action.Join(clipboard())) }))
            QuietButton(join.help)
        }
        if (join.nearby.isNotEmpty()) {
            Label(join.nearbyTitle, Type.note, Modifier.fillMaxWidth().padding(start = 4.dp).semantics { heading() })
            ControlPanel(join.nearby)
        }
    }
}

@Composable
private fun Digits(join: JoinPage) {
    LeftToRight {
        Row(Modifier.widthIn(max = 340.dp).spokenAs("digits", join.digitsSpoken), Arrangement.spacedBy(6.dp)) {
            join.digits.forEachIndexed { index, digit ->
                if (index == join.digitsBeforeGap.toInt()) Spacer(Modifier.width(4.dp))
                val edge = if (index == join.nextDigit?.toInt()) Palette.gold else Palette.panel
                val box = Modifier.weight(1f).height(58.dp).background(Palette.panel, DigitShape)
                Box(box.border(2.dp, edge, DigitShape), Alignment.Center) {
                    FitLabel(digit, Type.headline.copy(size = 30f))
                }
            }
        }
    }
}

@Composable
private fun Keypad(keys: List<Control>, keyHeight: Dp) {
    LeftToRight {
        Column(Modifier.padding(top = Gap), Arrangement.spacedBy(6.dp)) {
            for (row in keys.chunked(3)) {
                Row(horizontalArrangement = Arrangement.spacedBy(6.dp)) {
                    for (key in row) KeypadKey(key, Modifier.weight(1f).height(keyHeight))
                }
            }
        }
    }
}

@Composable
private fun KeypadKey(key: Control, modifier: Modifier) {
    when (key.keypadRole) {
        KeypadRole.ERASE -> Box(modifier.tappable(key).dimmedUnless(key.enabled), Alignment.Center) {
            Icon(Glyph.Erase, Palette.ink)
        }

        KeypadRole.SUBMIT -> Button(key, modifier)

        else -> Button(key, modifier, Type.headline)
    }
}
