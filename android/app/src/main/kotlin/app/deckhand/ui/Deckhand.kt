package app.deckhand.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.BoxWithConstraintsScope
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.testTag
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.Cue
import app.deckhand.core.Errand
import app.deckhand.core.Page
import app.deckhand.core.Prompt
import app.deckhand.core.Screen
import app.deckhand.core.Tone
import app.deckhand.store.Startup
import app.deckhand.ui.kit.Backdrop
import app.deckhand.ui.kit.Gap
import app.deckhand.ui.kit.LocalCovered
import app.deckhand.ui.kit.LocalSend
import app.deckhand.ui.kit.LocalSurroundings
import app.deckhand.ui.kit.LocalWide
import app.deckhand.ui.kit.LocalWords
import app.deckhand.ui.kit.Margin
import app.deckhand.ui.kit.Palette
import app.deckhand.ui.kit.Scenery
import app.deckhand.ui.kit.Surroundings
import app.deckhand.ui.kit.entering
import app.deckhand.ui.kit.glow
import app.deckhand.ui.kit.tappedAnywhere
import app.deckhand.ui.kit.unspoken
import app.deckhand.ui.pages.AloneView
import app.deckhand.ui.pages.HomeView
import app.deckhand.ui.pages.JoinView
import app.deckhand.ui.pages.LieView
import app.deckhand.ui.pages.LobbyView
import app.deckhand.ui.pages.ResultView
import app.deckhand.ui.table.BullButton
import app.deckhand.ui.table.Floor
import app.deckhand.ui.table.OnFloor
import app.deckhand.ui.table.TableView
import app.deckhand.ui.table.rememberFlights
import app.deckhand.ui.table.rememberFloor
import kotlinx.coroutines.flow.Flow

/** The whole app. It draws under the system's bars, and keeps its content within [insets]. */
@Composable
fun Deckhand(
    startup: Startup,
    surroundings: Surroundings,
    insets: WindowInsets,
    backHandler: @Composable (enabled: Boolean, onBack: () -> Unit) -> Unit,
) {
    when (startup) {
        is Startup.Failed -> FailureView(startup, surroundings, insets)

        is Startup.Running -> {
            val store = startup.store
            val screen by store.screen.collectAsState()
            val send = remember(store) { store::send }
            backHandler(screen?.back != null, store::back)
            screen?.let { ScreenView(it, store.cues, send, surroundings, insets) }
        }
    }
}

@Composable
private fun FailureView(failure: Startup.Failed, surroundings: Surroundings, insets: WindowInsets) {
    fun button(id: String, label: String, tone: Tone, action: Action) =
        Control(id, label, null, label, tone, enabled = true, busy = false, null, action, emptyList(), null, null, null)

    val controls = listOf(
        button("confirm", failure.retryLabel, Tone.PRIMARY, Action.Confirm),
        button("share-report", failure.reportLabel, Tone.PLAIN, Action.Run(Errand.SHARE_REPORT)),
    )
    CompositionLocalProvider(
        LocalSurroundings provides surroundings,
        LocalSend provides { if (it is Action.Run) failure.shareReport() else failure.retry() },
    ) {
        key(failure) { PromptView(Prompt("failure", failure.title, failure.reason, controls), insets) }
    }
}

@Composable
internal fun ScreenView(
    screen: Screen,
    cues: Flow<List<Cue>>,
    send: (Action) -> Unit,
    surroundings: Surroundings,
    insets: WindowInsets,
) {
    BoxWithConstraints(Modifier.fillMaxSize().background(Palette.sea)) {
        val floor = (screen.page as? Page.Playing)?.let { rememberFloor(it.table, within(insets)) }
        // A tablet lies further from the eye than a phone, so all of it is drawn larger. A table's plan does the same.
        val zoom = minOf(minOf(maxWidth, maxHeight) / 480.dp, maxOf(maxWidth, maxHeight) / 860.dp).coerceIn(1f, 1.6f)
        CompositionLocalProvider(
            LocalLayoutDirection provides if (screen.rightToLeft) LayoutDirection.Rtl else LayoutDirection.Ltr,
            LocalWide provides (maxWidth > maxHeight && maxWidth >= 540.dp),
            LocalSurroundings provides surroundings,
            LocalSend provides send,
            LocalWords provides screen.words,
        ) {
            Layer(covered = screen.sheet != null || screen.prompt != null) {
                PageView(screen.page, floor, zoom, cues, insets)
            }
            val bull = screen.bull
            val foot = if (bull != null && floor != null) (floor.bullBand + 4.dp) / zoom else 0.dp
            Zoomed(zoom) {
                screen.sheet?.let { Layer(covered = screen.prompt != null) { SheetView(it, insets, foot) } }
                screen.prompt?.let { key(it.id) { PromptView(it, insets, foot) } }
                screen.banner?.let { BannerView(it, insets) }
            }
            // Above every layer, and where it always is.
            if (bull != null && floor != null) OnFloor(floor, insets) { BullButton(bull, floor.plan) }
            Announcer(cues, Modifier.align(Alignment.BottomCenter).windowInsetsPadding(insets))
        }
    }
}

@Composable
private fun BoxWithConstraintsScope.within(insets: WindowInsets): DpSize {
    val edges = insets.asPaddingValues()
    val direction = LocalLayoutDirection.current
    return DpSize(
        maxWidth - edges.calculateLeftPadding(direction) - edges.calculateRightPadding(direction),
        maxHeight - edges.calculateTopPadding() - edges.calculateBottomPadding(),
    )
}

@Composable
private fun Zoomed(zoom: Float, content: @Composable () -> Unit) {
    val usual = LocalDensity.current
    val zoomed = if (zoom > 1) Density(usual.density * zoom, usual.fontScale) else usual
    CompositionLocalProvider(LocalDensity provides zoomed, content = content)
}

/** What is [covered] is out of reach of a keyboard and a screen reader, as it is of a finger. */
@Composable
private fun Layer(covered: Boolean, content: @Composable () -> Unit) {
    Box(if (covered) Modifier.unspoken() else Modifier) {
        CompositionLocalProvider(LocalCovered provides covered, content = content)
    }
}

private fun sceneryOf(page: Page): Scenery? = when (page) {
    is Page.Home -> Scenery.Sea
    is Page.Alone, is Page.Join, is Page.Lobby -> null
    is Page.Playing -> page.table.faceOff?.let { Scenery.Rays(page.table.stage.mood?.glow ?: Palette.suspense) }
    is Page.Outcome -> Scenery.Rays(page.result.mood.glow)
    is Page.ShownLie -> Scenery.Rays(Palette.lie)
}

@Composable
private fun PageView(page: Page, floor: Floor?, zoom: Float, cues: Flow<List<Cue>>, insets: WindowInsets) {
    val flights = rememberFlights(cues)
    val anywhere = (page as? Page.ShownLie)?.lie?.goOn?.action
    Backdrop(sceneryOf(page)) {
        Box(Modifier.fillMaxSize().tappedAnywhere(anywhere).entering(page::class)) {
            when (page) {
                is Page.Home -> Margins(zoom, insets) { HomeView(page.home) }
                is Page.Alone -> Margins(zoom, insets) { AloneView(page.alone) }
                is Page.Join -> Margins(zoom, insets) { JoinView(page.join) }
                is Page.Lobby -> Margins(zoom, insets) { LobbyView(page.lobby) }
                is Page.Playing -> floor?.let { TableView(page.table, it, flights, insets) }
                is Page.Outcome -> Margins(zoom, insets) { ResultView(page.result) }
                is Page.ShownLie -> Margins(zoom, insets) { key(page.lie.id) { LieView(page.lie) } }
            }
        }
    }
}

@Composable
private fun Margins(zoom: Float, insets: WindowInsets, content: @Composable () -> Unit) {
    val widest = if (LocalWide.current) 960.dp else 520.dp
    Box(Modifier.fillMaxSize().windowInsetsPadding(insets), Alignment.TopCenter) {
        Zoomed(zoom) {
            Box(Modifier.widthIn(max = widest).padding(start = Margin, end = Margin, bottom = Gap)) { content() }
        }
    }
}

/** A live region, which a screen reader speaks without moving its focus. */
@Composable
private fun Announcer(cues: Flow<List<Cue>>, modifier: Modifier) {
    var said by remember { mutableStateOf("") }
    LaunchedEffect(cues) {
        cues.collect { batch ->
            val news = batch.filterIsInstance<Cue.Announce>().joinToString("\n") { it.text }
            // Only a change is spoken, so a second nudge must differ from the first.
            if (news.isNotEmpty()) said = if (news == said) "$news " else news
        }
    }
    Box(
        modifier.size(1.dp).semantics {
            testTag = "announcement"
            liveRegion = LiveRegionMode.Polite
            contentDescription = said
        },
    )
}
