#include "app/widgets/controls.h"
#include "app/widgets/wrapping_layout.h"

#include <QAction>
#include <QScrollArea>

namespace sinew {
namespace {

QWidget* lineUp(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return holder;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setProperty("role", "hint");
    return label;
}

QLabel* formLabel(const QString& text) {
    constexpr int widest = 130;
    QLabel* label = plainLabel(text);
    label->setWordWrap(label->sizeHint().width() > widest);
    if (label->wordWrap())
        label->setMinimumWidth(widest);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "heading");
    return label;
}

QWidget* divider() {
    auto* line = new QFrame;
    line->setProperty("role", "divider");
    line->setFixedHeight(9);
    return line;
}

QToolButton* iconButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] { button->setAccessibleName(action->iconText()); };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    return button;
}

QPushButton* textButton(QAction* action) {
    QPushButton* button = pushButton({}, {}, {});
    button->setObjectName(action->objectName() + ".button");
    const auto follow = [button, action] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* pushButton(const QString& text, const QString& tip, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QCheckBox* toggleBox(QAction* action) {
    QCheckBox* box = checkBox({}, {}, false, [action](bool /*on*/) { action->trigger(); });
    box->setObjectName(action->objectName() + ".box");
    const auto follow = [box, action] {
        box->setText(action->text());
        box->setChecked(action->isChecked());
        box->setEnabled(action->isEnabled());
        box->setToolTip(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, box, follow);
    return box;
}

QLineEdit* searchField(const QString& prompt, const std::function<void(const QString&)>& onChange) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    QObject::connect(field, &QLineEdit::textChanged, field, onChange);
    return field;
}

QPushButton* primary(QPushButton* button) {
    button->setProperty("role", "primary");
    return button;
}

QCheckBox* checkBox(const QString& text, const QString& tip, bool checked, std::function<void(bool)> onClick) {
    auto* box = new QCheckBox(text);
    box->setToolTip(tip);
    box->setChecked(checked);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, std::move(onClick));
    return box;
}

QComboBox* comboBox(const QString& tip, const QStringList& items, int current, std::function<void(int)> onChoice) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setCurrentIndex(current);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QComboBox::activated, box, std::move(onChoice));
    return box;
}

QWidget* row(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineUp(QBoxLayout::LeftToRight, widgets, spacing);
}

QWidget* column(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineUp(QBoxLayout::TopToBottom, widgets, spacing);
}

QWidget* buttonRow(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* layout = new WrappingLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return holder;
}

QFrame* noticeStrip(std::initializer_list<QWidget*> widgets, const QWidget* stretching) {
    auto* frame = new QFrame;
    frame->setProperty("role", "notice");
    frame->setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(10, 4, 4, 4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    return frame;
}

void emptyOut(QWidget& holder) {
    while (const std::unique_ptr<QLayoutItem> item{holder.layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

QFormLayout* formLayout(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setHorizontalSpacing(8);
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QWidget* scrolling(QWidget* content) {
    content->layout()->setContentsMargins(10, 10, 10, 10);
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QWidget* titled(const QString& title, QWidget* content, std::initializer_list<QAction*> actions) {
    QWidget* bar = row({headingLabel(title), nullptr}, 0);
    bar->layout()->setContentsMargins(10, 0, 4, 0);
    bar->setFixedHeight(34);
    for (QAction* action : actions)
        bar->layout()->addWidget(iconButton(action));
    return column({bar, content}, 0);
}

} // namespace sinew
