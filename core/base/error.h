#pragma once

#include "core/base/message.h"

#include <memory>
#include <stdexcept>

namespace sinew {

/// The one error that core throws. Its message names the file, the place, the cause and what to do.
class Error : public std::runtime_error {
public:
    explicit Error(Message message)
        : std::runtime_error(message.text()), message_(std::make_shared<Message>(std::move(message))) {}

    const Message& message() const { return *message_; }

private:
    std::shared_ptr<const Message> message_; // shared, so that copying an Error cannot throw
};

} // namespace sinew
