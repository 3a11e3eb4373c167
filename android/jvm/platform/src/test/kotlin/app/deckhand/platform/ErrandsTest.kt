package app.deckhand.platform

import android.content.ComponentName
import android.content.Intent
import android.content.IntentFilter
import android.provider.Settings
import app.deckhand.core.Action
import app.deckhand.core.Errand
import app.deckhand.core.Page
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf

class ErrandsTest : PhoneCase() {
    private fun opened(): Intent = await("another app") { shadowOf(app).nextStartedActivity }

    private fun tapInSheet(id: String) = tap(id) { screen ->
        screen.sheet?.passages?.flatMap { it.controls }?.find { it.id == id }
    }

    @Test
    fun `the help on the join page leads to the hotspot's settings and to Wi-Fi's`() {
        allowLocalNetwork()
        launch()
        store.send(Action.OpenJoin)
        tap("the help") { (it.page as? Page.Join)?.join?.help }
        tapInSheet("hotspot-settings")
        assertEquals("android.settings.TETHER_SETTINGS", opened().action)
        tapInSheet("wifi-settings")
        assertEquals(Settings.ACTION_WIFI_SETTINGS, opened().action)
    }

    @Test
    fun `a phone that hides its hotspot's page opens the one above it`() {
        launch()
        val wireless = ComponentName("maker.settings", "maker.settings.Wireless")
        val filter = IntentFilter(Settings.ACTION_WIRELESS_SETTINGS).apply { addCategory(Intent.CATEGORY_DEFAULT) }
        shadowOf(app.packageManager).addActivityIfNotPresent(wireless)
        shadowOf(app.packageManager).addIntentFilterForActivity(wireless, filter)
        shadowOf(app).checkActivities(true)
        store.send(Action.Run(Errand.OPEN_HOTSPOT_SETTINGS))
        assertEquals(Settings.ACTION_WIRELESS_SETTINGS, opened().action)
    }

    @Test
    fun `a result goes to the share sheet`() {
        launch()
        store.send(Action.Share("Deckhand 2027-01-01"))
        assertEquals("Deckhand 2027-01-01", awaitSharedText())
    }

    @Test
    fun `the report goes to the share sheet, with the log and without the player's name`() {
        launch()
        store.send(Action.Run(Errand.SHARE_REPORT))
        val report = awaitSharedText()
        assertTrue(report, report.startsWith("Deckhand ") && "Foreground" in report && "Ann" !in report)
    }
}
