#pragma once

namespace sinew {

/// Several lambdas as one visitor.
template <class... Functions>
struct Overloaded : Functions... { // NOLINT(misc-multiple-inheritance): that is how it works
    using Functions::operator()...;
};

template <class... Functions>
Overloaded(Functions...) -> Overloaded<Functions...>;

} // namespace sinew
