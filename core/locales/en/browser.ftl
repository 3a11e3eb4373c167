# Words that only the browser face shows. It finds them in Screen.words, by id.

browser-offline = Reconnecting to the table…
browser-offline-hint = If the table is still open, your seat is kept. Stay on the same Wi-Fi or hotspot as the host.
# After a long wait. The page finds a new host by itself, but only on the same network.
browser-offline-long = The table may have closed, or gone to another network. If the others are playing on, join their Wi-Fi and scan the QR code on one of their phones to get your seat back.
browser-try-again = Try again
browser-try-failed = That did not work. If there is a new table, scan its QR code.
browser-awake-tip = Tip: if your screen goes dark, turn off auto-lock. Your seat is kept either way.
browser-screen-offline = The table comes back here by itself, unless it has closed or gone to another network. The host’s menu then has the new address.
browser-screen-awake-tip = If this screen goes dark, turn off its auto-lock or screen saver.
browser-screen-tap = Tap or press OK, so that this screen can sound and stay on.
browser-no-app = Nothing opened? Then the app is not on this device. You can play right here.
browser-too-old = This browser is too old for the game. Update it, or use another device with Chrome 68, Safari 15, Firefox 85 or later.

# Names of parts of the screen, for screen readers.
browser-players = Players
browser-table = The table
browser-picked = Picked cards

# The letters stay as they are in every language: they are the keys to press.
browser-keys = Keys
browser-keys-short = Type a rank to pick it · Enter plays · B calls bull · X passes · M for more
browser-key-pick = Pick a card of that rank (T or 0 for a 10)
browser-key-unpick = Put the last card back
browser-key-empty = Put every card back
browser-key-claim = Choose the rank to claim
browser-key-skip = Skip, where the rules allow it
browser-key-story = The story so far
browser-key-play = Play
browser-key-bull = Call bull
browser-key-pass = Pass, or have a hunch that it is true
browser-key-fishy = Have a hunch that it is fishy
browser-key-peek = Hold to peek
browser-key-hide = Hide or show your hand
browser-key-nudge = Nudge
browser-key-rules = Rules
browser-key-menu = Menu
