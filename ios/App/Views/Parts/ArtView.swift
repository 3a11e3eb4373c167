import DeckhandCore
import SwiftUI

/// One of the core's pictures. It does not grow with the text, and VoiceOver passes over it.
struct ArtView: View {
    let art: Art
    let width: CGFloat

    var body: some View {
        let figure = Figure.of(art)
        let scale: CGFloat = width / figure.size.width
        let height: CGFloat = figure.size.height * scale
        // A canvas clips, and an outline may stand out of its picture's box.
        let margin: CGFloat = width * 0.1
        Canvas { context, _ in
            context.translateBy(x: margin, y: margin)
            context.scaleBy(x: scale, y: scale)
            figure.draw(in: context)
        }
        .frame(width: width + 2 * margin, height: height + 2 * margin)
        .frame(width: width, height: height)
        .allowsHitTesting(false)
        .accessibilityIgnoresInvertColors()
        .accessibilityHidden(true)
    }
}

/// The sea, across any width.
struct Waves: View {
    var body: some View {
        let tile = Figure.of(.waves)
        Canvas { context, size in
            tile.draw(in: context, copies: Int(size.width / tile.size.width) + 1)
        }
        .frame(height: tile.size.height)
        .accessibilityHidden(true)
    }
}

/// A drawing as SwiftUI's paths. It holds only values, so a canvas may draw it on any thread.
private struct Figure {
    @MainActor private static var known: [Art: Figure] = [:]

    let size: CGSize
    private let shapes: [(path: Path, shape: DrawnShape)]

    @MainActor static func of(_ art: Art) -> Figure {
        let figure = known[art] ?? Figure(drawing(art: art))
        known[art] = figure
        return figure
    }

    private init(_ drawing: Drawing) {
        size = CGSize(width: CGFloat(drawing.width), height: CGFloat(drawing.height))
        shapes = drawing.shapes.map { (path: Self.path(of: $0.path), shape: $0) }
    }

    /// Copies stand side by side. They may overlap, so each shape is drawn in all of them before the next.
    func draw(in context: GraphicsContext, copies: Int = 1) {
        for (path, shape) in shapes {
            let pen = StrokeStyle(lineWidth: CGFloat(shape.strokeWidth), lineCap: .round, lineJoin: .round)
            var context = context
            for _ in 0..<copies {
                if let fill = shape.fill { context.fill(path, with: Self.shading(fill)) }
                if let stroke = shape.stroke { context.stroke(path, with: Self.shading(stroke), style: pen) }
                context.translateBy(x: size.width, y: 0)
            }
        }
    }

    private static func shading(_ argb: UInt32) -> GraphicsContext.Shading {
        .color(Theme.colour(argb).opacity(Double(argb >> 24) / 255))
    }

    private static func path(of steps: [PathStep]) -> Path {
        let point = { (x: Float, y: Float) in CGPoint(x: CGFloat(x), y: CGFloat(y)) }
        var path = Path()
        for step in steps {
            switch step {
            case .moveTo(let x, let y): path.move(to: point(x, y))
            case .lineTo(let x, let y): path.addLine(to: point(x, y))
            case .curveTo(let x1, let y1, let x2, let y2, let x, let y):
                path.addCurve(to: point(x, y), control1: point(x1, y1), control2: point(x2, y2))
            case .close: path.closeSubpath()
            }
        }
        return path
    }
}
