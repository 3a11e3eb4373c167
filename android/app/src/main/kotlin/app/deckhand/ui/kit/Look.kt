package app.deckhand.ui.kit

import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Mood

internal object Palette {
    val sea = Color(0xFF0B2530)
    val sky = Color(0xFF17566B)
    val sheet = Color(0xFF0F303B)
    val panel = Color(0xFF143C47)
    val line = Color(0xFF27596A)
    val ink = Color(0xFFFFF8E8)
    val dim = Color(0xFFA9C7CD)
    val faint = Color(0xFF7C9BA2)
    val paper = Color(0xFFFFFAF0)
    val paperEdge = Color(0xFFCFC8B6)
    val paperShade = Color(0xFFA39D8C)
    val black = Color(0xFF16262B)
    val red = Color(0xFFC32A22)
    val gold = Color(0xFFFFC845)
    val goldLip = Color(0xFFB98514)
    val bull = Color(0xFFD9382A)
    val bullLip = Color(0xFF8D1E15)
    val alarm = Color(0xFFFF9D92)
    val right = Color(0xFF7FE0AD)
    val truth = Color(0xFF2A6FB0)
    val back = Color(0xFF24507A)
    val backStripe = Color(0xFF1C4166)
    val scrim = Color(0xCC041017)
    val cloth = Color(0xFF14574C)
    val clothLit = Color(0xFF1F7A66)
    val onCloth = Color(0xFFE9F5F0)
    val rail = Color(0xFFA56A38)
    val railEdge = Color(0xFF4A2A13)
    val step = Color(0xFF96592A)
    val stepTop = Color(0xFFCF9257)
    val plate = Color(0xE0071A21)
    val suspense = Color(0xFF1B5565)
    val lie = Color(0xFF54399A)
}

/** A colour that the core gives as 0xRRGGBB. */
internal fun colorOf(rgb: UInt): Color = Color(rgb.toInt()).copy(alpha = 1f)

internal val Mood.glow: Color
    get() = when (this) {
        Mood.LAST_CALL -> Color(0xFF7A6418)
        Mood.CAUGHT -> Color(0xFF8D1E15)
        Mood.VINDICATED -> Color(0xFF1D568C)
        Mood.WON -> Color(0xFF75560F)
        Mood.LOST -> Color(0xFF2C4F66)
    }

/** The least width and height of whatever can be tapped. */
internal val Target: Dp = 48.dp
internal val Margin: Dp = 12.dp
internal val Gap: Dp = 8.dp
internal val Rounded: Shape = RoundedCornerShape(16.dp)

private const val BODY_SIZE = 14f

/** A kind of text. [size] is in dp, at the system's normal text size. */
internal data class Type(
    val size: Float,
    val weight: FontWeight = FontWeight.Normal,
    val color: Color = Palette.ink,
    val tracking: Float = 0f,
) {
    /** Body text follows the system's scale in full; larger text gains as many dp as body text does. */
    fun sizeAt(fontScale: Float): Float = size + minOf(size, BODY_SIZE) * (fontScale - 1)

    fun colored(color: Color): Type = copy(color = color)

    companion object {
        val display = Type(44f, FontWeight.Black, tracking = -0.03f)
        val headline = Type(26f, FontWeight.Black, tracking = -0.015f)
        val title = Type(20f, FontWeight.Bold)
        val button = Type(17f, FontWeight.Bold)
        val body = Type(16f)
        val strong = Type(16f, FontWeight.Bold)
        val note = Type(BODY_SIZE, color = Palette.dim)
        val small = Type(12f, FontWeight.Medium)
    }
}

/** A length that is [normal] at the normal text size and [doubled] from 200%. */
@Composable
internal fun withText(normal: Dp, doubled: Dp): Dp =
    normal + (doubled - normal) * (LocalDensity.current.fontScale - 1).coerceIn(0f, 1f)

/** What the screens need from the device that they are on. */
class Surroundings(
    val reducedMotion: Boolean = false,
    val typeface: FontFamily = FontFamily.Default,
    val clipboard: () -> String = { "" },
    val share: (String) -> Unit = {},
)

internal val LocalSurroundings: ProvidableCompositionLocal<Surroundings> = staticCompositionLocalOf { Surroundings() }
internal val LocalSend: ProvidableCompositionLocal<(Action) -> Unit> = compositionLocalOf { {} }
internal val LocalWords: ProvidableCompositionLocal<Map<String, String>> = compositionLocalOf { emptyMap() }

/** Whether pages have two panes, side by side. */
internal val LocalWide: ProvidableCompositionLocal<Boolean> = compositionLocalOf { false }

/** Whether a sheet or a prompt lies over this layer. */
internal val LocalCovered: ProvidableCompositionLocal<Boolean> = compositionLocalOf { false }
