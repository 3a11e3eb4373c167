android-share-link = Compartir el enlace
android-table-channel = En una mesa
android-cannot-start = Deckhand no pudo iniciarse
android-stopped = Deckhand se ha detenido
android-stopped-advice = Algo falló varias veces seguidas. El registro quizá muestre por qué. Contiene direcciones de red, pero ninguna carta, nombre ni código.
android-try-again = Reintentar
android-failed-again = Tampoco funcionó. Intentos hasta ahora:
android-report = Informar de un problema
