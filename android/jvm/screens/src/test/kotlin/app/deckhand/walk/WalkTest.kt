package app.deckhand.walk

import app.deckhand.assumeNamedFonts
import app.deckhand.testing.Seed
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.Parameterized

/** Random games on random screens. `DECKHAND_WALKS` says how many, and their seeds run on from `DECKHAND_SEED`. */
@RunWith(Parameterized::class)
class WalkTest(private val seed: Long) {
    companion object {
        /** Any three seeds in a row have each set of rules, and any six have each with both deals. */
        @JvmStatic
        @Parameterized.Parameters(name = "seed {0}")
        fun seeds() = List(Integer.getInteger("deckhand.walks", 3)) { Seed.toLong() + it }
    }

    @Test
    fun `whatever is offered can be seen and hit, and does one thing`() {
        assumeNamedFonts()
        val faults = walk(seed)
        assertTrue(faults.joinToString("\n", "\n"), faults.isEmpty())
    }
}
