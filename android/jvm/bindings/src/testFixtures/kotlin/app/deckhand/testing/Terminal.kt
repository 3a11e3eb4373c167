package app.deckhand.testing

import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.contentOrNull
import kotlinx.serialization.json.intOrNull
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.json.jsonPrimitive
import java.io.File
import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread

/** Far longer than anything takes, so that a busy computer fails nothing. */
private const val PATIENCE_SECONDS = 60L

/** Every table that a test opens is dealt from this. Gradle prints it, and `DECKHAND_SEED` changes it. */
val Seed: ULong = System.getProperty("deckhand.seed").toULong()

/** Waits until [probe] gives something. */
fun <T : Any> eventually(what: String, probe: () -> T?): T {
    val deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)
    while (System.nanoTime() < deadline) {
        probe()?.let { return it }
        Thread.sleep(5)
    }
    throw AssertionError("Gave up waiting for $what")
}

/** One `view` line of `deckhand --json`. */
class ScriptView(private val json: JsonObject) {
    val phase = text("phase")
    val code = text("code")
    val link = text("link")
    val rank = text("rank")
    val you = number("you")
    val host = number("host")
    val turn = number("turn")
    val winner = number("winner")
    val pile = number("pile")
    val claim = (json["claim"] as? JsonObject)?.get("id")?.jsonPrimitive?.content
    val claimedRank = (json["claim"] as? JsonObject)?.get("rank")?.jsonPrimitive?.content
    val ranks = list("ranks").map { it.jsonPrimitive.content }
    val revealed = json["reveal"] is JsonObject
    val hand = list("hand").map { it.jsonPrimitive.content }
    val can = list("can").map { it.jsonPrimitive.content }
    val passed = list("passed").map { it.jsonPrimitive.content.toInt() }
    val names = seats("name")
    val present = seats("present").map { it.toBoolean() }
    val cards = seats("cards").map { it.toIntOrNull() }

    /** Differs after any move, and is the same for everyone at the table. */
    val moment get() = listOf(phase, turn, claim, pile, passed, revealed)

    private fun text(key: String) = json[key]?.jsonPrimitive?.contentOrNull

    private fun number(key: String) = json[key]?.jsonPrimitive?.intOrNull

    private fun list(key: String) = (json[key] as? JsonArray).orEmpty()

    private fun seats(key: String) = list("seats").map { it.jsonObject.getValue(key).jsonPrimitive.content }

    override fun toString() = json.toString()
}

/** A real `deckhand` process. It keeps to loopback, unless the command [inside] gives it a made-up network. */
class Terminal(val name: String, directory: File, vararg arguments: String, inside: List<String> = emptyList()) :
    AutoCloseable {
    private val options = listOf("--json", "--name", name, "--data-dir", directory.path) +
        listOfNotNull("--loopback".takeIf { inside.isEmpty() }) +
        listOf("--seed", "$Seed").takeIf { arguments.first() == "host" }.orEmpty()
    private val process = ProcessBuilder(inside + System.getProperty("deckhand.program") + arguments + options)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start()
    private val input = process.outputStream.bufferedWriter()

    @Volatile
    var view = ScriptView(JsonObject(emptyMap()))
        private set

    init {
        thread(isDaemon = true) {
            runCatching {
                process.inputStream.bufferedReader().forEachLine { line ->
                    val json = Json.parseToJsonElement(line).jsonObject
                    val isView = json["type"]?.jsonPrimitive?.content == "view"
                    if (isView) view = ScriptView(json) else println("$name: $line")
                }
            }
        }
    }

    fun send(command: String) {
        input.write("$command\n")
        input.flush()
    }

    fun await(what: String, holds: (ScriptView) -> Boolean): ScriptView = try {
        eventually(what) { view.takeIf(holds) }
    } catch (failure: AssertionError) {
        throw AssertionError("${failure.message}. $name sees $view")
    }

    /** Stops the process for as long as [meanwhile] takes, which to its peers is lag. */
    fun frozen(meanwhile: () -> Unit) {
        signal("STOP")
        try {
            meanwhile()
        } finally {
            signal("CONT")
        }
    }

    private fun signal(signal: String) {
        check(ProcessBuilder("sh", "-c", "kill -$signal ${process.pid()}").start().waitFor() == 0)
    }

    /** Ends it with no goodbye, as a flat battery would. */
    override fun close() {
        process.destroyForcibly().waitFor()
    }
}
