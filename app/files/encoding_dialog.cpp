#include "app/files/encoding_dialog.h"

#include "app/session/text.h"
#include "app/widgets/question_layout.h"
#include "core/io/encoding.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sinew {

EncodingDialog::EncodingDialog(const QString& fileName, const std::vector<std::string>& names, QWidget* window)
    : QDialog(window), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Text Encoding"));
    list_->setObjectName("encodings");
    list_->setAccessibleName(tr("Text Encoding"));
    list_->setToolTip(tr("Encodings in which the names are not valid are greyed out."));
    list_->setHeaderLabels({tr("Encoding"), tr("The names read")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    // Those that accept any bytes come last, since being valid in them shows nothing.
    const std::initializer_list<std::pair<const char*, QString>> encodings{{"shift_jis", tr("Japanese")},
                                                                           {"gbk", tr("Simplified Chinese")},
                                                                           {"big5", tr("Traditional Chinese")},
                                                                           {"windows-949", tr("Korean")},
                                                                           {"windows-1252", tr("Western European")},
                                                                           {"windows-1250", tr("Central European")},
                                                                           {"windows-1251", tr("Cyrillic")},
                                                                           {"windows-1253", tr("Greek")},
                                                                           {"windows-1254", tr("Turkish")},
                                                                           {"windows-1255", tr("Hebrew")},
                                                                           {"windows-1256", tr("Arabic")},
                                                                           {"windows-874", tr("Thai")},
                                                                           {"windows-1258", tr("Vietnamese")}};
    for (const auto& [encoding, language] : encodings) {
        constexpr qsizetype mostShown = 6;
        QStringList shown;
        bool isValid = true;
        for (const std::string& name : names) {
            const std::string decoded = decodeText(bytesOf(originalBytes(name)), encoding);
            isValid = isValid && !hasInvalidBytes(decoded);
            if (const QString text = toQString(legible(decoded)); shown.size() < mostShown && !shown.contains(text))
                shown << text;
        }
        auto* item = new QTreeWidgetItem(list_, {language + " (" + encoding + ")", shown.join(", ")});
        item->setData(0, Qt::UserRole, encoding);
        item->setDisabled(!isValid);
        if (isValid && !list_->currentItem())
            list_->setCurrentItem(item);
    }
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    layOutQuestion(
        *this, tr("The names in %1 are not in UTF-8. Choose the line in which they read right.").arg(fileName), list_);
    resize(620, 460);
    list_->setFocus();
}

std::string EncodingDialog::encoding() const {
    return list_->currentItem()->data(0, Qt::UserRole).toString().toStdString();
}

} // namespace sinew
