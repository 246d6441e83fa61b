# Everything that depends on the compiler. SINEW_KERNEL_OPTIONS and SINEW_UNOPTIMISED are for those who need them.
if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    set(SINEW_KERNEL_OPTIONS /fp:precise)
    set(SINEW_UNOPTIMISED /Od)
else()
    set(SINEW_OPTIMISATION -O2 CACHE STRING "The optimisation of a Release build")
    string(REPLACE "-O3" ${SINEW_OPTIMISATION} CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave out fields on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # A product is fused with its sum only where the code asks, so that processors agree.
    add_compile_options(-ffp-contract=off)
    # GCC collects its garbage only beyond 1.5 GB, which saves an eighth of the time.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1500000>)
    # Below -O2, GCC leaves the wide registers in use, which slows all the code that runs next.
    set(SINEW_KERNEL_OPTIONS -O2)
    set(SINEW_UNOPTIMISED -O0)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SINEW_WARNINGS_AS_ERRORS})

if(LINUX)
    # Qt wants position-independent code; one flag for all targets lets them share precompiled headers.
    add_compile_options(-fPIC -fno-semantic-interposition)
    find_program(MOLD_PROGRAM mold)
    if(MOLD_PROGRAM)
        add_link_options(-fuse-ld=mold)
    endif()
elseif(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
    # The limits on nesting in files assume the 8 MiB of stack that other systems give.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    # It misaligns the stack for wide registers (GCC bug 54412), so the assembler is told to assume no alignment.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT MSVC)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fpch-preprocess>)
endif()
