android-share-link = Link teilen
android-table-channel = Am Tisch
android-cannot-start = Deckhand konnte nicht starten
android-stopped = Deckhand wurde angehalten
android-stopped-advice = Mehrmals hintereinander ist etwas schiefgegangen. Das Protokoll zeigt vielleicht, warum. Es enthält Netzwerkadressen, aber keine Karte, keinen Namen und keinen Code.
android-try-again = Erneut versuchen
android-failed-again = Das hat auch nicht geklappt. Versuche bisher:
android-report = Problem melden
