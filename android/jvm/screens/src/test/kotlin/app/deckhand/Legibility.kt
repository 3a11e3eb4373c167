package app.deckhand

import androidx.compose.foundation.layout.only
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.luminance
import androidx.compose.ui.graphics.toPixelMap
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.deckhand.core.Page
import app.deckhand.core.Screen

private const val TARGET_DP = 48

/** WCAG's least ratios, for text and for large text. */
private const val CONTRAST = 4.5f
private const val LARGE_CONTRAST = 3f

private val SemanticsNode.isTarget get() = SemanticsProperties.Role in config || SemanticsActions.SetText in config

private fun Player.textLayouts(): List<Pair<SemanticsNode, TextLayoutResult>> {
    val texts = SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult)
    return ui.onAllNodes(texts, useUnmergedTree = true).fetchSemanticsNodes().flatMap { node ->
        val layouts = mutableListOf<TextLayoutResult>()
        node.config[SemanticsActions.GetTextLayoutResult].action?.invoke(layouts)
        layouts.map { node to it }
    }
}

/** The names that stand under a creature, where a long one may end in an ellipsis. */
private fun Screen.shortNames(): List<String> = when (val page = page) {
    is Page.Playing -> page.table.run {
        seats.map { it.shortName } + listOfNotNull(faceOff?.caller?.name, faceOff?.claimant?.name)
    }

    is Page.Lobby -> page.lobby.seats.map { it.label }

    is Page.Outcome -> page.result.podium.map { it.portrait.name }

    else -> emptyList()
}

private fun Char.isSpacedLetter() = isLetter() && !Character.isIdeographic(code)

fun Player.textFaults(screen: Screen): List<String> = buildList {
    for ((node, layout) in textLayouts()) {
        val text = layout.layoutInput.text.text
        val isTooLong = layout.multiParagraph.didExceedMaxLines && text !in screen.shortNames()
        if (isTooLong || layout.multiParagraph.height > node.size.height + 2) add("\"$text\" is cut short")
        (1 until layout.lineCount).map(layout::getLineStart)
            .find { it in 1 until text.length && text[it - 1].isSpacedLetter() && text[it].isSpacedLetter() }
            ?.let { add("\"$text\" breaks a word after \"${text.take(it)}\"") }
    }
}

/** Each target needs a label, 48 dp, and a place of its own. */
fun DesktopPlayer.targetFaults(): List<String> = buildList {
    val targets = nodes().filter { it.isTarget }
    for (target in targets) {
        val label = target.spoken + target.config.getOrNull(SemanticsProperties.Text).orEmpty().joinToString("")
        if (label.isBlank()) add("${target.tag} has no label")
        val least = minOf(target.size.width, target.size.height) / glass.density
        if (least < TARGET_DP - 0.7f) add("${target.tag} is only $least dp")
        targets.find { it.id > target.id && it.boundsInRoot.deflate(1.5f).overlaps(target.boundsInRoot) }
            ?.let { add("${target.tag} overlaps ${it.tag}") }
    }
}

fun DesktopPlayer.isWithinReach(id: String): Boolean {
    reach(id)
    return (node(id)?.boundsInRoot?.minDimension ?: 0f) / glass.density >= TARGET_DP - 1
}

private fun contrast(one: Color, other: Color): Float {
    val (dark, light) = listOf(one.luminance(), other.luminance()).sorted()
    return (light + 0.05f) / (dark + 0.05f)
}

/**
 * Compares each text's colours with the pixels behind it, the commonest in its box. Text that is disabled,
 * or under another layer, is meant to be faint.
 */
fun DesktopPlayer.contrastFaults(screen: Screen, picture: ImageBitmap): List<String> {
    val pixels = picture.toPixelMap()
    val disabled = nodes().filter { SemanticsProperties.Disabled in it.config }.map { it.boundsInRoot }
    fun SemanticsNode.isInTopLayer() = screen.isCovered ==
        generateSequence(this) { it.parent }.any { SemanticsProperties.PaneTitle in it.config }
    val texts = textLayouts().filter { (node, layout) ->
        val text = layout.layoutInput.text.text
        val isOnTop = screen.banner?.let { it.text == text } ?: node.isInTopLayer()
        isOnTop && node.wholeInView && text.any(Char::isLetterOrDigit) &&
            disabled.none { it.contains(node.boundsInRoot.center) }
    }
    return texts.mapNotNull { (node, layout) ->
        val (box, input) = node.boundsInRoot to layout.layoutInput
        val inks = (input.text.spanStyles.map { it.item.color } + input.style.color).filter { it != Color.Unspecified }
        val behind = (box.top.toInt() until box.bottom.toInt())
            .flatMap { y -> (box.left.toInt() until box.right.toInt()).map { x -> pixels[x, y] } }
            .filter { it !in inks }.groupingBy { it }.eachCount().maxByOrNull { it.value }?.key
            ?: return@mapNotNull "\"${input.text}\" cannot be told from its ground"
        val isBold = (input.style.fontWeight ?: FontWeight.Normal) >= FontWeight.Bold
        val isLarge = input.style.fontSize.value * glass.text >= if (isBold) 18.7f else 24f
        val worst = inks.minOf { contrast(it, behind) }
        "\"${input.text}\" has a contrast of $worst".takeIf { worst < if (isLarge) LARGE_CONTRAST else CONTRAST }
    }
}
