import Foundation

public struct Text: Sendable {
    public enum Case { case uppercase, lowercase }

    public init(verbatim content: String) {}
    public init<S: StringProtocol>(_ content: S) {}
    public func font(_ font: Font?) -> Text { self }
    public func fontWeight(_ weight: Font.Weight?) -> Text { self }
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text { self }
    public func tracking(_ tracking: CGFloat) -> Text { self }
    public static func + (lhs: Text, rhs: Text) -> Text { lhs }
}

// In an extension, so that a text can be put together away from the main actor.
extension Text: BuiltInView {}

public enum TextAlignment { case leading, center, trailing }

public struct Font: Sendable {
    public enum TextStyle { case largeTitle, title2, body }
    public struct Weight: Sendable {
        public static let regular = Self()
        public static let medium = Self()
        public static let semibold = Self()
        public static let bold = Self()
        public static let heavy = Self()
        public static let black = Self()
    }

    public static let largeTitle = Self()
    public static let title = Self()
    public static let title2 = Self()
    public static let title3 = Self()
    public static let headline = Self()
    public static let subheadline = Self()
    public static let body = Self()
    public static let footnote = Self()
    public static let caption = Self()

    public static func system(size: CGFloat, weight: Weight? = nil) -> Font { fatalError() }
    public func weight(_ weight: Weight) -> Font { self }
    public func monospacedDigit() -> Font { self }
}
