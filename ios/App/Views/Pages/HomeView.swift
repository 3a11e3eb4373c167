import DeckhandCore
import DeckhandKit
import SwiftUI

struct HomeView: View {
    let home: HomePage
    @Environment(\.verticalSizeClass) private var heightClass

    var body: some View {
        let isWide = heightClass == .compact
        let layout = isWide ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
        VStack(spacing: 0) {
            TopBar(menu: home.menu)
            FillingScroll {
                layout {
                    Seascape(title: home.title, pitch: home.pitch)
                        .clipShape(RoundedRectangle(cornerRadius: isWide ? 24 : 0))
                        // The deepest of the waves is the page's own colour.
                        .padding(.bottom, isWide ? 0 : -24)
                    buttons.padding(.bottom, 12).pageWidth()
                }
            }
            .scrollDismissesKeyboard(.interactively)
        }
    }

    private var buttons: some View {
        VStack(spacing: 10) {
            NameField(entry: home.name)
            ForEach(home.main, id: \.id) { control in ControlButton(control: control) }
            ForEach(home.minor.rows(of: 2), id: \.first?.id) { pair in ButtonRow(controls: pair) }
        }
    }
}

/// The title, above three of the cast on the waves.
private struct Seascape: View {
    let title: String
    let pitch: [String]
    @ScaledMetric(relativeTo: .largeTitle) private var titleSize: CGFloat = 46

    var body: some View {
        VStack(spacing: 0) {
            Spacer(minLength: 0)
            VStack(spacing: 4) {
                Text(title)
                    .font(.system(size: titleSize, weight: .black))
                    .fitted()
                    .accessibilityAddTraits(.isHeader)
                    .accessibilityIdentifier("title")
                ForEach(pitch, id: \.self) { line in Text(line).foregroundStyle(Theme.dim) }
            }
            .multilineTextAlignment(.center)
            .fixedSize(horizontal: false, vertical: true)
            .pageWidth()
            Spacer(minLength: 8)
            GeometryReader { space in
                ArtView(art: .group, width: min(space.size.width * 0.96, 360))
                    .frame(width: space.size.width, height: space.size.height, alignment: .bottom)
            }
            .frame(height: 180)
            .zIndex(1)
            Waves().padding(.top, -24)
        }
        .background(LinearGradient(colors: [Theme.sea, Theme.sky], startPoint: .top, endPoint: .bottom))
    }
}

private struct NameField: View {
    let entry: NameEntry
    @Environment(GameStore.self) private var store
    @Environment(\.dynamicTypeSize) private var textSize
    @FocusState private var isEditing: Bool
    @State private var draft = ""

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            RowOrColumn {
                Text(entry.label).foregroundStyle(Theme.dim).accessibilityHidden(true)
                TextField(
                    entry.label, text: $draft, prompt: Text(entry.placeholder).foregroundStyle(Theme.dim)
                )
                .font(.body.weight(.bold))
                .multilineTextAlignment(textSize.isAccessibilitySize ? .leading : .trailing)
                .textContentType(.givenName)
                .textInputAutocapitalization(.words)
                .autocorrectionDisabled()
                .submitLabel(.done)
                .focused($isEditing)
                .frame(minHeight: Measure.target)
                .accessibilityLabel(entry.label)
                .accessibilityIdentifier("name")
            }
            .padding(.horizontal, 14)
            .padding(.vertical, 3)
            .panel()
            .onTapGesture { isEditing = true }
            if let error = entry.error {
                Text(error).font(.footnote).foregroundStyle(Theme.warning).padding(.horizontal, 14)
            }
        }
        .onChange(of: draft) {
            if isEditing { store.send(.setName(name: draft)) }
        }
        // While the player types, the core's echo of an earlier letter must not undo a later one.
        .onChange(of: isEditing ? nil : entry.value, initial: true) { _, settled in
            if let settled { draft = settled }
        }
    }
}
