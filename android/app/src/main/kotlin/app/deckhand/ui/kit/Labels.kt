package app.deckhand.ui.kit

import androidx.compose.foundation.text.BasicText
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.layout.IntrinsicMeasurable
import androidx.compose.ui.layout.IntrinsicMeasureScope
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.MeasurePolicy
import androidx.compose.ui.layout.MeasureResult
import androidx.compose.ui.layout.MeasureScope
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.getTextLayoutResult
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.constrainHeight
import androidx.compose.ui.unit.constrainWidth
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.deckhand.core.Phrase

internal val GoldSpan: SpanStyle = SpanStyle(color = Palette.gold, fontWeight = FontWeight.Black)

internal fun Phrase.styled(strong: SpanStyle = GoldSpan): AnnotatedString = buildAnnotatedString {
    for (span in spans) if (span.strong) withStyle(strong) { append(span.text) } else append(span.text)
}

@Composable
internal fun Type.style(align: TextAlign = TextAlign.Start): TextStyle = with(LocalDensity.current) {
    TextStyle(
        color = color,
        fontSize = sizeAt(fontScale).dp.toSp(),
        fontWeight = weight,
        fontFamily = LocalSurroundings.current.typeface,
        letterSpacing = tracking.em,
        textAlign = align,
    )
}

/** Text that takes as many lines as it needs. */
@Composable
internal fun Label(text: String, type: Type, modifier: Modifier = Modifier, align: TextAlign = TextAlign.Start) {
    BasicText(text, modifier, type.style(align))
}

@Composable
internal fun FitLabel(
    text: String,
    type: Type,
    modifier: Modifier = Modifier,
    lines: Int = 1,
    align: TextAlign = TextAlign.Center,
) {
    FitLabel(AnnotatedString(text), type, modifier, lines, align)
}

/** Text for a tight place: it shrinks until it fits with no word broken, and only then is it cut short. */
@Composable
internal fun FitLabel(
    text: AnnotatedString,
    type: Type,
    modifier: Modifier = Modifier,
    lines: Int = 1,
    align: TextAlign = TextAlign.Center,
) {
    val measurer = rememberTextMeasurer()
    val style = type.style(align)
    val fitter = remember(measurer, text, type, style, lines) { Fitter(measurer, text, type, style, lines) }
    Layout(
        modifier
            .semantics {
                this.text = text
                getTextLayoutResult { results -> fitter.fitted?.let(results::add) ?: false }
            }.drawBehind { fitter.fitted?.let { drawText(it) } },
        fitter,
    )
}

private const val SHRINK = 0.92f
private const val SMALLEST_SHARE = 0.6f
private const val SMALLEST_SIZE = 10f

private class Fitter(
    private val measurer: TextMeasurer,
    private val text: AnnotatedString,
    private val type: Type,
    private val style: TextStyle,
    private val lines: Int,
) : MeasurePolicy {
    var fitted: TextLayoutResult? by mutableStateOf(null)

    private fun lay(style: TextStyle, room: Constraints): TextLayoutResult =
        measurer.measure(text, style, TextOverflow.Ellipsis, maxLines = lines, constraints = room)

    private fun Density.fit(width: Int, height: Int = Constraints.Infinity): TextLayoutResult {
        val smallest = maxOf(type.size * SMALLEST_SHARE, SMALLEST_SIZE)
        var size = type.sizeAt(fontScale)
        while (true) {
            val sized = style.copy(fontSize = size.dp.toSp())
            var result = lay(sized, Constraints(maxWidth = width))
            // Text of mixed direction can need a little more than the width that it asks for.
            val isWrapped = result.lineCount > 1 || result.multiParagraph.didExceedMaxLines
            if (isWrapped && width != Constraints.Infinity) {
                result = lay(sized, Constraints.fixedWidth(width))
            }
            val whole = !result.multiParagraph.didExceedMaxLines && result.multiParagraph.minIntrinsicWidth <= width
            if (size <= smallest || (whole && result.size.height <= height)) return result
            size = maxOf(size * SHRINK, smallest)
        }
    }

    override fun MeasureScope.measure(measurables: List<Measurable>, constraints: Constraints): MeasureResult {
        val result = fit(constraints.maxWidth, constraints.maxHeight)
        fitted = result
        return layout(constraints.constrainWidth(result.size.width), constraints.constrainHeight(result.size.height)) {}
    }

    // The defaults would call measure, and so change what is drawn.
    override fun IntrinsicMeasureScope.minIntrinsicHeight(measurables: List<IntrinsicMeasurable>, width: Int): Int =
        fit(width).size.height

    override fun IntrinsicMeasureScope.maxIntrinsicHeight(measurables: List<IntrinsicMeasurable>, width: Int): Int =
        fit(width).size.height

    override fun IntrinsicMeasureScope.minIntrinsicWidth(measurables: List<IntrinsicMeasurable>, height: Int): Int =
        fit(Constraints.Infinity).size.width

    override fun IntrinsicMeasureScope.maxIntrinsicWidth(measurables: List<IntrinsicMeasurable>, height: Int): Int =
        fit(Constraints.Infinity).size.width
}
