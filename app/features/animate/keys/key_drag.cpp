#include "app/features/animate/keys/key_drag.h"

#include "core/ops/keying/arranging.h"
#include "core/ops/keying/keys.h"

#include <QLocale>

namespace sinew {
namespace {

/// Keys on every frame would judder if each were rounded to a frame by itself.
bool isSampled(const KeySelection& keys, double framesPerSecond) {
    return keys.times().size() > 8 && keys.extent().length() * framesPerSecond < 1.5 * keys.times().size();
}

} // namespace

KeyDrag::KeyDrag(KeyContext& context, Kind kind, bool hasValues, double pivot, double reach)
    : context_(&context), kind_(kind), hasValues_(hasValues && kind != Kind::Duplicate), pivot_(pivot), reach_(reach),
      keys_(context.selection()), references_(context.selectedReferences()) {}

void KeyDrag::follow(const Shift& shift) {
    shift_ = shift;
    preview();
}

bool KeyDrag::type(const QKeyEvent& event) {
    const QString text = event.text();
    if (event.key() == Qt::Key_X || (event.key() == Qt::Key_Y && hasValues_))
        held_ = event.key() == Qt::Key_X ? Qt::Horizontal : Qt::Vertical;
    else if (event.key() == Qt::Key_Backspace)
        typed_.chop(typed_.isEmpty() ? 0 : 1);
    else if (text.size() == 1 && QString("0123456789.,-").contains(text))
        typed_ += text == "," ? "." : text;
    else
        return false;
    preview();
    return true;
}

void KeyDrag::preview() {
    Session& session = context_->session();
    const double rate = context_->clip().framesPerSecond;
    const bool mostlyUp = hasValues_ && std::abs(shift_.pixels.y()) > std::abs(shift_.pixels.x());
    const bool oneWay =
        held_.has_value() || kind_ == Kind::Scale || !typed_.isEmpty() || shift_.modifiers.testFlag(Qt::ShiftModifier);
    const bool upright = held_ ? held_ == Qt::Vertical : mostlyUp && kind_ != Kind::Scale && typed_.isEmpty();
    const bool inTime = !oneWay || !upright;
    const bool inValue = hasValues_ && (!oneWay || upright);
    snaps_ = context_->options().snap != shift_.modifiers.testFlag(Qt::ControlModifier);

    double seconds = snaps_ ? session.snapped(shift_.seconds) : shift_.seconds;
    // A drag along the time axis is never quite level.
    double height = std::abs(shift_.pixels.y()) < 4 && higher_ == 0 ? 0 : shift_.height;
    double factor = 1 + seconds / reach_;
    double valueFactor = 1 - shift_.pixels.y() / 80;
    bool isNumber = false;
    if (const double number = typed_.toDouble(&isNumber); isNumber) {
        seconds = number / rate;
        height = factor = valueFactor = number;
    }
    if (kind_ == Kind::Scale) {
        factor_ = inTime ? std::copysign(std::clamp(std::abs(factor), 0.01, 1e3), factor) : 1;
        valueFactor_ = inValue ? std::clamp(valueFactor, -1e3, 1e3) : 1;
        snaps_ = snaps_ && inTime && !isSampled(keys_, rate);
    } else {
        later_ = inTime ? seconds : 0;
        higher_ = inValue ? height : 0;
    }
    if (changesNothing() || session.preview(operation()))
        cancel();
    else
        context_->select(keys_.moved([this](double time) { return newTime(time); }));
}

Operation KeyDrag::operation() const {
    const ClipId clip = context_->clip().id;
    if (kind_ == Kind::Scale)
        return ops::ScaleKeys{clip, references_, pivot_, factor_, valueFactor_, snaps_};
    if (kind_ == Kind::Duplicate)
        return ops::DuplicateKeys{clip, references_, later_};
    return ops::MoveKeys{clip, references_, later_, higher_, context_->options().normalised && higher_ != 0};
}

double KeyDrag::newTime(double time) const {
    if (kind_ != Kind::Scale)
        return time + later_;
    const double scaled = factor_ * time + (pivot_ - factor_ * pivot_);
    return snaps_ ? context_->session().snapped(scaled) : scaled;
}

bool KeyDrag::changesNothing() const {
    return later_ == 0 && higher_ == 0 && factor_ == 1 && valueFactor_ == 1;
}

void KeyDrag::commit() {
    const bool done = !changesNothing() && context_->session().perform(operation());
    context_->select(done ? keys_.moved([this](double time) { return newTime(time); }) : keys_);
}

void KeyDrag::cancel() {
    context_->session().endPreview();
    context_->select(keys_);
}

QString KeyDrag::describe() const {
    const auto number = [](double value) { return QLocale().toString(value + 0.0, 'g', 4); };
    QString text = kind_ == Kind::Scale ? tr("Time × %1").arg(number(factor_))
                                        : tr("Frames: %1").arg(number(later_ * context_->clip().framesPerSecond));
    if (hasValues_)
        text += "   " + (kind_ == Kind::Scale ? tr("Value × %1").arg(number(valueFactor_))
                                              : tr("Value: %1").arg(number(higher_)));
    return text + "   ·   " +
           (hasValues_ ? tr("X or Y holds it to time or value; type a number; Esc cancels")
                       : tr("Type a number; Esc cancels"));
}

} // namespace sinew
