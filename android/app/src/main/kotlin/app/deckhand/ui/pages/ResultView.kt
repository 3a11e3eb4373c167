package app.deckhand.ui.pages

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.deckhand.core.Boast
import app.deckhand.core.Fleck
import app.deckhand.core.ResultPage
import app.deckhand.ui.kit.BackButton
import app.deckhand.ui.kit.CardRow
import app.deckhand.ui.kit.Coach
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
import app.deckhand.ui.kit.PanelRow
import app.deckhand.ui.kit.Pill
import app.deckhand.ui.kit.Rounded
import app.deckhand.ui.kit.Spring
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.TwoPanes
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.colorOf
import app.deckhand.ui.kit.elastic
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.inLimelight
import app.deckhand.ui.kit.landing
import app.deckhand.ui.kit.progressSince
import app.deckhand.ui.kit.spokenAs
import app.deckhand.ui.kit.withText

@Composable
internal fun ResultView(result: ResultPage) {
    Column {
        TopBar(result.rules, result.menu) { BackButton(result.leave) }
        if (LocalWide.current) {
            TwoPanes({ ElasticColumn { Winner(result) } }, {
                ElasticColumn(Modifier.weight(1f)) { Tally(result) }
                Pinned(result)
            })
        } else {
            ElasticColumn(Modifier.weight(1f)) {
                Winner(result)
                Tally(result)
                Spring()
            }
            Pinned(result)
        }
    }
    Confetti(result.confetti)
}

@Composable
private fun Winner(result: ResultPage) {
    val headline: @Composable () -> Unit = {
        FitLabel(result.headline, Type.headline.copy(size = 30f), Modifier.semantics { heading() }, lines = 3)
    }
    if (result.podium.isNotEmpty()) {
        headline()
        Podium(
            result.podium,
            Modifier.elastic(withText(150.dp, 200.dp), withText(220.dp, 280.dp)).offset(y = Gap).inLimelight(),
        )
        return
    }
    BoxWithConstraints(Modifier.elastic(84.dp, 200.dp).fillMaxWidth(), Alignment.BottomCenter) {
        val side = maxHeight * 0.84f
        Creature(result.winner, Modifier.size(side).inLimelight().landing(Unit, scale = 0.3f, millis = 500))
        val width = minOf((maxWidth - side) / 2 / 4.6f, 30.dp)
        Box(Modifier.offset((side + width * 1.1f * result.cards.size) / 2).rotate(8f)) { CardRow(result.cards, width) }
    }
    headline()
    Label(result.detail, Type.note.colored(Palette.onCloth), Modifier.padding(bottom = 4.dp), TextAlign.Center)
}

@Composable
private fun Tally(result: ResultPage) {
    result.coach?.let { Coach(it) }
    LinePanel(result.awards)
    result.scoreboardTitle?.let { Label(it, Type.note, Modifier.fillMaxWidth().padding(start = 4.dp)) }
    LinePanel(result.scoreboard)
    Panel(result.boasts, Boast::id) { boast ->
        val row = Modifier.entering(millis = 400).spokenAs(boast.id, boast.spoken)
        val isBeside = withText(0.dp, 4.dp) < 1.dp
        Column(row, horizontalAlignment = Alignment.CenterHorizontally) {
            PanelRow(boast.avatar, boast.label, boast.note, "", Type.body, Modifier) { if (isBeside) Lie(boast) }
            if (!isBeside) Lie(boast)
        }
    }
}

@Composable
private fun Lie(boast: Boast) {
    CardRow(boast.cards, 24.dp, Modifier.padding(vertical = 4.dp))
}

/** What the player can do never scrolls out of sight. */
@Composable
private fun Pinned(result: ResultPage) {
    result.ownLie?.let { lie ->
        val row = Modifier.padding(top = Gap).fillMaxWidth().height(withText(52.dp, 68.dp))
        Row(row.background(Palette.panel, Rounded).padding(10.dp, 2.dp, 2.dp, 2.dp), Arrangement.spacedBy(Gap)) {
            val told = Modifier.weight(1.8f).fillMaxHeight().spokenAs(lie.id, lie.spoken)
            Row(told, Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
                CardRow(lie.cards, if (lie.cards.size > 2) 17.dp else 24.dp)
                FitLabel(lie.label, Type.note.colored(Palette.ink), lines = 4, align = TextAlign.Start)
            }
            lie.show?.let { Pill(it, Modifier.weight(1f).fillMaxHeight()) }
        }
    }
    Footer(result.status, result.controls)
}

@Composable
private fun Confetti(flecks: List<Fleck>) {
    val millis = flecks.maxOfOrNull { it.delayMs + it.fallMs }?.toInt() ?: return
    val time by progressSince(Unit, millis)
    Canvas(Modifier.fillMaxSize()) {
        for (fleck in flecks) {
            val fallen = (time * millis - fleck.delayMs.toInt()) / fleck.fallMs.toInt()
            if (fallen <= 0 || fallen >= 1) continue
            val place = Offset((fleck.x + fleck.drift * fallen) * size.width / 100, fallen * fallen * size.height)
            rotate(fleck.turn * fallen, place) {
                drawRect(colorOf(fleck.colour), place, Size(8.dp.toPx(), 13.dp.toPx()))
            }
        }
    }
}
