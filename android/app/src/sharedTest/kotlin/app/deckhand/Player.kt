package app.deckhand

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteractionsProvider
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performScrollToIndex
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTouchInput

/** Far longer than anything takes, so that a busy computer fails nothing. */
private const val PATIENCE_MILLIS = 90_000L
private const val MOST_MOVES = 5_000
private const val CALL_EVERY = 9

private val Placed = SemanticsMatcher("placed") { it.layoutInfo.isPlaced }

val SemanticsNode.tag: String get() = config.getOrNull(SemanticsProperties.TestTag).orEmpty()
val SemanticsNode.spoken: String
    get() = config.getOrNull(SemanticsProperties.ContentDescription).orEmpty().joinToString()

val SemanticsNode.wholeInView: Boolean
    get() = boundsInRoot.width >= size.width - 1 && boundsInRoot.height >= size.height - 1

/** Plays as a person does: by what is on the screen, with touches at its coordinates. */
open class Player(val ui: SemanticsNodeInteractionsProvider) {
    /** Called before each look at the screen. */
    protected open fun catchUp(): Unit = Unit

    fun nodes(): List<SemanticsNode> = ui.onAllNodes(Placed).fetchSemanticsNodes(atLeastOneRootRequired = false)

    fun node(id: String): SemanticsNode? = nodes().find { it.tag == id }

    /** The ids of all that a tap would do something to. */
    fun offers(): List<String> = nodes().filter { SemanticsActions.OnClick in it.config }.map { it.tag }

    fun <T : Any> await(what: String, probe: () -> T?): T {
        val deadline = System.currentTimeMillis() + PATIENCE_MILLIS
        while (System.currentTimeMillis() < deadline) {
            catchUp()
            probe()?.let { return it }
            Thread.sleep(5)
        }
        throw AssertionError("Gave up waiting for $what. On screen: ${nodes().map { "${it.tag} ${it.spoken}" }}")
    }

    fun awaitOffer(id: String): String = await(id) { id.takeIf { it in offers() } }

    fun touch(gesture: TouchInjectionScope.() -> Unit) {
        ui.onRoot().performTouchInput(gesture)
    }

    /** Scrolls [id] into view and says where it is. Null if it is not there. */
    fun reach(id: String): Offset? {
        if (node(id) == null) node("sheet")?.let { leafThrough(it, id) }
        val found = node(id) ?: return null
        if (found.wholeInView) return found.boundsInRoot.center
        scrolling { ui.onNodeWithTag(id).performScrollTo() }
        return node(id)?.boundsInRoot?.center
    }

    /** A sheet holds only the rows that are in view. */
    private fun leafThrough(sheet: SemanticsNode, id: String) {
        val range = sheet.config[SemanticsProperties.VerticalScrollAxisRange]
        ui.onNodeWithTag("sheet").performScrollToIndex(0)
        while (node(id) == null && range.value() < range.maxValue()) {
            val before = range.value()
            val page = sheet.size.height * 0.9f
            scrolling { ui.onNodeWithTag("sheet").performSemanticsAction(SemanticsActions.ScrollBy) { it(0f, page) } }
            if (range.value() == before) return
        }
    }

    protected open fun scrolling(scroll: () -> Unit): Unit = scroll()

    fun tap(id: String) {
        await(id) { reach(id)?.takeIf { id in offers() } }.let { touch { click(it) } }
    }

    /** Plays until [end] is offered, and gives the ids that it tapped. A play is one card, unless [fillTray]. */
    fun playUntil(end: String, fillTray: Boolean = false): List<String> {
        val tapped = mutableListOf<String>()
        repeat(MOST_MOVES) {
            val next = await("a move") {
                val offers = offers()
                val stack = offers.find { it.startsWith("stack-") }
                    ?.takeIf { fillTray || nodes().none { node -> node.tag.startsWith("picked-") } }
                val call = "bull".takeIf { fillTray || tapped.size % CALL_EVERY == CALL_EVERY - 1 }
                // A choice of rank, once a turn or on its sheet.
                val hasChosen = tapped.takeLastWhile { it != "play" }.any { it.startsWith("claim") }
                val claim = offers.findLast { it.startsWith("claim") }?.takeIf { node("sheet") != null || !hasChosen }
                val skip = "skip".takeIf { it !in tapped }
                listOfNotNull(end, skip, claim, call, "play", "pass", stack).find { it in offers }
            }
            if (next == end) return tapped
            reach(next)?.let { touch { click(it) } }
            tapped += next
            // A moment for the core to answer. If it takes longer, a tap is merely repeated.
            Thread.sleep(10)
        }
        throw AssertionError("The game was still going after $MOST_MOVES taps.")
    }
}
