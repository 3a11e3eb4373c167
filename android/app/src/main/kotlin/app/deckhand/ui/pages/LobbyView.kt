package app.deckhand.ui.pages

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Line
import app.deckhand.core.LobbyPage
import app.deckhand.ui.kit.BackButton
import app.deckhand.ui.kit.ButtonRow
import app.deckhand.ui.kit.Choices
import app.deckhand.ui.kit.Creature
import app.deckhand.ui.kit.ElasticColumn
import app.deckhand.ui.kit.FitLabel
import app.deckhand.ui.kit.Footer
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.InvitationPanel
import app.deckhand.ui.kit.LinePanel
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.Margin
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.QuietButton
import app.deckhand.ui.kit.TopBar
import app.deckhand.ui.kit.TwoPanes
import app.deckhand.ui.kit.Type
import app.deckhand.ui.kit.Wrapping
import app.deckhand.ui.kit.elastic
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.tappable
import app.deckhand.ui.kit.withText

private val SmallestCreature = 40.dp
private val LargestCreature = 88.dp

@Composable
internal fun LobbyView(lobby: LobbyPage) {
    val footer = listOfNotNull(lobby.addBot) + lobby.controls
    Column {
        TopBar(lobby.rules, lobby.menu) {
            Box(Modifier.weight(1f)) { BackButton(lobby.leave) }
            lobby.help?.let { Box(Modifier.weight(1.3f), Alignment.CenterEnd) { QuietButton(it) } }
        }
        BoxWithConstraints(Modifier.weight(1f)) {
            val width = maxWidth
            if (LocalWide.current) {
                TwoPanes({
                    ElasticColumn {
                        lobby.invitation?.let { InvitationPanel(it) }
                        Setup(lobby)
                    }
                }, {
                    ElasticColumn(Modifier.weight(1f)) { Players(lobby, (width - Margin) / 2) }
                    Footer(lobby.status, footer)
                })
            } else {
                Column {
                    ElasticColumn(Modifier.weight(1f)) {
                        lobby.invitation?.let { InvitationPanel(it) }
                        Players(lobby, width)
                        Setup(lobby)
                    }
                    Footer(lobby.status, footer)
                }
            }
        }
    }
}

@Composable
private fun Setup(lobby: LobbyPage) {
    if (lobby.ways.isNotEmpty()) ButtonRow(lobby.ways, least = 60.dp)
    LinePanel(listOf(lobby.settings))
}

/** Everyone at the table, as large as the room between the invitation and the settings lets them be. */
@Composable
private fun Players(lobby: LobbyPage, width: Dp) {
    val seats = lobby.seats
    val words = withText(46.dp, 84.dp)
    val mostAbreast = (width / withText(72.dp, 130.dp)).toInt().coerceIn(1, maxOf(seats.size, 1))
    fun rowsOf(abreast: Int) = (seats.size + abreast - 1) / abreast
    val least = (SmallestCreature + words) * rowsOf(mostAbreast)
    val room = Modifier.elastic(least).semantics { contentDescription = lobby.seatsTitle }
    BoxWithConstraints(room, Alignment.Center) {
        val height = maxHeight
        fun sideOf(abreast: Int) =
            minOf(width / abreast - Gap, height / maxOf(rowsOf(abreast), 1) - words, LargestCreature)
        val abreast = (minOf(3, mostAbreast)..mostAbreast).maxBy(::sideOf)
        val cell = Modifier.size(minOf(width / abreast - 1.dp, withText(124.dp, 180.dp)), sideOf(abreast) + words)
        Wrapping(gap = 0.dp, centred = true, most = abreast) {
            for (seat in seats) key(seat.id) { Member(seat, sideOf(abreast), cell) }
        }
    }
    if (lobby.offers.isNotEmpty()) Choices(lobby.offers, centred = true)
}

@Composable
private fun Member(seat: Line, side: Dp, modifier: Modifier) {
    val place = modifier.tappable(seat).entering(rise = Gap)
    Column(place.padding(horizontal = 2.dp), horizontalAlignment = Alignment.CenterHorizontally) {
        seat.avatar?.let { Creature(it, Modifier.size(side)) }
        FitLabel(seat.label, Type(15f, FontWeight.Bold, if (seat.strong) Palette.gold else Palette.ink))
        seat.note?.let { FitLabel(it, Type.small.colored(Palette.dim), lines = 3) }
    }
}
