#pragma once

#include <sinew/export.h>

#include <memory>
#include <string>
#include <vector>

namespace sinew {

/// Give one to a call to hear its warnings, or to watch and cancel it from another thread.
/// It serves one call at a time, and all its members may be used from any thread meanwhile.
class SINEW_EXPORT Monitor {
public:
    Monitor();
    Monitor(const Monitor&) = delete;
    Monitor& operator=(const Monitor&) = delete;
    ~Monitor();

    /// From 0 to 1, of the step in hand. A call with several steps starts over for each.
    double progress() const noexcept;

    /// The call in hand throws Exception at its next chance and changes nothing. So does every later call.
    void cancel() noexcept;
    bool cancelled() const noexcept;

    /// Of all the calls that have ended, oldest first: what was assumed, repaired or lost.
    std::vector<std::string> warnings() const;
    /// Likewise their results, such as the measured error of an export.
    std::vector<std::string> notes() const;

private:
    friend struct MonitoredCall;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sinew
