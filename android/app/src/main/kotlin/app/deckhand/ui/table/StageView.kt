package app.deckhand.ui.table

import androidx.compose.animation.core.withInfiniteAnimationFrameMillis
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.deckhand.core.Countdown
import app.deckhand.core.HunchVerdict
import app.deckhand.core.StageKind
import app.deckhand.core.StagePlan
import app.deckhand.core.TablePage
import app.deckhand.core.TraySize
import app.deckhand.ui.kit.Button
import app.deckhand.ui.kit.Coach
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.Glyph
import app.deckhand.ui.kit.Icon
import app.deckhand.ui.kit.Label
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Pill
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.Spinner
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.spokenAs
import app.deckhand.ui.kit.styled
import app.deckhand.ui.kit.unspoken
import app.deckhand.ui.kit.withText

/** What is happening, in words that keep the player's own [textScale] and scroll if they must, above its buttons. */
@Composable
internal fun StageView(table: TablePage, plan: StagePlan, textScale: Float) {
    val place = Modifier.at(plan.words)
    CompositionLocalProvider(LocalDensity provides Density(LocalDensity.current.density, textScale)) {
        Words(table, plan.words.height.planned, place)
    }
    val stage = table.stage
    val pills = stage.hunches.zip(plan.hunches) + table.claims.zip(plan.claims) +
        listOfNotNull(table.skip).zip(listOfNotNull(plan.skip))
    for ((control, area) in pills) key(control.id) { Pill(control, Modifier.at(area).entering()) }
    for ((control, area) in stage.controls.zip(plan.controls)) {
        key(control.id) { Button(control, Modifier.at(area).entering(), inset = 4.dp, lines = 3) }
    }
}

@Composable
private fun Words(table: TablePage, height: Dp, modifier: Modifier) {
    val stage = table.stage
    val scroll = rememberScrollState()
    LaunchedEffect(stage.headline) { scroll.scrollTo(0) }
    val note = Type(14f, color = Palette.onCloth)
    ElasticColumn(modifier.padding(horizontal = 4.dp), gap = 4.dp, scroll) {
        val headline = Modifier.spokenAs("stage", stage.spoken).entering(stage.headline)
        val share = if (table.coach == null) 0.6f else 0.3f
        FitLabel(stage.headline.styled(), Type.headline, headline.heightIn(max = height * share), lines = 3)
        stage.countdown?.let { CountdownBar(it) }
        table.coach?.let { Coach(it) }
        if (stage.kind == StageKind.OFFLINE) Spinner(Palette.dim)
        stage.lead?.let { Note(it, Type(15f)) }
        if (table.tray.size == TraySize.LARGE) Label(table.tray.hint, note, align = TextAlign.Center)
        for (line in stage.notes + listOfNotNull(stage.context)) Note(line, note)
        stage.hunchVerdict?.let { HunchResult(it) }
    }
}

@Composable
private fun Note(text: String, type: Type) {
    Label(text, type, Modifier.unspoken(), TextAlign.Center)
}

@Composable
private fun HunchResult(verdict: HunchVerdict) {
    val color = if (verdict.right) Palette.right else Palette.dim
    Row(
        Modifier.unspoken().entering(rise = Gap).background(Palette.plate, Rounded).padding(10.dp, 3.dp),
        Arrangement.spacedBy(4.dp),
        Alignment.CenterVertically,
    ) {
        Icon(if (verdict.right) Glyph.Tick else Glyph.Close, color, withText(14.dp, 22.dp))
        FitLabel(verdict.text, Type(13f, color = color), lines = 3)
    }
}

/** It tells the time, so it runs on the frame clock: the system's setting for animations must not skip it. */
@Composable
private fun CountdownBar(countdown: Countdown) {
    var left by remember(countdown) { mutableStateOf(countdown.leftMs.toLong()) }
    LaunchedEffect(countdown) {
        if (!countdown.running) return@LaunchedEffect
        val end = withInfiniteAnimationFrameMillis { it } + left
        while (left > 0) left = withInfiniteAnimationFrameMillis { end - it }
    }
    Canvas(Modifier.padding(vertical = 2.dp).size(150.dp, 5.dp).testTag("countdown").graphicsLayer()) {
        val corner = CornerRadius(size.height / 2)
        val width = size.width * (left / maxOf(countdown.totalMs.toFloat(), 1f)).coerceIn(0f, 1f)
        val start = if (layoutDirection == LayoutDirection.Rtl) size.width - width else 0f
        drawRoundRect(Palette.plate, cornerRadius = corner)
        drawRoundRect(Palette.gold, Offset(start, 0f), Size(width, size.height), corner)
    }
}
