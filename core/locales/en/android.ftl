# Words that only the android face shows. It finds them in Screen.words, by id.

android-share-link = Share the link
# The name of the notification's channel, in the system's settings.
android-table-channel = At a table

# The failure screen, for when there is no core to draw one.
android-cannot-start = Deckhand could not start
android-stopped = Deckhand has stopped
android-stopped-advice = Something went wrong several times in a row. The log may show why. It holds network addresses, but no card, name or code.
android-try-again = Try again
# A number follows.
android-failed-again = That did not work either. Tries so far:
android-report = Report a problem
