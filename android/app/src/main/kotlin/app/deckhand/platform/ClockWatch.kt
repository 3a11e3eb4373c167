package app.deckhand.platform

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import app.deckhand.core.PlatformEvent
import java.util.TimeZone

/** Tells the time when watching begins, and whenever the date or the zone may have changed. */
internal class ClockWatch(private val context: Context, private val report: (PlatformEvent) -> Unit) {
    private var watching = false

    private val receiver = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = tell()
    }

    fun watch(wanted: Boolean) {
        if (wanted == watching) return
        watching = wanted
        if (!wanted) return context.unregisterReceiver(receiver)
        val changes = IntentFilter(Intent.ACTION_DATE_CHANGED)
        changes.addAction(Intent.ACTION_TIME_CHANGED)
        changes.addAction(Intent.ACTION_TIMEZONE_CHANGED)
        context.registerReceiver(receiver, changes)
        tell()
    }

    private fun tell() {
        val now = System.currentTimeMillis()
        report(PlatformEvent.Clock(now / 1000, TimeZone.getDefault().getOffset(now) / 1000))
    }
}
