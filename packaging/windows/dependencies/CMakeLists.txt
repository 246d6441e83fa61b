# Builds the parts that Sinew uses of each library, from Debian's source packages. A step that has finished is not run again.
cmake_minimum_required(VERSION 3.25)
project(SinewDependencies NONE)
include(ExternalProject)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH here)
set(prefix ${CMAKE_INSTALL_PREFIX})

# PLAIN is for a library that has no CMake of its own; ../plain builds it. SOURCE is Debian's name, where that differs.
# SUPPLY is a command that puts in what Debian has taken out of the source.
function(dependency name)
    cmake_parse_arguments(PARSE_ARGV 1 given PLAIN SOURCE "NEEDS;ON;OFF;SET;SUPPLY")
    if(NOT given_SOURCE)
        set(given_SOURCE ${name})
    endif()
    list(TRANSFORM given_ON APPEND =ON)
    list(TRANSFORM given_OFF APPEND =OFF)
    set(settings CMAKE_BUILD_TYPE=Release CMAKE_INSTALL_PREFIX=${prefix} CMAKE_INSTALL_LIBDIR=lib
        CMAKE_FIND_ROOT_PATH=${prefix} CMAKE_PREFIX_PATH=${prefix} BUILD_SHARED_LIBS=ON BUILD_TESTING=OFF
        CMAKE_CXX_FLAGS_RELEASE=-O2\ -DNDEBUG CMAKE_C_FLAGS_RELEASE=-O2\ -DNDEBUG ${given_ON} ${given_OFF} ${given_SET})
    list(TRANSFORM settings PREPEND -D)
    set(project <SOURCE_DIR>)
    if(given_PLAIN)
        set(project ${here}/plain -DLIBRARY=${name} -DSOURCE=<SOURCE_DIR>)
    endif()
    ExternalProject_Add(${name} DEPENDS ${given_NEEDS} PREFIX ${name} SOURCE_DIR ${name}/source BINARY_DIR ${name}/build
        DOWNLOAD_COMMAND ${here}/unpack ${given_SOURCE} <SOURCE_DIR>
        PATCH_COMMAND ${given_SUPPLY}
        CONFIGURE_COMMAND ${CMAKE_COMMAND} -S ${project} -G Ninja -Wno-dev --toolchain ${here}/mingw.cmake ${settings}
        BUILD_COMMAND ${CMAKE_COMMAND} --build .
        INSTALL_COMMAND ${CMAKE_COMMAND} --install . --strip
        COMMAND ${CMAKE_COMMAND} -E make_directory ${prefix}/notices
        COMMAND ${CMAKE_COMMAND} -E copy <SOURCE_DIR>/debian/copyright ${prefix}/notices/${name}.txt)
endfunction()

dependency(cli11 OFF CLI11_BUILD_DOCS CLI11_BUILD_EXAMPLES CLI11_BUILD_TESTS)
dependency(eigen3 OFF EIGEN_BUILD_DOC SET CMAKE_Fortran_COMPILER=)
dependency(nanoflann OFF NANOFLANN_BUILD_EXAMPLES NANOFLANN_BUILD_TESTS)
dependency(nlohmann-json3 OFF JSON_BuildTests)
dependency(rapidjson OFF RAPIDJSON_BUILD_DOC RAPIDJSON_BUILD_EXAMPLES RAPIDJSON_BUILD_TESTS)
dependency(utfcpp OFF UTF8_TESTS UTF8_SAMPLES)

dependency(zlib PLAIN)
dependency(stb PLAIN SOURCE libstb)
dependency(icu PLAIN)
dependency(libzip NEEDS zlib OFF BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_TOOLS ENABLE_BZIP2 ENABLE_LZMA
    ENABLE_ZSTD ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO)
dependency(pugixml OFF BUILD_SHARED_LIBS)
dependency(meshoptimizer OFF BUILD_SHARED_LIBS)
dependency(highway OFF BUILD_SHARED_LIBS HWY_ENABLE_CONTRIB HWY_ENABLE_EXAMPLES HWY_ENABLE_TESTS)
dependency(tinygltf NEEDS nlohmann-json3 stb OFF TINYGLTF_BUILD_LOADER_EXAMPLE
    SET TINYGLTF_VERSION=2.9 TINYGLTF_SOVERSION=2)
dependency(draco OFF BUILD_SHARED_LIBS DRACO_JS_GLUE)
dependency(onetbb OFF TBB_TEST TBB_STRICT TBB_ENABLE_IPO TBBMALLOC_BUILD)
# SSE2 alone, since MinGW misaligns the stack for AVX (GCC bug 54412). As a DLL it would be linked with flags for Linux.
dependency(embree NEEDS onetbb ON EMBREE_STATIC_LIB SET EMBREE_MAX_ISA=SSE2
    OFF BUILD_SHARED_LIBS EMBREE_TUTORIALS EMBREE_RAY_PACKETS EMBREE_GEOMETRY_CURVE EMBREE_GEOMETRY_GRID EMBREE_GEOMETRY_INSTANCE
    EMBREE_GEOMETRY_INSTANCE_ARRAY EMBREE_GEOMETRY_POINT EMBREE_GEOMETRY_QUAD EMBREE_GEOMETRY_SUBDIVISION EMBREE_GEOMETRY_USER
    EMBREE_ZIP_MODE EMBREE_RAY_MASK)
# Sinew has readers of its own for the formats that are off.
dependency(assimp NEEDS draco pugixml rapidjson stb utfcpp zlib ON ASSIMP_NO_EXPORT
    SUPPLY install -D -t code/res ${here}/assimp.rc
    OFF ASSIMP_BUILD_TESTS ASSIMP_BUILD_ZLIB ASSIMP_WARNINGS_AS_ERRORS ASSIMP_BUILD_BVH_IMPORTER ASSIMP_BUILD_FBX_IMPORTER
    ASSIMP_BUILD_GLTF_IMPORTER
    SET CMAKE_CXX_FLAGS=-I${prefix}/include\ -I${prefix}/include/utf8cpp)

dependency(googletest OFF BUILD_SHARED_LIBS)
dependency(rapidcheck OFF BUILD_SHARED_LIBS ON RC_INSTALL_ALL_EXTRAS)

if(SINEW_EDITOR)
    include(qt.cmake)
endif()
