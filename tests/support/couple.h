#pragma once

#include "core/edit/characters.h"
#include "core/edit/merge.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/scene/transform.h"
#include "tests/support/figures.h"
#include "tests/support/running.h"

namespace sinew::test {

/// A rigged and bound person of this name, as a file would give it.
inline Document riggedPerson(const std::string& name) {
    static const Document rigged = after(Person().figure().document(), {ops::Autorig()});
    Document document = rigged;
    document.characters.front().name = name;
    return document;
}

/// Two that are alike in every name and stand in one place.
inline Document couple(Document hero = riggedPerson("Hero"), const Document& guard = riggedPerson("Guard")) {
    Report report;
    merge(hero, guard, MergeMode::Character, report);
    return hero;
}

} // namespace sinew::test
