#include "app/widgets/controls.h"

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
    button->setAccessibleName(action->iconText());
    return button;
}

QPushButton* textButton(QAction* action) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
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
