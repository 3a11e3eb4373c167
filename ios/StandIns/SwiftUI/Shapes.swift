import Foundation

// Conformances are in extensions, so that colours and shapes can be made away from the main actor.

public protocol ShapeStyle: Sendable {}

public struct Color: ShapeStyle {
    public static let black = Color(red: 0, green: 0, blue: 0)
    public static let clear = black
    public static let white = black

    public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {}
    public func opacity(_ opacity: Double) -> Color { self }
}

extension Color: BuiltInView {}

public struct RadialGradient: ShapeStyle {
    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {}
}

public struct LinearGradient: ShapeStyle {
    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {}
}

// SwiftUI takes these two from Core Graphics.
public enum CGLineCap { case butt, round }
public enum CGLineJoin { case miter, round }

public struct StrokeStyle: Sendable {
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
        dash: [CGFloat] = []
    ) {}
}

public protocol Shape: BuiltInView, Sendable {}

extension Shape {
    public func fill<S: ShapeStyle>(_ content: S) -> some View { self }
    public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View { self }
}

public protocol InsettableShape: Shape {}

extension InsettableShape {
    public func strokeBorder<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View { self }
    public func strokeBorder<S: ShapeStyle>(_ content: S, style: StrokeStyle) -> some View { self }
}

public struct Capsule {
    public init() {}
}

public struct Circle {
    public init() {}
}

public struct UnevenRoundedRectangle {
    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0
    ) {}
}

public struct Rectangle {
    public init() {}
}

public struct RoundedRectangle {
    public init(cornerRadius: CGFloat) {}
}

public struct Path {
    public init() {}
    public init(_ callback: (inout Path) -> Void) {}
    public mutating func move(to end: CGPoint) {}
    public mutating func addLine(to end: CGPoint) {}
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {}
    public mutating func closeSubpath() {}
    public mutating func addRects(_ rects: [CGRect]) {}
}

extension Capsule: InsettableShape {}
extension Circle: InsettableShape {}
extension UnevenRoundedRectangle: InsettableShape {}
extension Rectangle: InsettableShape {}
extension RoundedRectangle: InsettableShape {}
extension Path: Shape {}

public struct GraphicsContext {
    public struct Shading {
        public static func color(_ color: Color) -> Shading { fatalError() }
    }

    public mutating func scaleBy(x: CGFloat, y: CGFloat) {}
    public mutating func translateBy(x: CGFloat, y: CGFloat) {}
    public func fill(_ path: Path, with shading: Shading) {}
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {}
}

public struct Canvas: BuiltInView {
    public init(renderer: @escaping (inout GraphicsContext, CGSize) -> Void) {}
}
