package app.deckhand.ui.kit

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Invitation
import app.deckhand.core.QrGrid
import kotlin.math.round

/** The light border that a scanner needs, in modules. */
private const val QUIET_ZONE = 4
private val SmallQr = 104.dp

/** The code with a small QR code, or with one of at most [largest] on its own sheet. */
@Composable
internal fun InvitationPanel(invitation: Invitation, largest: Dp = 300.dp) {
    val qr = invitation.qr
    val enlarge = invitation.enlarge
    BoxWithConstraints(Modifier.fillMaxWidth().background(Palette.panel, Rounded).padding(Margin)) {
        val width = maxWidth
        val beside = if (invitation.fullSize) LocalWide.current else width >= withText(250.dp, 420.dp)
        val picture: @Composable () -> Unit = {
            if (qr != null && enlarge != null) {
                QrCode(qr, Modifier.tappable(enlarge).size(if (beside) minOf(width * 0.36f, SmallQr) else SmallQr))
            } else if (qr != null) {
                QrCode(qr, Modifier.size(minOf(if (beside) width / 2 else width, largest)).spokenAs("qr", qr.spoken))
            }
        }
        val link = invitation.link.takeIf { invitation.fullSize }
        if (beside) {
            Row(horizontalArrangement = Arrangement.spacedBy(Gap), verticalAlignment = Alignment.CenterVertically) {
                Column(Modifier.weight(1f)) {
                    Code(invitation, Alignment.Start, TextAlign.Start)
                    if (link != null) ShareButton(link)
                }
                picture()
            }
        } else {
            Column(Modifier.fillMaxWidth(), Arrangement.spacedBy(Gap), Alignment.CenterHorizontally) {
                Code(invitation, Alignment.CenterHorizontally, TextAlign.Center)
                picture()
                if (link != null) ShareButton(link)
            }
        }
    }
}

@Composable
private fun Code(invitation: Invitation, side: Alignment.Horizontal, align: TextAlign) {
    Column(Modifier.spokenAs("invitation", invitation.spoken), horizontalAlignment = side) {
        Label(invitation.title, Type.note, align = align)
        invitation.code?.let { LeftToRight { FitLabel(it, Type.display) } }
        Label(invitation.hint, Type.note, align = align)
    }
}

@Composable
private fun ShareButton(link: String) {
    val label = LocalWords.current["android-share-link"] ?: return
    val share = LocalSurroundings.current.share
    TextButton(label, Modifier.tappable("share-link", label, { share(link) }))
}

@Composable
private fun QrCode(grid: QrGrid, modifier: Modifier) {
    Spacer(
        modifier.background(Color.White, RoundedCornerShape(Gap)).drawWithCache {
            val across = grid.width.toInt()

            // Whole pixels keep the edges sharp.
            fun edge(module: Int): Float = round((module + QUIET_ZONE) * size.width / (across + 2 * QUIET_ZONE))
            val dark = Path()
            grid.modules.forEachIndexed { index, on ->
                val (x, y) = index % across to index / across
                if (on) dark.addRect(Rect(edge(x), edge(y), edge(x + 1), edge(y + 1)))
            }
            onDrawBehind { drawPath(dark, Color.Black) }
        },
    )
}
