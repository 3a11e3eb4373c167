import Foundation

public struct Alignment: Sendable {
    public static let center = Self()
    public static let leading = Self()
    public static let top = Self()
    public static let bottom = Self()
    public static let topTrailing = Self()
    public static let topLeading = Self()
    public static let bottomTrailing = Self()
}

public struct HorizontalAlignment: Sendable {
    public static let center = Self()
    public static let leading = Self()
}

public struct VerticalAlignment: Sendable {
    public static let center = Self()
    public static let top = Self()
    public static let bottom = Self()
}

public struct UnitPoint: Sendable {
    public static let center = Self(x: 0.5, y: 0.5)
    public static let top = Self(x: 0.5, y: 0)
    public static let bottom = Self(x: 0.5, y: 1)

    public init(x: CGFloat, y: CGFloat) {}
}

public struct SafeAreaRegions: Sendable {
    public static let all = Self()
    public static let keyboard = Self()
}

public enum Edge {
    case top, leading, bottom, trailing

    public struct Set: Sendable {
        public static let all = Self()
        public static let top = Self()
        public static let leading = Self()
        public static let bottom = Self()
        public static let horizontal = Self()
        public static let vertical = Self()
    }
}

public enum Axis {
    case horizontal, vertical

    public struct Set: Sendable {
        public static let horizontal = Self()
        public static let vertical = Self()
    }
}

public struct Angle {
    public static func degrees(_ degrees: Double) -> Angle { fatalError() }
}

public struct GeometryProxy {
    public let size: CGSize
}
