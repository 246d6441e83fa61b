#pragma once

#include "app/session/session.h"
#include "app/widgets/number_field.h"

class QFormLayout;

namespace sinew {

/// Controls for an operation's fields. They either fill in parameters for later, or show and change settings of the
/// Document.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    enum class Edit {
        Set, ///< A flag, a choice or a text.
        Dragged,
        Committed,
        Cancelled
    };

    struct Row {
        std::string_view field;
        QString tip;
        NumberField::Style style; ///< The field's range narrows it.
        QString label;            ///< Else the field's.
        QString name;             ///< The control's object name; else "operation.field".
        QString placeholder;
        double scale = 1; ///< Shown units to one of the field's.
    };

    struct Subject {
        Operation target; ///< Names what is to be changed, and gives no setting.
        Operation
            values; ///< Gives the settings as they are. A number that it lacks is hidden, unless its style is optional.
    };

    /// Writes straight to the members, which must outlive the form. Fields that the selection or the viewport supplies
    /// (nodes, clips, keys, lists of points) get no control.
    /// With a frame rate, moments of a clip are shown as frames.
    explicit FieldForm(const Fields& fields, std::optional<double> framesPerSecond = {});
    /// For an operation with optional parameters. An edit performs it with only the one parameter given, and a drag
    /// previews it. Seconds are shown as frames, and an emptied number is given as 0. The form hides itself while there
    /// is no subject.
    FieldForm(Session& session, Operation blank, const std::vector<Row>& rows,
              std::function<std::optional<Subject>()> subject);

    /// Whether a form of these would show anything.
    static bool hasControls(const Fields& fields);
    void setFieldVisible(std::string_view name, bool visible);
    /// Puts another control among the rows. Without a label it takes the whole width.
    void insert(int position, const QString& label, QWidget* control);
    /// Shows the subject's settings.
    void refresh();

signals:
    void changed(sinew::FieldForm::Edit kind);

private:
    struct Control {
        QWidget* widget;
        Row row;
    };

    void addRow(const Field& field, Row row);
    QWidget* makeControl(const Field& field, const Row& row);
    double scaleOf(const Field& field) const;
    void display(const Field& field);
    void store(const Field& field) const;
    void edit(std::string_view name, Edit kind);

    QFormLayout* form_;
    std::map<std::string_view, Control> controls_;
    Fields fields_; ///< Empty in a form of settings, which has a session and a subject instead.
    Session* session_ = nullptr;
    std::function<std::optional<Subject>()> subject_;
};

/// In the user's language.
QStringList labelsOf(std::span<const Choice::Option> options);

} // namespace sinew
