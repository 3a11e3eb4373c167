import DeckhandCore
import DeckhandKit
import SwiftUI

/// The table page. The core's plan places every part of it.
struct TableView: View {
    let table: TablePage
    @ScaledMetric(relativeTo: .body) private var textPercent: CGFloat = 100
    @Environment(\.layoutDirection) private var direction

    var body: some View {
        GeometryReader { window in
            let scene = TableScene(
                table, in: window.size, textScale: textPercent / 100, isMirrored: direction == .rightToLeft)
            parts(of: scene)
                .frame(width: scene.plan.whole.width, height: scene.plan.whole.height)
                .scaleEffect(scene.plan.fit)
                .frame(width: window.size.width, height: window.size.height)
        }
        .ignoresSafeArea(.keyboard)
        .background {
            ZStack { if table.faceOff != nil { Rays(colour: Theme.glow(of: table.stage.mood)) } }
                .motion(.easeInOut(duration: 0.2), value: table.stage.kind)
        }
    }

    private func parts(of scene: TableScene) -> some View {
        ZStack {
            ZStack {
                if let faceOff = table.faceOff, let places = scene.plan.faceOff {
                    FaceOffView(faceOff: faceOff, places: places, scene: scene)
                } else {
                    Cloth(stage: table.stage, plan: scene.plan.cloth)
                    MiddleView(scene: scene)
                    SeatsView(scene: scene)
                }
            }
            .motion(.easeInOut(duration: 0.25), value: table.stage.kind)
            TopLine(scene: scene)
            StageView(scene: scene)
            OwnRow(scene: scene)
            TrayView(scene: scene)
            HandView(scene: scene)
            buttons(of: scene)
            Flights(scene: scene)
        }
        .accessibilityElement(children: .contain)
    }

    @ViewBuilder private func buttons(of scene: TableScene) -> some View {
        ForEach(scene.pills, id: \.item.id) { pill in
            button(pill.item, in: pill.place, of: scene, font: scene.font(15, .bold), radius: 22)
        }
        if let bull = scene.plan.bull, let play = scene.plan.play {
            button(table.bull, in: bull, of: scene, font: scene.font(20, .black), radius: 16)
            button(table.play, in: play, of: scene, font: scene.font(17, .bold), radius: 16)
        }
    }

    private func button(_ control: Control, in area: Area, of scene: TableScene, font: Font, radius: CGFloat)
        -> some View
    {
        ControlButton(
            control: control, font: font, detailFont: scene.font(12, .semibold), height: area.height,
            radius: radius
        )
        .place(area)
    }
}

extension TableScene {
    /// For text outside the stage's box.
    func font(_ size: CGFloat, _ weight: Font.Weight = .regular) -> Font {
        .system(size: size * plan.textScale, weight: weight)
    }
}

extension View {
    /// Puts it in the middle of an area of the plan. It goes last, since what it gives fills the whole table.
    func place(_ area: Area) -> some View {
        frame(width: area.width, height: area.height).position(area.middle)
    }
}

private struct TopLine: View {
    let scene: TableScene

    var body: some View {
        let table = scene.table
        ControlTap(control: table.story) {
            HStack(spacing: 4) {
                Text(table.story.label).font(scene.font(14)).fitted(lines: 2)
                Image(systemName: "chevron.forward").font(scene.font(11))
            }
            .multilineTextAlignment(.leading)
            .foregroundStyle(Theme.dim)
            .padding(.leading, 6)
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
        }
        .accessibilitySortPriority(3)
        .clearOfWindowButtons()
        .place(scene.plan.story)
        if let hide = table.hideHand, let area = scene.plan.hideHand {
            IconButton(control: hide, symbol: table.hand.hidden ? "eye" : "eye.slash")
                .accessibilitySortPriority(3)
                .place(area)
        }
        IconButton(control: table.menu, symbol: IconButton.menu)
            .accessibilitySortPriority(3)
            .place(scene.plan.menu)
    }
}
