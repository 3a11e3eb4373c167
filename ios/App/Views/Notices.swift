import DeckhandCore
import DeckhandKit
import SwiftUI

/// Lays the prompt and the banner over the topmost layer, which is the sheet when there is one.
struct Notices: ViewModifier {
    let screen: Screen
    let isOnTop: Bool
    @Environment(GameStore.self) private var store

    func body(content: Content) -> some View {
        content
            // A keyboard could otherwise reach what is covered.
            .disabled(!isOnTop || screen.prompt != nil)
            .overlay {
                ZStack {
                    if isOnTop, let prompt = screen.prompt {
                        PromptView(prompt: prompt, bull: screen.bull).id(prompt.id)
                    }
                }
                .motion(.easeOut(duration: 0.15), value: screen.prompt?.id)
            }
            .overlay(alignment: .top) {
                ZStack {
                    if isOnTop, let banner = screen.banner {
                        BannerView(banner: banner).transition(.move(edge: .top).combined(with: .opacity))
                    }
                }
                .allowsHitTesting(false)
                .motion(.easeOut(duration: 0.25), value: screen.banner)
            }
            .accessibilityAction(.escape) {
                if let back = screen.back { store.send(back) }
            }
    }
}

/// Not the system's alert, which closes at any tap whether or not the core took it.
private struct PromptView: View {
    let prompt: Prompt
    let bull: Control?
    @AccessibilityFocusState private var isFocused: Bool

    var body: some View {
        VStack(spacing: 0) {
            question
            LiveBull(control: bull)
        }
        .background { Color.black.opacity(0.6).ignoresSafeArea() }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
        .onAppear { isFocused = true }
    }

    private var question: some View {
        FillingScroll {
            VStack(spacing: 10) {
                Text(prompt.title)
                    .font(.title3.weight(.heavy))
                    .accessibilityAddTraits(.isHeader)
                    .accessibilityFocused($isFocused)
                Text(prompt.body).foregroundStyle(Theme.dim).padding(.bottom, 8)
                ForEach(prompt.controls, id: \.id) { control in ControlButton(control: control) }
            }
            .multilineTextAlignment(.center)
            .padding(20)
            .background(Theme.sea, in: RoundedRectangle(cornerRadius: 24))
            .overlay { RoundedRectangle(cornerRadius: 24).strokeBorder(Theme.line, lineWidth: 1) }
            .frame(maxWidth: 380)
            .padding(20)
        }
    }
}

/// Bull! at the foot of a layer that covers the table, so that reading never costs a call.
struct LiveBull: View {
    let control: Control?

    var body: some View {
        if let control {
            HStack(spacing: 8) {
                ControlButton(control: control, font: .title3.weight(.black), height: 58)
                Color.clear.frame(height: 1)
            }
            .padding(.vertical, 8)
            .pageWidth()
        }
    }
}

private struct BannerView: View {
    let banner: Banner

    var body: some View {
        HStack(spacing: 8) {
            if banner.warning { Image(systemName: "exclamationmark.triangle.fill").accessibilityHidden(true) }
            Text(banner.text)
        }
        .font(.subheadline.weight(.semibold))
        .foregroundStyle(Theme.black)
        .padding(.horizontal, 16)
        .padding(.vertical, 10)
        .background(banner.warning ? Theme.gold : Theme.card, in: RoundedRectangle(cornerRadius: 14))
        .shadow(radius: 8)
        .dynamicTypeSize(...DynamicTypeSize.accessibility2)
        .pageWidth()
    }
}
