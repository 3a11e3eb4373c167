package app.deckhand.ui.kit

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Control
import app.deckhand.core.Tone

private const val DISABLED_ALPHA = 0.38f

@Composable
internal fun Modifier.dimmedUnless(enabled: Boolean): Modifier {
    val shown by animated(if (enabled) 1f else DISABLED_ALPHA, millis = 120)
    return graphicsLayer { alpha = shown }
}

/** A button's colours. One with a [lip] stands on it, and one with none lies flat. */
private class Paint(
    val fill: Color,
    val ink: Color,
    val edge: Color = fill,
    val lip: Color? = null,
    val line: Dp = 1.dp,
)

private val Off = Paint(Color.White.copy(alpha = 0.05f), Palette.faint, Color.Transparent)
private val Chosen = Paint(Palette.panel, Palette.ink, Palette.gold, line = 2.dp)
private val Lip = 4.dp

private fun paintOf(tone: Tone) = when (tone) {
    Tone.PLAIN -> Paint(Palette.panel, Palette.ink, Palette.line)
    Tone.PRIMARY -> Paint(Palette.gold, Palette.black, lip = Palette.goldLip)
    Tone.DANGER -> Paint(Palette.bull, Color.White, lip = Palette.bullLip)
    Tone.OUTLINED -> Paint(Palette.sea, Palette.alarm, Palette.bull, line = 2.dp)
}

private fun DrawScope.drawButton(paint: Paint, alpha: Float) {
    val corner = CornerRadius(16.dp.toPx())
    val line = paint.line.toPx()
    paint.lip?.let { drawRoundRect(it, cornerRadius = corner, alpha = alpha) }
    val top = Size(size.width, size.height - if (paint.lip == null) 0f else Lip.toPx())
    drawRoundRect(paint.fill, size = top, cornerRadius = corner, alpha = alpha)
    val edge = Size(top.width - line, top.height - line)
    drawRoundRect(paint.edge, Offset(line / 2, line / 2), edge, corner, Stroke(line), alpha)
}

/** On the corner of whatever is chosen, so that it is not told by colour alone. */
internal fun DrawScope.drawTick() {
    val radius = 9.dp.toPx()
    val centre = Offset(size.width - radius * 0.9f, radius * 0.7f)
    drawCircle(Palette.gold, radius, centre)
    drawGlyph(Glyph.Tick, Palette.black, centre - Offset(radius, radius) * 0.75f, radius * 1.5f, weight = 3.4f)
}

@Composable
internal fun Button(
    control: Control,
    modifier: Modifier = Modifier,
    type: Type = Type.button,
    least: Dp = 54.dp,
    inset: Dp = Gap,
    lines: Int = 2,
) {
    val isAwake = control.enabled || control.busy
    val isChosen = control.chosen == true
    val paint = if (isChosen) Chosen else paintOf(control.tone)
    val awake by animated(if (isAwake) 1f else 0f, millis = 120)
    val ink = if (isAwake) paint.ink else Off.ink
    val detail = control.detail
    Row(
        modifier
            .sizeIn(minWidth = Target, minHeight = least)
            .tappable(control)
            .drawBehind {
                drawButton(Off, 1 - awake)
                drawButton(paint, awake)
                if (isChosen) drawTick()
            }.padding(inset, 2.dp, inset, if (paint.lip == null) 2.dp else Lip + 1.dp),
        Arrangement.spacedBy(Gap, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        if (control.busy) Spinner(ink)
        if (detail == null) {
            FitLabel(control.label, type.colored(ink), lines = lines)
        } else {
            Captioned {
                FitLabel(control.label, type.colored(ink))
                FitLabel(detail, Type.small.colored(ink), lines = 2)
            }
        }
    }
}

/** Buttons of one height, side by side. Of two, the likelier is the wider. */
@Composable
internal fun ButtonRow(controls: List<Control>, modifier: Modifier = Modifier, least: Dp = 54.dp) {
    val isCrowded = controls.size > 2
    val (inset, lines) = if (isCrowded) 4.dp to 3 else Gap to 2
    Row(modifier.fillMaxWidth().height(IntrinsicSize.Min), Arrangement.spacedBy(Gap)) {
        for (control in controls) {
            val share = Modifier.weight(if (control.tone == Tone.PRIMARY && !isCrowded) 1.4f else 1f)
            key(control.id) {
                Button(control, share.fillMaxHeight(), least = least, inset = inset, lines = lines)
            }
        }
    }
}

@Composable
internal fun IconButton(control: Control, glyph: Glyph, modifier: Modifier = Modifier) {
    Box(modifier.size(Target).tappable(control).dimmedUnless(control.enabled), Alignment.Center) { Icon(glyph) }
}

/** A button that is only its words. Its [modifier] makes it [tappable]. */
@Composable
internal fun TextButton(label: String, modifier: Modifier, color: Color = Palette.gold, glyph: Glyph? = null) {
    Row(
        modifier.sizeIn(minWidth = Target, minHeight = Target).padding(horizontal = 4.dp),
        Arrangement.Center,
        Alignment.CenterVertically,
    ) {
        if (glyph != null) Icon(glyph, color, withText(18.dp, 26.dp))
        val align = if (glyph == null) TextAlign.Center else TextAlign.Start
        FitLabel(label, Type.small.copy(size = 15f, color = color), lines = 2, align = align)
    }
}

@Composable
internal fun QuietButton(control: Control) {
    TextButton(control.label, Modifier.tappable(control).dimmedUnless(control.enabled), Palette.dim)
}

/** [content] at the start, then the rules and the menu, which are in the same place on every page. */
@Composable
internal fun TopBar(rules: Control?, menu: Control?, content: @Composable RowScope.() -> Unit = {}) {
    Row(Modifier.fillMaxWidth().height(Target), verticalAlignment = Alignment.CenterVertically) {
        Row(Modifier.weight(1f), verticalAlignment = Alignment.CenterVertically, content = content)
        if (rules != null) IconButton(rules, Glyph.Help)
        if (menu != null) IconButton(menu, Glyph.Menu)
    }
}

@Composable
internal fun BackButton(control: Control) {
    TextButton(control.label, Modifier.tappable(control).dimmedUnless(control.enabled), Palette.dim, Glyph.Back)
}

/** The bottom of the lobby and of the result. */
@Composable
internal fun Footer(status: String?, controls: List<Control>) {
    Column(Modifier.padding(top = Gap).fillMaxWidth(), Arrangement.spacedBy(Gap), Alignment.CenterHorizontally) {
        if (status != null) FitLabel(status, Type.note, Modifier.heightIn(max = 52.dp), lines = 3)
        if (controls.isNotEmpty()) ButtonRow(controls)
    }
}
