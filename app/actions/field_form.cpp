#include "app/actions/field_form.h"

#include "app/actions/live_edit.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/vector_field.h"
#include "core/base/overloaded.h"

namespace sinew {
namespace {

NumberField::Style styleOf(const Field& field) {
    NumberField::Style style{.least = field.range.least,
                             .most = field.range.most,
                             .optional = std::holds_alternative<std::optional<double>*>(field.member)};
    if (std::holds_alternative<int*>(field.member)) {
        style.decimals = 0;
        style.perPixel = 0.05;
    } else if (field.unit == Unit::Degrees) {
        style = {1, 0.5, style.least, style.most, "°"};
    } else if (field.unit == Unit::Metres) {
        style.perPixel = 0.002;
        style.suffix = FieldForm::tr(" m");
    } else if (field.unit == Unit::Seconds) {
        style.suffix = FieldForm::tr(" s");
    } else if (field.unit == Unit::MetresPerSecond) {
        style.decimals = 2;
        style.suffix = FieldForm::tr(" m/s");
    } else if (field.unit == Unit::Kilograms) {
        style.suffix = FieldForm::tr(" kg");
    } else {
        style.decimals = 2;
    }
    return style;
}

/// A flag or a vector that is not set has no value to show, and a text of several lines is data.
bool isShown(const Field& field) {
    return std::visit(Overloaded{[](const Choice&) { return true; },
                                 []<class T>(const T* member) {
                                     if constexpr (std::same_as<T, std::string>)
                                         return member->find('\n') == std::string::npos;
                                     else if constexpr (std::same_as<T, std::optional<bool>> ||
                                                        std::same_as<T, std::optional<Vec3>>)
                                         return member->has_value();
                                     else
                                         return std::is_arithmetic_v<T> || std::same_as<T, std::optional<double>> ||
                                                std::same_as<T, Vec3>;
                                 }},
                      field.member);
}

bool isMoment(const Field& field) {
    constexpr std::array<std::string_view, 5> names{"time", "start", "end", "until", "ease"};
    return field.unit == Unit::Seconds && std::ranges::count(names, field.name) > 0;
}

Field fieldNamed(const Fields& fields, std::string_view name) {
    return *std::ranges::find(fields, name, &Field::name);
}

/// Whether the field is a T, optional or not.
template <class T>
bool holds(const Field& field) {
    return std::holds_alternative<T*>(field.member) || std::holds_alternative<std::optional<T>*>(field.member);
}

/// So that forms of settings above one another line up.
QLabel* settingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setMinimumWidth(70);
    return label;
}

} // namespace

QStringList labelsOf(std::span<const Choice::Option> options) {
    QStringList labels;
    for (const Choice::Option& option : options)
        labels << translated(option.label);
    return labels;
}

bool FieldForm::hasControls(const Fields& fields) {
    return std::ranges::any_of(fields, isShown);
}

FieldForm::FieldForm(const Fields& fields, std::optional<double> framesPerSecond)
    : form_(formLayout(this)), fields_(fields) {
    for (const Field& field : fields) {
        if (!isShown(field))
            continue;
        Row row{field.name, translated(field.label), styleOf(field), {}, toQString(field.name), tr("Not set")};
        if (framesPerSecond && isMoment(field)) {
            row.scale = *framesPerSecond;
            row.style = {0, 0.2, row.style.least * row.scale, row.style.most * row.scale, {}, row.style.optional};
            row.label = tr("%1, in frames").arg(row.tip);
            row.tip = row.label;
        }
        addRow(field, row);
        display(field);
    }
}

FieldForm::FieldForm(Session& session, Operation blank, const std::vector<Row>& rows,
                     std::function<std::optional<Subject>()> subject)
    : form_(formLayout(this)), session_(&session), subject_(std::move(subject)) {
    for (Row row : rows) {
        const Field field = fieldNamed(blank.fields(), row.field);
        row.style.least = std::max(row.style.least, field.range.least * row.scale);
        row.style.most = std::min(row.style.most, field.range.most * row.scale);
        if (row.name.isEmpty())
            row.name = toQString(blank.info().name) + "." + toQString(field.name);
        addRow(field, row);
    }
    followSession(session, this, [this] { refresh(); });
}

void FieldForm::setFieldVisible(std::string_view name, bool visible) {
    form_->setRowVisible(controls_.at(name).widget, visible);
}

void FieldForm::insert(int position, const QString& label, QWidget* control) {
    if (label.isEmpty())
        form_->insertRow(position, control);
    else
        form_->insertRow(position, subject_ ? settingLabel(label) : formLabel(label), control);
}

void FieldForm::addRow(const Field& field, Row row) {
    if (row.label.isEmpty())
        row.label = translated(field.label);
    QWidget* control = makeControl(field, row);
    control->setObjectName(row.name);
    insert(form_->rowCount(), holds<bool>(field) ? QString() : row.label, control);
    controls_.emplace(field.name, Control{control, std::move(row)});
}

QWidget* FieldForm::makeControl(const Field& field, const Row& row) {
    const auto on = [this, name = field.name](Edit kind) { return [this, name, kind] { edit(name, kind); }; };
    const auto set = on(Edit::Set);
    const auto draggable = [&]<class Number>(Number* control) {
        connect(control, &Number::dragged, this, on(Edit::Dragged));
        connect(control, &Number::committed, this, on(Edit::Committed));
        connect(control, &Number::cancelled, this, on(Edit::Cancelled));
        return control;
    };
    if (const auto* choice = std::get_if<Choice>(&field.member)) {
        QComboBox* box = comboBox(row.tip, labelsOf(choice->options), 0, [set](int) { set(); });
        if (subject_)
            box->setPlaceholderText(QStringLiteral("—")); // the value is none of the options, or there are several
        return box;
    }
    if (holds<bool>(field))
        return checkBox(row.label, row.tip, false, [set](bool) { set(); });
    if (holds<Vec3>(field))
        return draggable(new VectorField(row.tip, row.style));
    if (std::holds_alternative<std::string*>(field.member)) {
        auto* text = new QLineEdit;
        text->setToolTip(row.tip);
        text->setAccessibleName(row.tip);
        connect(text, &QLineEdit::textEdited, this, set);
        return text;
    }
    NumberField* number = draggable(new NumberField(row.tip, row.style));
    number->setPlaceholderText(row.placeholder);
    connect(number, &NumberField::cleared, this, on(Edit::Committed));
    return number;
}

double FieldForm::scaleOf(const Field& field) const {
    const Clip* clip = session_ != nullptr && field.unit == Unit::Seconds ? session_->clip() : nullptr;
    return clip ? clip->framesPerSecond : controls_.at(field.name).row.scale;
}

void FieldForm::display(const Field& field) {
    QWidget* control = controls_.at(field.name).widget;
    const auto flag = [&](std::optional<bool> on) {
        qobject_cast<QCheckBox*>(control)->setChecked(on.value_or(false));
    };
    const auto number = [&](std::optional<double> value) {
        if (subject_)
            form_->setRowVisible(control, value || controls_.at(field.name).row.style.optional);
        qobject_cast<NumberField*>(control)->setValue(value ? std::optional(*value * scaleOf(field)) : std::nullopt);
    };
    const auto vector = [&](const std::optional<Vec3>& value) {
        qobject_cast<VectorField*>(control)->setValue(value.value_or(Vec3::Zero()));
    };
    std::visit(
        Overloaded{[&](const Choice& choice) {
                       qobject_cast<QComboBox*>(control)->setCurrentIndex(choice.get().value_or(-1));
                   },
                   [&](std::string* text) { qobject_cast<QLineEdit*>(control)->setText(toQString(*text)); },
                   [&](const bool* member) { flag(*member); }, [&](std::optional<bool>* member) { flag(*member); },
                   [&](const int* member) { number(*member); }, [&](const double* member) { number(*member); },
                   [&](std::optional<double>* member) { number(*member); }, [&](Vec3* member) { vector(*member); },
                   [&](std::optional<Vec3>* member) { vector(*member); }, [](const void* /*suppliedElsewhere*/) {}},
        field.member);
}

void FieldForm::store(const Field& field) const {
    QWidget* control = controls_.at(field.name).widget;
    const auto number = [&]() -> std::optional<double> {
        if (const auto shown = qobject_cast<NumberField*>(control)->value())
            return *shown / scaleOf(field);
        return subject_ ? std::optional(0.0) : std::nullopt;
    };
    std::visit(
        Overloaded{[&](const Choice& choice) { choice.set(qobject_cast<QComboBox*>(control)->currentIndex()); },
                   [&](std::string* text) { *text = qobject_cast<QLineEdit*>(control)->text().toStdString(); },
                   [&](bool* member) { *member = qobject_cast<QCheckBox*>(control)->isChecked(); },
                   [&](std::optional<bool>* member) { *member = qobject_cast<QCheckBox*>(control)->isChecked(); },
                   [&](int* member) { *member = static_cast<int>(number().value_or(*member)); },
                   [&](double* member) { *member = number().value_or(*member); },
                   [&](std::optional<double>* member) { *member = number(); },
                   [&](Vec3* member) { *member = qobject_cast<VectorField*>(control)->value(); },
                   [&](std::optional<Vec3>* member) { *member = qobject_cast<VectorField*>(control)->value(); },
                   [](auto* /*suppliedElsewhere*/) {}},
        field.member);
}

void FieldForm::edit(std::string_view name, Edit kind) {
    if (!subject_) {
        store(fieldNamed(fields_, name));
    } else if (kind == Edit::Cancelled) {
        session_->endPreview();
    } else if (std::optional<Subject> subject = subject_()) {
        store(fieldNamed(subject->target.fields(), name));
        if (kind == Edit::Dragged)
            session_->preview(subject->target);
        else if (!session_->perform(subject->target))
            refresh();
    }
    emit changed(kind);
}

void FieldForm::refresh() {
    std::optional<Subject> subject = subject_();
    // Showing a widget that has no parent yet would open it as a window.
    if (parentWidget() != nullptr || !subject)
        setVisible(subject.has_value());
    if (!subject)
        return;
    for (const Field& field : subject->values.fields())
        if (controls_.contains(field.name))
            display(field);
}

} // namespace sinew
