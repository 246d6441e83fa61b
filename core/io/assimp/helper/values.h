#pragma once

#include "core/io/encoding.h"
#include "core/io/reading.h"
#include "core/math/types.h"

#include <assimp/scene.h>

/// Assimp's values as Sinew's.
namespace sinew::assimp {

inline std::string stringOf(const aiString& text, const Reading& reading) {
    return decodeText(bytesOf(std::string_view(text.C_Str())), reading.encoding);
}

inline Vec3f vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline Affine matrixOf(const aiMatrix4x4& m) {
    Affine matrix = Affine::Identity();
    matrix.affine() << m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4;
    return matrix;
}

/// Assimp leaves an array null or its count at zero where there is nothing.
template <class Item>
std::span<Item> itemsOf(Item* items, unsigned count) {
    return {items, items ? count : 0};
}

} // namespace sinew::assimp
