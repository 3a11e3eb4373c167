android-share-link = Partager le lien
android-table-channel = À une table
android-cannot-start = Deckhand n’a pas pu démarrer
android-stopped = Deckhand s’est arrêté
android-stopped-advice = Un problème est survenu plusieurs fois de suite. Le journal dira peut-être pourquoi. Il contient des adresses réseau, mais aucune carte, aucun nom ni aucun code.
android-try-again = Réessayer
android-failed-again = Cela n’a pas marché non plus. Essais jusqu’ici :
android-report = Signaler un problème
