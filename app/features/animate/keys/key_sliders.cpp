#include "app/features/animate/keys/key_sliders.h"

#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/widgets/controls.h"
#include "app/widgets/gesture_slider.h"
#include "core/document/aids.h"
#include "core/ops/aids/curves.h"
#include "core/ops/keying/sliders.h"

namespace sinew {

KeySliders::KeySliders(KeyContext& context) : context_(&context) {
    auto* sliders = new QWidget;
    QFormLayout* form = formLayout(sliders);
    form->setVerticalSpacing(4);
    addAdjustments(*form);
    addOverlap(*form);
    sliders->setEnabled(false);
    connect(&context, &KeyContext::selectionChanged, this,
            [this, sliders] { sliders->setEnabled(!context_->selection().empty()); });

    Session& session = context.session();
    auto* newKeys = new FieldForm(
        session, ops::SetNewKeys(),
        {{.field = "tangents",
          .tip = tr("The tangents that keys get when they are set. “Like the others” steps in a clip that is stepped."),
          .name = "newKeys"}},
        [&session] {
            return FieldForm::Subject{ops::SetNewKeys(), ops::SetNewKeys{session.document().aids->newKeys}};
        });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 8, 4);
    layout->addWidget(sliders);
    layout->addWidget(makeBufferButtons());
    layout->addWidget(newKeys);
    layout->addStretch();
}

void KeySliders::addAdjustments(QFormLayout& form) {
    const auto add = [&](const char* name, const QString& label, const QString& tip, ops::KeyAdjustment adjustment) {
        auto* slider = new GestureSlider(tip, -1, 1, 0);
        slider->setObjectName(name);
        editLive(slider, context_->session(), [this, slider, adjustment] {
            return ops::AdjustKeys{context_->clip().id, context_->selectedReferences(), adjustment, slider->share()};
        });
        form.addRow(plainLabel(label), slider);
    };
    add("push", tr("Pull, push"),
        tr("Left pulls the selected keys to the line between their neighbours, and right pushes them away."),
        ops::KeyAdjustment::Push);
    add("smooth", tr("Smooth"), tr("Right smooths the selected keys, and left roughens them."),
        ops::KeyAdjustment::Smooth);
    add("blend", tr("Blend"), tr("Takes the selected keys to the key before them, or to the one after."),
        ops::KeyAdjustment::Blend);
}

void KeySliders::addOverlap(QFormLayout& form) {
    auto* slider = new GestureSlider(
        tr("Makes each joint's selected keys lag behind those of the one above it, by up to four frames."), -1, 1, 0);
    slider->setObjectName("overlap");
    form.addRow(plainLabel(tr("Overlap")), slider);
    const auto operation = [this, slider] {
        const double frames = 4 * slider->share();
        return ops::OverlapKeys{context_->clip().id, context_->selectedReferences(),
                                (context_->options().snap ? std::round(frames) : frames) /
                                    context_->clip().framesPerSecond};
    };
    Session* session = &context_->session();
    connect(slider, &GestureSlider::dragged, this, [session, operation] { session->preview(operation()); });
    connect(slider, &GestureSlider::cancelled, session, &Session::endPreview);
    connect(slider, &GestureSlider::committed, this, [this, session, operation] {
        const ops::OverlapKeys overlap = operation();
        KeyChoice moved = context_->selection().choice();
        for (const auto& [node, delay] : overlap.delays(session->committed()))
            for (auto& [channel, times] : moved[node])
                for (double& time : times)
                    time += delay;
        if (session->perform(overlap))
            context_->select(moved);
    });
}

QWidget* KeySliders::makeBufferButtons() {
    const auto add = [this](const ActionSpec& spec, ops::BufferAction action) {
        return context_->actions().add(
            spec,
            [this, action] {
                context_->session().perform(ops::BufferCurves{context_->clip().id, context_->subjects(), action});
            },
            [this, action] {
                if (!context_->clip().id)
                    return tr("Choose or add a clip first.");
                const bool hasBuffer = context_->session().document().aids->buffers.contains(context_->clip().id);
                return hasBuffer || action == ops::BufferAction::Keep ? QString() : tr("Keep some curves first.");
            });
    };
    QAction* keep = add({ids::keysBufferKeep, tr("Keep Curves"),
                         tr("Keeps the selection's curves, or all, as grey buffer curves to compare with.")},
                        ops::BufferAction::Keep);
    QAction* swap = add({ids::keysBufferSwap, tr("Swap Curves"),
                         tr("Swaps the selection's curves, or all, with those that were kept.")},
                        ops::BufferAction::Swap);
    QAction* forget =
        add({ids::keysBufferForget, tr("Forget Buffer Curves"), tr("Drops the curves that were kept."), {}, "remove"},
            ops::BufferAction::Forget);
    return row({buttonRow({textButton(keep), textButton(swap)}), iconButton(forget)}, 2);
}

} // namespace sinew
