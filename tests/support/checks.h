#pragma once

#include "core/base/error.h"
#include "core/math/types.h"

#include <gmock/gmock.h>

namespace sinew::test {

/// For `EXPECT_TRUE(near(a, b))` on any two Eigen vectors or matrices of one size.
template <class Actual, class Expected>
testing::AssertionResult near(const Actual& actual, const Expected& expected, double tolerance = 1e-6) {
    if ((actual.template cast<double>() - expected.template cast<double>()).norm() <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << actual.transpose() << ") is not (" << expected.transpose() << ")";
}

/// The message of the Error that `action` throws; empty where it throws none.
std::string errorOf(const std::invocable auto& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace sinew::test
