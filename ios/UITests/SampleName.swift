/// The core's sample screens that these tests open.
enum SampleName: String {
    case home = "home"
    case alone = "alone"
    case lobby = "lobby"
    case yourTurn = "your-turn"
    case hunches = "hunches"
    case lastCall = "last-call"
    case neighbours = "neighbours"
    case rounds = "rounds"
    case reveal = "reveal"
    case hostGone = "host-gone"
    case shownLie = "shown-lie"
    case podium = "podium"
    case largestTable = "ten-players-hand-of-94"
}
