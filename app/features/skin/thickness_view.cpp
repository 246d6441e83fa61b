#include "app/features/skin/thickness_view.h"

#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "core/edit/skin_edit.h"
#include "core/edit/skin_improvement.h"
#include "core/edit/thickness_gauge.h"

#include <QGridLayout>
#include <QPainter>

namespace sinew {
namespace {

/// The change of thickness that has the strongest colour: what an elbow loses at 105°.
constexpr float strongestChange = 0.4f;

/// Linear. Red and blue from grey, which reads without telling red from green.
Vec3f colourOfLoss(float loss) {
    const Vec3f none(0.42f, 0.43f, 0.45f);
    const Vec3f full = loss > 0 ? Vec3f(0.9f, 0.03f, 0.02f) : Vec3f(0.02f, 0.16f, 0.9f);
    const float share = std::min(std::abs(loss) / strongestChange, 1.0f);
    // Mixed as they are seen, or half of the scale would look grey.
    return ((1 - share) * none.cwiseSqrt() + share * full.cwiseSqrt()).cwiseAbs2();
}

class LossScale : public QWidget {
public:
    LossScale() { setFixedHeight(8); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QLinearGradient gradient(0, 0, width(), 0);
        for (const float at : {0.0f, 0.5f, 1.0f}) {
            const Vec3f seen = colourOfLoss((1 - 2 * at) * strongestChange).cwiseSqrt();
            gradient.setColorAt(at, QColor::fromRgbF(seen.x(), seen.y(), seen.z()));
        }
        QPainter(this).fillRect(rect(), gradient);
    }
};

QLabel* figureLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

} // namespace

ThicknessView::ThicknessView(Session& session, Viewport& viewport, QAction* rangeOfMotion)
    : session_(&session), viewport_(&viewport),
      coloured_(checkBox(tr("Colour by thickness"), tr("Red is thinner than in the bind pose, and blue is thicker."),
                         true, [this](bool) { refresh(); })),
      before_(pushButton(tr("Show Before"),
                         tr("Shows the skin without its improvement, in any pose, until the next edit."),
                         [this] { showBefore(!showsBefore()); })),
      hint_(hintLabel()), old_{figureLabel("lossBefore"), figureLabel("gainBefore")},
      now_{figureLabel("lossNow"), figureLabel("gainNow")} {
    coloured_->setObjectName("colourThickness");
    before_->setObjectName("showBefore");

    const auto end = [](const QString& text) {
        QLabel* label = hintLabel(text.arg(std::lround(100 * strongestChange)));
        label->setWordWrap(false);
        return label;
    };

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeTable());
    layout->addWidget(buttonRow({before_, textButton(rangeOfMotion)}));
    layout->addWidget(coloured_);
    layout->addWidget(column({new LossScale, row({end(tr("%1% thinner")), nullptr, end(tr("%1% thicker"))})}, 2));
    layout->addWidget(hint_);

    // Preparing may show progress, which must not begin in the middle of another signal.
    preparing_.setSingleShot(true);
    connect(&preparing_, &QTimer::timeout, this, &ThicknessView::prepare);
    for (const auto signal : {&Session::changed, &Session::busyChanged})
        connect(session_, signal, this, &ThicknessView::refresh);
}

QWidget* ThicknessView::makeTable() {
    auto* table = new QWidget;
    table->setToolTip(tr("How the flesh's thickness differs from the bind pose's, in the worst fiftieth of the skin."));
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(headingLabel(tr("In this pose")), 0, 0);
    grid->addWidget(plainLabel(tr("Thinner by")), 1, 0);
    grid->addWidget(plainLabel(tr("Thicker by")), 2, 0);
    for (int place = 1; const auto& [title, figures] : {std::pair(tr("Before"), old_), std::pair(tr("Now"), now_)}) {
        grid->addWidget(plainLabel(title), 0, place, Qt::AlignRight);
        grid->addWidget(figures.loss, 1, place);
        grid->addWidget(figures.gain, 2, place++);
    }
    return table;
}

void ThicknessView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ThicknessView::hideEvent(QHideEvent* /*event*/) {
    if (showsBefore())
        showBefore(false);
    viewport_->setColours({});
}

bool ThicknessView::isCurrent() const {
    return prepared_.is(session_->committed().meshes) && character_ == session_->character().id;
}

void ThicknessView::prepare() {
    if (isCurrent() || !isVisible() || session_->jobs().busy())
        return;
    struct Prepared {
        std::shared_ptr<const ThicknessGauge> gauge;
        std::optional<Meshes> unimproved;
    };
    const auto result = std::make_shared<Prepared>();
    const Document document = session_->committed();
    const CharacterId character = session_->character().id;
    const Jobs::Outcome outcome = session_->jobs().await(
        tr("Measuring thickness"), [result, document, character, gauge = gauge_](Report&, const Progress& progress) {
            if (!boundCharacters(document).contains(character))
                return;
            result->gauge = gauge && gauge->fits(document, character)
                                ? gauge
                                : std::make_shared<ThicknessGauge>(document, character, progress);
            if (hasImprovedSkin(document, character))
                result->unimproved = withUnimprovedLook(document, character).meshes;
        });
    const Prepared made = outcome.cancelled || outcome.failure ? Prepared() : *result;
    gauge_ = made.gauge;
    unimproved_ = made.unimproved;
    prepared_ = document.meshes;
    character_ = character;
    refresh();
}

bool ThicknessView::showsBefore() const {
    return unimproved_ && session_->document().meshes.is(*unimproved_) &&
           !unimproved_->is(session_->committed().meshes);
}

Document ThicknessView::unimproved() const {
    Document document = session_->document();
    document.meshes = unimproved_.value_or(document.meshes);
    return document;
}

void ThicknessView::showBefore(bool on) {
    if (on && isCurrent())
        session_->preview(unimproved());
    else
        session_->endPreview();
}

void ThicknessView::measure(const Figures& figures, const Document* document) const {
    const auto change = document ? std::optional(gauge_->change(*document, session_->scene().frame())) : std::nullopt;
    const auto percent = [](double share) { return tr("%L1%").arg(100 * share, 0, 'f', 1); };
    figures.loss->setText(change ? percent(change->loss) : QString("–"));
    figures.gain->setText(change ? percent(change->gain) : QString("–"));
}

void ThicknessView::refresh() {
    if (!isVisible())
        return;
    if (!isCurrent() && !session_->jobs().busy())
        preparing_.start();
    // Another preview, as of a stroke or an import, may have other meshes or nodes.
    const Document& shown = session_->document();
    const bool isReady = isCurrent() && gauge_ && shown.nodes.is(session_->committed().nodes) &&
                         (showsBefore() || shown.meshes.is(prepared_));
    const Document before = unimproved();
    measure(old_, isReady && unimproved_ ? &before : nullptr);
    measure(now_, isReady ? &session_->committed() : nullptr);
    before_->setEnabled(isReady && unimproved_);
    before_->setText(showsBefore() ? tr("Show After") : tr("Show Before"));
    hint_->setText(boundCharacters(session_->committed()).contains(session_->character().id)
                       ? tr("Play a clip, or bend a joint, to see where the flesh loses its shape.")
                       : tr("Bind a mesh first."));
    VertexColours colours;
    if (isReady && coloured_->isChecked())
        for (const auto& [mesh, losses] : gauge_->losses(shown, session_->scene().frame())) {
            std::vector<Vec3f>& own = colours[mesh].edit();
            own.resize(losses.size());
            std::ranges::transform(losses, own.begin(), colourOfLoss);
        }
    viewport_->setColours(std::move(colours));
}

} // namespace sinew
