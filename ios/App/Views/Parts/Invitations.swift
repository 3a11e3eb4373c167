import DeckhandCore
import DeckhandKit
import SwiftUI

/// The lobby's panel: the code, and a small QR code that a tap enlarges.
struct InvitationPanel: View {
    let invitation: Invitation

    var body: some View {
        RowOrColumn {
            CodeText(invitation: invitation, alignment: .leading).frame(
                maxWidth: .infinity, alignment: .leading)
            if let grid = invitation.qr {
                if let enlarge = invitation.enlarge {
                    ControlTap(control: enlarge) { QrSquare(grid: grid, side: 112) }
                } else {
                    QrSquare(grid: grid, side: 112)
                }
            }
        }
        .padding(14)
        .panel()
    }
}

struct LargeInvitation: View {
    let invitation: Invitation
    @Environment(GameStore.self) private var store

    var body: some View {
        if !invitation.fullSize {
            InvitationPanel(invitation: invitation)
        } else {
            VStack(spacing: 14) {
                if let grid = invitation.qr { QrSquare(grid: grid, side: 280) }
                CodeText(invitation: invitation, alignment: .center).multilineTextAlignment(.center)
                if let link = invitation.link {
                    ShareLink(item: link) {
                        Label(store.words[.shareLink], systemImage: "square.and.arrow.up")
                            .font(.body.weight(.bold))
                            .modifier(Slab(tone: .plain))
                    }
                    // Never spoken. The UI tests read it, having no camera.
                    .accessibilityIdentifier(link)
                }
            }
            .frame(maxWidth: .infinity)
        }
    }
}

private struct CodeText: View {
    let invitation: Invitation
    let alignment: HorizontalAlignment
    @ScaledMetric(relativeTo: .largeTitle) private var codeSize: CGFloat = 40

    var body: some View {
        VStack(alignment: alignment, spacing: 2) {
            Text(invitation.title).font(.subheadline).foregroundStyle(Theme.dim)
            if let code = invitation.code {
                Text(code.keptLeftToRight)
                    .font(.system(size: codeSize, weight: .heavy).monospacedDigit())
                    .lineLimit(1)
                    .minimumScaleFactor(0.4)
            } else {
                ProgressView().frame(height: codeSize)
            }
            Text(invitation.hint).font(.subheadline).foregroundStyle(Theme.dim)
        }
        .spoken(as: invitation.spoken)
    }
}

private struct QrSquare: View {
    let grid: QrGrid
    let side: CGFloat

    var body: some View {
        Path { path in path.addRects(grid.darkSquares(side: side)) }
            .fill(Color.black)
            .frame(width: side, height: side)
            .background(Color.white, in: RoundedRectangle(cornerRadius: 8))
            .leftToRight()
            .accessibilityIgnoresInvertColors()
            .spoken(as: grid.spoken)
            .accessibilityAddTraits(.isImage)
    }
}
