#pragma once

#include "core/io/project/members.h"

#include <gtest/gtest.h>

#include <set>

namespace sinew::test {

struct AnyField {
    template <class Field>
    operator Field() const;
};

/// The most initialisers that the struct takes.
template <class Struct, class... Fields>
constexpr std::size_t fieldCount() {
    if constexpr (std::is_constructible_v<Struct, Fields..., AnyField>)
        return fieldCount<Struct, Fields..., AnyField>();
    else
        return sizeof...(Fields);
}

template <class Struct, class... Others>
void expectEveryFieldStored() {
    std::set<const void*> stored;
    auto member = [&](const char*, const auto& field) { stored.insert(&field); };
    const Struct value{};
    project::members(member, value);
    EXPECT_EQ(stored.size(), fieldCount<Struct>()) << "Its members function lacks a field of " << typeid(Struct).name();
    (expectEveryFieldStored<Others>(), ...);
}

} // namespace sinew::test
