package app.deckhand.platform

import android.content.Intent
import app.deckhand.core.Action
import app.deckhand.core.Page
import org.junit.After
import org.junit.Test
import java.time.LocalDate
import java.time.ZoneId
import java.util.TimeZone

class ClockTest : PhoneCase() {
    private val usualZone = TimeZone.getDefault()

    @After
    fun goHome() = TimeZone.setDefault(usualZone)

    private fun moveTo(zone: String) = TimeZone.setDefault(TimeZone.getTimeZone(zone))

    private fun awaitDealOf(zone: String) = awaitScreen("the deal in $zone") {
        (it.page as? Page.Alone)?.alone?.daily?.action == Action.PlayDaily(LocalDate.now(ZoneId.of(zone)).toString())
    }

    /** The two zones never have the same date. */
    @Test
    fun `today's deal follows the phone's date, whether it changes in front or behind`() {
        moveTo("GMT-12:00")
        val activity = launch()
        store.send(Action.OpenAlone)
        awaitDealOf("GMT-12:00")
        moveTo("GMT+12:00")
        app.sendBroadcast(Intent(Intent.ACTION_TIMEZONE_CHANGED))
        awaitDealOf("GMT+12:00")
        activity.pause().stop()
        moveTo("GMT-12:00")
        activity.start().resume()
        awaitDealOf("GMT-12:00")
    }
}
