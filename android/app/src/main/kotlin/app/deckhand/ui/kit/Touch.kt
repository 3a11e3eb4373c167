package app.deckhand.ui.kit

import androidx.compose.foundation.border
import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.waitForUpOrCancellation
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.testTag
import androidx.compose.ui.unit.dp
import app.deckhand.core.Action
import app.deckhand.core.Control
import app.deckhand.core.Line

private val ActivatingKeys = setOf(Key.Enter, Key.NumPadEnter, Key.Spacebar, Key.DirectionCenter)

/** What a tap on something with this action does. */
@Composable
internal fun sending(action: Action?): (() -> Unit)? {
    val send = LocalSend.current
    return action?.let { { send(it) } }
}

@Composable
internal fun Modifier.tappable(control: Control): Modifier =
    tappable(control.id, control.spoken, sending(control.action), control.enabled, control.chosen)

/**
 * A button to a finger, a keyboard and a screen reader. [onTap] is taken at touch-down and run at
 * touch-up, so that a tap means what the player saw. With [holdIsNoTap], a long touch does nothing.
 */
@Composable
internal fun Modifier.tappable(
    id: String,
    spoken: String,
    onTap: (() -> Unit)?,
    enabled: Boolean = true,
    chosen: Boolean? = null,
    holdIsNoTap: Boolean = false,
): Modifier {
    val offered by rememberUpdatedState(onTap)
    val quickOnly by rememberUpdatedState(holdIsNoTap)
    var pressed by remember { mutableStateOf(false) }
    var focused by remember { mutableStateOf(false) }
    var keyWentDown by remember { mutableStateOf(false) }
    val press by animated(if (pressed) 1f else 0f, millis = 70)
    val ringed = focused && LocalInputModeManager.current.inputMode == InputMode.Keyboard
    return this
        .onFocusChanged { focused = it.isFocused }
        .onKeyEvent { event ->
            val activates = event.key in ActivatingKeys
            // Enter in a text field moves the focus as it goes down, and so comes up on a button.
            if (activates && keyWentDown && event.type == KeyEventType.KeyUp) offered?.invoke()
            if (activates) keyWentDown = event.type == KeyEventType.KeyDown
            activates
        }.focusable(!LocalCovered.current)
        .clearAndSetSemantics {
            testTag = id
            contentDescription = spoken
            role = Role.Button
            if (chosen != null) selected = chosen
            if (!enabled) disabled()
            if (onTap != null) onClick { true.also { onTap() } }
        }.pointerInput(Unit) {
            awaitEachGesture {
                val down = awaitFirstDown().also { it.consume() }
                val taken = offered
                pressed = taken != null
                try {
                    val up = waitForUpOrCancellation()?.also { it.consume() } ?: return@awaitEachGesture
                    val held = up.uptimeMillis - down.uptimeMillis >= viewConfiguration.longPressTimeoutMillis
                    if (!(held && quickOnly)) taken?.invoke()
                } finally {
                    pressed = false
                }
            }
        }.then(if (ringed) Modifier.border(3.dp, Palette.ink, Rounded) else Modifier)
        .graphicsLayer {
            scaleX = 1 - 0.03f * press
            scaleY = scaleX
            alpha = 1 - 0.25f * press
        }
}

@Composable
internal fun Modifier.tappable(line: Line): Modifier =
    if (line.opens) tappable(line.id, line.spoken, sending(line.action)) else spokenAs(line.id, line.spoken)

/** A button while there is an [action], and otherwise one stop for a screen reader. */
@Composable
internal fun Modifier.tappableIf(id: String, spoken: String, action: Action?): Modifier =
    if (action == null) spokenAs(id, spoken) else tappable(id, spoken, sending(action))

/** Takes the touches on a backdrop, which is no button: a keyboard and a screen reader have one that does the same. */
@Composable
internal fun Modifier.tappedAnywhere(action: Action?): Modifier {
    val offered by rememberUpdatedState(sending(action))
    return pointerInput(Unit) {
        awaitEachGesture {
            awaitFirstDown().consume()
            val taken = offered
            if (waitForUpOrCancellation() != null) taken?.invoke()
        }
    }
}

/** Says when a finger has rested here long enough to peek, and when the last one lifts. */
@Composable
internal fun Modifier.onHold(held: (Boolean) -> Unit): Modifier {
    val tell by rememberUpdatedState(held)
    return pointerInput(Unit) {
        awaitEachGesture {
            var touching = true
            awaitFirstDown(requireUnconsumed = false, PointerEventPass.Initial)
            withTimeoutOrNull(viewConfiguration.longPressTimeoutMillis) {
                while (touching) touching = awaitPointerEvent(PointerEventPass.Initial).changes.any { it.pressed }
            }
            try {
                tell(touching)
                while (touching) touching = awaitPointerEvent(PointerEventPass.Initial).changes.any { it.pressed }
            } finally {
                tell(false)
            }
        }
    }
}

/** One stop for a screen reader, in place of all that is inside. */
internal fun Modifier.spokenAs(id: String, spoken: String): Modifier = clearAndSetSemantics {
    testTag = id
    contentDescription = spoken
}

/** Left out by a screen reader, because something else says it. */
internal fun Modifier.unspoken(): Modifier = clearAndSetSemantics {}
