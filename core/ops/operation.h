#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/ops/field.h"

namespace sinew {

/// Whether live symmetry repeats what an operation does to the skeleton on the other side.
enum class Mirroring { Never, Live };

struct OperationInfo {
    std::string_view name; ///< In recipes and on the command line. Never changes.
    Message title;         ///< In menus and the history.
    Message summary;
    Mirroring mirroring = Mirroring::Never;
};

struct OperationContext {
    Report* report;
    Progress progress;
};

/// An operation is a struct of parameters with these three members. `apply` gets a copy of the Document to change.
template <class T>
concept OperationParameters = requires(T parameters, Document document, OperationContext context) {
    { parameters.info() } -> std::same_as<OperationInfo>;
    { parameters.fields() } -> std::same_as<Fields>;
    std::as_const(parameters).apply(document, context);
};

/// Any operation with its parameters, as a value.
class Operation {
public:
    template <OperationParameters T>
    Operation(T parameters) : held_(std::make_unique<Model<T>>(std::move(parameters))) {}
    Operation(const Operation& other) : held_(other.held_->clone()) {}
    Operation(Operation&&) noexcept = default;
    Operation& operator=(Operation other) noexcept {
        held_.swap(other.held_);
        return *this;
    }
    ~Operation() = default;

    OperationInfo info() const { return held_->info(); }
    /// They point into this object.
    Fields fields() { return held_->fields(); }
    /// Null unless it is of this type.
    template <OperationParameters T>
    const T* as() const {
        const auto* model = dynamic_cast<const Model<T>*>(held_.get());
        return model ? &model->parameters : nullptr;
    }

    /// A copy that acts on this character, unless it names one already or has no use for one.
    Operation actingOn(CharacterId character) const;

    /// The changed Document. Throws Error where the parameters do not suit it.
    Document run(const Document& document, Report& report, const Progress& progress) const;

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual std::unique_ptr<Interface> clone() const = 0;
        virtual OperationInfo info() const = 0;
        virtual Fields fields() = 0;
        virtual void apply(Document& document, const OperationContext& context) const = 0;
    };

    template <class T>
    struct Model final : Interface {
        explicit Model(T given) : parameters(std::move(given)) {}
        std::unique_ptr<Interface> clone() const override { return std::make_unique<Model>(parameters); }
        OperationInfo info() const override { return parameters.info(); }
        Fields fields() override { return parameters.fields(); }
        void apply(Document& document, const OperationContext& context) const override {
            parameters.apply(document, context);
        }

        T parameters;
    };

    std::unique_ptr<Interface> held_;
};

} // namespace sinew
