package app.deckhand.ui.pages

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.text.BasicTextField
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.error
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Art
import app.deckhand.core.HomePage
import app.deckhand.core.NameEntry
import app.deckhand.ui.kit.Button
import app.deckhand.ui.kit.ButtonRow
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LocalCovered
import app.deckhand.ui.kit.LocalSend
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.Spring
import app.deckhand.ui.kit.Target
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.TwoPanes
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.drawArt
import app.deckhand.ui.kit.elastic
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.inLimelight
import app.deckhand.ui.kit.sizeOf
import app.deckhand.ui.kit.style
import app.deckhand.ui.kit.withText

/** A long paste is no name. The core applies the real limit, and says so. */
private const val LONGEST_ENTRY = 200

@Composable
internal fun HomeView(home: HomePage) {
    if (LocalWide.current) {
        TwoPanes({ ElasticColumn { Welcome(home) } }, {
            TopBar(rules = null, home.menu)
            ElasticColumn { WaysIn(home) }
        })
        return
    }
    BoxWithConstraints {
        val buttonsFirst = maxHeight < withText(480.dp, 860.dp)
        Column {
            TopBar(rules = null, home.menu)
            ElasticColumn {
                Spring()
                Welcome(home, withPitch = !buttonsFirst)
                Spring()
                WaysIn(home)
                if (buttonsFirst) Pitch(home)
            }
        }
    }
}

@Composable
private fun Welcome(home: HomePage, withPitch: Boolean = true) {
    FitLabel(home.title, Type.display.copy(size = 48f), Modifier.semantics { heading() })
    if (withPitch) Pitch(home)
    Box(Modifier.elastic(72.dp, 290.dp), Alignment.Center) { Group(Modifier.fillMaxHeight(0.8f)) }
}

@Composable
private fun Pitch(home: HomePage) {
    Column(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(2.dp), Alignment.CenterHorizontally) {
        for (line in home.pitch) Label(line, Type.body.colored(Palette.onCloth), align = TextAlign.Center)
    }
}

/** Three of the cast at play, as large as fits, with the waves at their feet. */
@Composable
internal fun Group(modifier: Modifier) {
    val shape = sizeOf(Art.Group).run { width / height }
    Box(modifier, Alignment.Center) {
        val standing = Modifier.aspectRatio(shape).inLimelight()
        Canvas(standing.entering(rise = 24.dp, millis = 420)) { drawArt(Art.Group, Offset.Zero, size.width) }
    }
}

@Composable
private fun WaysIn(home: HomePage) {
    NameField(home.name)
    for (control in home.main) key(control.id) { Button(control, Modifier.fillMaxWidth()) }
    for (row in home.minor.chunked(2)) ButtonRow(row)
}

// The text field that replaces this one is not in the Compose that the tests run on.
@Suppress("DEPRECATION")
@Composable
private fun NameField(name: NameEntry) {
    val send = LocalSend.current
    val focus = LocalFocusManager.current
    var text by remember { mutableStateOf(name.value) }
    var editing by remember { mutableStateOf(false) }
    LaunchedEffect(name.value, editing) { if (!editing && name.error == null) text = name.value }
    val edge = if (name.error != null) Palette.alarm else Palette.gold.takeIf { editing } ?: Palette.panel
    BasicTextField(
        value = text,
        onValueChange = { typed ->
            if (typed.length <= LONGEST_ENTRY) {
                text = typed
                send(Action.SetName(typed))
            }
        },
        modifier = Modifier
            .fillMaxWidth()
            .testTag("name")
            .onFocusChanged { editing = it.isFocused }
            .semantics { name.error?.let { error(it) } },
        enabled = !LocalCovered.current,
        textStyle = Type.strong.style(),
        keyboardOptions = KeyboardOptions(capitalization = KeyboardCapitalization.Words, imeAction = ImeAction.Done),
        keyboardActions = KeyboardActions(onDone = { focus.clearFocus() }),
        singleLine = true,
        cursorBrush = SolidColor(Palette.gold),
    ) { field ->
        Row(
            Modifier.heightIn(min = Target).background(Palette.panel, Rounded).border(1.dp, edge, Rounded)
                .padding(14.dp, 4.dp),
            Arrangement.spacedBy(14.dp),
            Alignment.CenterVertically,
        ) {
            FitLabel(name.label, Type.note, Modifier.widthIn(max = 120.dp), lines = 2, align = TextAlign.Start)
            Box(Modifier.weight(1f), Alignment.CenterStart) {
                if (text.isEmpty()) FitLabel(name.placeholder, Type.body.colored(Palette.dim), align = TextAlign.Start)
                field()
            }
        }
    }
    name.error?.let {
        val spoken = Modifier.semantics { liveRegion = LiveRegionMode.Polite }
        Label(it, Type.note.colored(Palette.alarm), spoken, TextAlign.Center)
    }
}
