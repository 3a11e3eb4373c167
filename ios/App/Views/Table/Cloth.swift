import DeckhandCore
import SwiftUI

/// The cloth, in the colour of the moment. Its rail turns gold on the player's turn.
struct Cloth: View {
    let stage: Stage
    let plan: ClothPlan

    var body: some View {
        let shape = UnevenRoundedRectangle(
            topLeadingRadius: plan.topRadius, bottomLeadingRadius: plan.bottomRadius,
            bottomTrailingRadius: plan.bottomRadius, topTrailingRadius: plan.topRadius)
        shape.fill(lit(by: Theme.clothLit))
            .overlay { if let mood = stage.mood { shape.fill(lit(by: Theme.glow(of: mood))) } }
            .overlay {
                shape.strokeBorder(stage.kind == .yourTurn ? Theme.gold : Theme.wood, lineWidth: plan.rail)
            }
            .overlay { shape.strokeBorder(Theme.woodDark, lineWidth: plan.rail / 5) }
            .accessibilityHidden(true)
            .place(plan.area)
    }

    private func lit(by middle: Color) -> RadialGradient {
        let reach: CGFloat = max(plan.area.width, plan.area.height) * 0.55
        return RadialGradient(
            colors: [middle, Theme.cloth], center: .center, startRadius: 0, endRadius: reach)
    }
}
