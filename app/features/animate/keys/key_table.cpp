#include "app/features/animate/keys/key_table.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/key_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace sinew {

KeyTable::KeyTable(KeyContext& context) : context_(&context), model_(new KeyTableModel(context, this)) {
    setAccessibleName(tr("Key table"));
    setModel(model_);
    setSelectionMode(ContiguousSelection);
    setWordWrap(false);
    setTabKeyNavigation(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(10);
    }
    horizontalHeader()->setDefaultSectionSize(76);
    horizontalHeader()->setToolTip(tr("Frames. Click one to go there."));
    verticalHeader()->setDefaultSectionSize(21);
    verticalHeader()->setFixedWidth(220);
    verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { context_->session().setTime(model_->timeOf(column)); });
    connect(context_, &KeyContext::contentChanged, this, &KeyTable::refresh);
}

QWidget* KeyTable::makeButtons() {
    const auto button = [this](const char* name, const QString& text, const QString& tip,
                               const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, run);
        return textButton(action);
    };
    const auto addFrame = [this] {
        const int column = model_->addColumn(context_->session().snapped(context_->session().time()));
        setCurrentIndex(model_->index(std::max(currentIndex().row(), 0), column));
        setFocus();
    };
    QWidget* buttons = column(
        {button("table.frame", tr("Add This Frame"), tr("Adds a column for the current frame, to type keys in."),
                addFrame),
         buttonRow({button("table.copy", tr("Copy Table"),
                           tr("With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells."),
                           [this] { copy({0, 0, model_->columnCount(), model_->rowCount()}); }),
                    button("table.paste", tr("Paste"),
                           tr("A table with names and frames, or bare numbers from the current cell on (Ctrl+V)"),
                           [this] { paste(); })}),
         hintLabel(tr(
             "Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.")),
         nullptr});
    buttons->layout()->setContentsMargins(10, 4, 8, 4);
    return buttons;
}

void KeyTable::refresh() {
    if (!isVisible())
        return;
    const QPoint current(currentIndex().column(), currentIndex().row());
    const QPoint scroll(horizontalScrollBar()->value(), verticalScrollBar()->value());
    model_->refresh();
    if (!currentIndex().isValid() && current.x() >= 0) {
        setCurrentIndex(model_->index(current.y(), std::min(current.x(), model_->columnCount() - 1)));
        horizontalScrollBar()->setValue(scroll.x());
        verticalScrollBar()->setValue(scroll.y());
    }
}

QRect KeyTable::selectedArea() const {
    QRect area;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        area |= QRect(range.left(), range.top(), range.width(), range.height());
    return area;
}

void KeyTable::copy(const QRect& area) {
    const bool wholeRows = area.width() == model_->columnCount() && area.size() != QSize(1, 1);
    if (!area.isEmpty())
        QGuiApplication::clipboard()->setText(toQString(writeCells(model_->copy(area, wholeRows))));
}

void KeyTable::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const Cells cells = readCells(text);
    if (ops::namesItsRows(cells) || selectedArea().isEmpty())
        context_->session().perform(ops::PasteKeyTable{context_->clip().id, text});
    else
        model_->write(selectedArea(), cells);
}

bool KeyTable::event(QEvent* event) {
    if (event->type() == QEvent::Show)
        refresh();
    // The window has other uses for digits and arrows.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        constexpr std::array own{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_F2};
        constexpr std::array standard{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste,
                                      QKeySequence::SelectAll};
        const bool typesNumber =
            key.key() >= Qt::Key_Plus && key.key() <= Qt::Key_9 && !key.modifiers().testFlag(Qt::ControlModifier);
        if (typesNumber || (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown) ||
            std::ranges::count(own, key.key()) > 0 ||
            std::ranges::any_of(standard, [&](QKeySequence::StandardKey each) { return key.matches(each); })) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void KeyTable::keyPressEvent(QKeyEvent* event) {
    const bool copies = event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut);
    const bool clears =
        event->matches(QKeySequence::Cut) || event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (copies)
        copy(selectedArea());
    if (clears)
        model_->write(selectedArea(), Cells(1, std::vector<std::string>(1)));
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (!copies && !clears)
        QTableView::keyPressEvent(event);
}

void KeyTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dimText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     context_->clip().id ? tr("Select a joint to type its keys here.")
                                         : tr("Choose or add a clip first."));
}

} // namespace sinew
