package app.deckhand.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Banner
import app.deckhand.core.Passage
import app.deckhand.core.Prompt
import app.deckhand.core.Sheet
import app.deckhand.ui.kit.Button
import app.deckhand.ui.kit.ButtonRow
import app.deckhand.ui.kit.Choices
import app.deckhand.ui.kit.ControlPanel
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Glyph
import app.deckhand.ui.kit.IconButton
import app.deckhand.ui.kit.InvitationPanel
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.LinePanel
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Margin
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.PictureView
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.Target
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.fadingEdges
import app.deckhand.ui.kit.tappedAnywhere

private val SheetShape = RoundedCornerShape(topStart = 24.dp, topEnd = 24.dp)
private val PromptShape = RoundedCornerShape(24.dp)

/** Darkens what is below and takes its touches. */
@Composable
private fun Scrim(onTap: Action?) {
    Box(Modifier.tappedAnywhere(onTap).fillMaxSize().entering(millis = 140).background(Palette.scrim))
}

/** It leaves the lowest [foot] of the room within [insets] empty, for Bull!. So does a prompt. */
@Composable
internal fun SheetView(sheet: Sheet, insets: WindowInsets, foot: Dp) {
    Scrim(sheet.dismiss.action)
    val aboveAndBeside = insets.only(WindowInsetsSides.Top + WindowInsetsSides.Horizontal)
    BoxWithConstraints(Modifier.fillMaxSize().windowInsetsPadding(aboveAndBeside), Alignment.BottomCenter) {
        val largestQr = (maxHeight - foot - 120.dp).coerceIn(160.dp, 340.dp)
        key(sheet.id) {
            Column(
                Modifier
                    .padding(top = Margin)
                    .widthIn(max = 560.dp)
                    .entering(rise = 40.dp)
                    .background(Palette.sheet, SheetShape)
                    .tappedAnywhere(null)
                    .semantics { paneTitle = sheet.title }
                    .windowInsetsPadding(insets.only(WindowInsetsSides.Bottom))
                    .padding(bottom = foot),
            ) {
                Row(Modifier.padding(20.dp, Gap, Gap, 4.dp), verticalAlignment = Alignment.CenterVertically) {
                    Box(Modifier.weight(1f)) { Heading(sheet.title, Type.title) }
                    IconButton(sheet.dismiss, Glyph.Close)
                }
                val list = rememberLazyListState()
                LazyColumn(
                    Modifier.weight(1f, fill = false).testTag("sheet").fadingEdges(list),
                    list,
                    PaddingValues(start = Margin, end = Margin, bottom = 16.dp),
                    verticalArrangement = Arrangement.spacedBy(10.dp),
                ) {
                    sheet.invitation?.let { item { InvitationPanel(it, largestQr) } }
                    sheet.passages.forEach { passage(it) }
                }
                if (sheet.footer.isNotEmpty()) {
                    ButtonRow(sheet.footer, Modifier.padding(start = Margin, end = Margin, bottom = Gap))
                }
            }
        }
    }
}

private fun LazyListScope.passage(passage: Passage) {
    val inset = Modifier.padding(horizontal = Gap)
    passage.heading?.let { item { Heading(it, Type.strong.colored(Palette.gold), inset.padding(top = Gap)) } }
    passage.picture?.let { item { PictureView(it) } }
    items(passage.paragraphs) { Label(it, Type.body, inset) }
    if (passage.lines.isNotEmpty()) item { LinePanel(passage.lines) }
    if (passage.controls.isNotEmpty()) {
        item { if (passage.inline) Choices(passage.controls, inset) else ControlPanel(passage.controls) }
    }
}

@Composable
private fun Heading(text: String, type: Type, modifier: Modifier = Modifier) {
    FitLabel(text, type, modifier.semantics { heading() }, lines = 3, align = TextAlign.Start)
}

@Composable
internal fun PromptView(prompt: Prompt, insets: WindowInsets, foot: Dp = 0.dp) {
    Scrim(onTap = null)
    val wide = LocalWide.current
    val room = Modifier.fillMaxSize().windowInsetsPadding(insets).padding(bottom = foot)
    Box(room.padding(Margin, 4.dp), Alignment.Center) {
        Column(
            Modifier
                .widthIn(max = if (wide) 520.dp else 380.dp)
                .entering(rise = 16.dp)
                .background(Palette.sheet, PromptShape)
                .border(1.dp, Palette.line, PromptShape)
                .semantics { paneTitle = prompt.title }
                .padding(20.dp),
            Arrangement.spacedBy(Gap),
        ) {
            val scroll = rememberScrollState()
            val words = Modifier.weight(1f, fill = false).fadingEdges(scroll).verticalScroll(scroll)
            Column(words.fillMaxWidth().padding(bottom = Gap), Arrangement.spacedBy(Gap)) {
                Heading(prompt.title, Type.title)
                if (prompt.body.isNotEmpty()) Label(prompt.body, Type.body.colored(Palette.dim))
            }
            if (wide) {
                ButtonRow(prompt.controls, least = Target)
            } else {
                for (control in prompt.controls) key(control.id) { Button(control, Modifier.fillMaxWidth()) }
            }
        }
    }
}

/** Touches go through it. */
@Composable
internal fun BannerView(banner: Banner, insets: WindowInsets) {
    Box(Modifier.fillMaxSize().windowInsetsPadding(insets).padding(Margin, 4.dp), Alignment.TopCenter) {
        val ground = Modifier
            .widthIn(max = 480.dp)
            .fillMaxWidth()
            .entering(banner.text, rise = (-16).dp)
            .background(if (banner.warning) Palette.gold else Palette.paper, Rounded)
        Box(ground.padding(16.dp, 11.dp), Alignment.Center) {
            FitLabel(banner.text, Type.small.copy(size = 15f, color = Palette.black), lines = 4)
        }
    }
}
