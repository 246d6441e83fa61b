#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace sinew {

/// A value that copies share until one of them is edited. Never null.
template <class T>
class Shared {
public:
    Shared() : value_(empty()) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    const T* get() const { return value_.get(); }

    /// The value, made private to this handle first. Copying the handle ends the reference's use.
    T& edit() {
        if (value_.use_count() > 1)
            value_ = std::make_shared<T>(*value_);
        // Orders the writes that follow after the reads of a thread that has just let go.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *value_;
    }

    /// Whether both are the very same value. This is how views learn that nothing changed.
    bool is(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return is(other) || *value_ == *other.value_; }

private:
    static const std::shared_ptr<T>& empty() {
        static const auto value = std::make_shared<T>();
        return value;
    }

    std::shared_ptr<T> value_;
};

} // namespace sinew
