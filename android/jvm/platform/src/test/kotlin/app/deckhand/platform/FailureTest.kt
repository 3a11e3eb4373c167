package app.deckhand.platform

import app.deckhand.core.Action
import app.deckhand.core.PlatformEvent
import app.deckhand.ffi.Device
import app.deckhand.store.Startup
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowPowerManager

class FailureTest : PhoneCase() {
    @Test
    fun `a core that cannot start says why in the player's language, and starts when tried again`() {
        RuntimeEnvironment.setQualifiers("+de-rDE")
        lateinit var device: Device
        val second = Phone(app) { Device(it.copy(loopback = true)).also { opened -> device = opened } }
        val failure = second.startup as Startup.Failed
        assertEquals("Deckhand konnte nicht starten", failure.title)
        assertTrue(failure.reason, failure.reason.startsWith("Deckhand läuft"))
        for (tries in 2..3) {
            failure.retry()
            val reason = (second.startup as Startup.Failed).reason
            assertEquals("Das hat auch nicht geklappt. Versuche bisher: $tries\n\n${failure.reason}", reason)
        }
        app.device.shutdown()
        failure.retry()
        assertTrue(second.startup is Startup.Running)
        device.shutdown()
    }

    @Test
    fun `a core that stops for good lets the phone go, offers the report, and is replaced by one that is told all`() {
        allowLocalNetwork()
        networks.become(FakeNetwork.mobile(), FakeNetwork.wifi())
        launch()
        store.send(Action.StartTable)
        val service = shadowOf(runRequestedService())
        val told = app.events.map { it::class }.toSet() - PlatformEvent.Foreground::class

        val failure = await("the failure screen") {
            app.device.report(PlatformEvent.LinkOpened("deckhand:panic"))
            app.phone.startup as? Startup.Failed
        }
        assertEquals("Deckhand has stopped", failure.title)
        assertTrue(service.isStoppedBySelf)
        assertFalse(ShadowPowerManager.getLatestWakeLock().isHeld)
        failure.shareReport()
        assertTrue("panic" in awaitSharedText())

        app.events.clear()
        failure.retry()
        assertEquals(told, app.events.map { it::class }.toSet())
        store.send(Action.StartTable)
        awaitScreen("a new table") { it.code != null }
    }
}
