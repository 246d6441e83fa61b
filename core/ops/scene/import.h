#pragma once

#include "core/edit/merge.h"
#include "core/io/files.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// The fields of how to take a file's numbers, shared with the command line and the import dialog.
Fields importFields(ImportOptions& options);

struct Import {
    std::string file;
    MergeMode mode = MergeMode::Auto;
    ImportOptions options;
    CharacterRef character; ///< Whose clips and clothes it may be. None means the one that it fits best.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
