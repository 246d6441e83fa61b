#pragma once

#include "app/features/rig/part_bar.h"
#include "app/viewport/tool.h"
#include "core/autorig/fit_check.h"
#include "core/ops/rig/autorig.h"

namespace sinew {

/// Proposes a skeleton for the character as parts, which the user moves, adds, changes and removes until it fits.
/// A file's skeleton has no parts, and follows a few markers.
class AutorigTool : public Tool {
    Q_OBJECT

public:
    struct Handle {
        Vec3 place;            ///< In the world.
        std::size_t index = 0; ///< Of its part or its marker.
        std::size_t point = 0;
    };

    AutorigTool(Session& session, const Camera& camera, QWidget& viewport);

    /// Empty until the mesh has been looked at.
    std::vector<Handle> handles() const;
    const std::vector<autorig::Doubt>& doubts() const { return doubts_; }

    QString hint() const override;
    QWidget* makeOptions() override;
    void activate() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    bool canUndo() const override { return upToDate() && !earlier_.empty(); }
    bool canRedo() const override { return upToDate() && !undone_.empty(); }
    void undo() override { step(earlier_, undone_); }
    void redo() override { step(undone_, earlier_); }
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    /// All that a step of undo restores.
    struct Proposal {
        autorig::Parts parts; ///< In body space.
        std::vector<Vec3> markers;
        std::optional<int> fingers;
        int twist = 0;

        bool operator==(const Proposal&) const = default;
    };

    struct Drag {
        Handle handle;
        Proposal before;
    };

    void analyse();
    void adopt(const ops::AutorigPreview& found, const Document& document);
    void chooseTemplate(int choice, QWidget* parent);
    /// Whether the proposal is for the scene as it is now.
    bool upToDate() const;
    ops::Autorig settings() const;
    void create();

    /// One step of undo. An error goes to the log and changes nothing.
    void edit(const std::function<void(Proposal&, const autorig::Flesh&)>& change);
    void change(const PartBar::Change& change);
    void remove();
    void step(std::vector<Proposal>& from, std::vector<Proposal>& to);
    /// The check is too slow for a drag.
    void refit(bool checks = true);

    std::optional<PartBar::Selection> selection() const;
    Vec3 inWorld(const Vec3& place) const { return toWorld_ * place; }
    std::optional<Handle> handleAt(QPointF position) const;
    std::optional<std::size_t> partAt(QPointF position) const;
    void paintBones(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;
    void paintDoubts(QPainter& painter) const;

    QWidget* viewport_;
    ops::Autorig rig_; // what was analysed
    std::optional<ops::AutorigPreview> preview_;
    Document analysed_;
    Affine toWorld_ = Affine::Identity();
    Proposal proposal_;
    autorig::Sketch sketch_;
    std::vector<autorig::Doubt> doubts_;
    std::vector<Proposal> earlier_;
    std::vector<Proposal> undone_;
    std::optional<std::size_t> selected_;
    std::optional<autorig::PartType> adding_;
    std::optional<Drag> drag_;
    std::optional<Handle> hovered_;
    QPointF pointer_;
};

} // namespace sinew
