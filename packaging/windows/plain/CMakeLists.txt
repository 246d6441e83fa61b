# Builds LIBRARY from SOURCE, for those whose Debian source has no build that works for Windows.
cmake_minimum_required(VERSION 3.25)
project(Plain C CXX ASM)

function(describe_for_pkg_config name library)
    file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT "Name: @name@\nDescription: @name@\nVersion: 0
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -l@library@\nCflags: -I@CMAKE_INSTALL_PREFIX@/include/@name@\n")
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

if(LIBRARY STREQUAL zlib)
    # With the reader of zip files that Assimp uses.
    file(GLOB sources ${SOURCE}/*.c)
    add_library(z ${sources} ${SOURCE}/contrib/minizip/ioapi.c ${SOURCE}/contrib/minizip/unzip.c)
    target_include_directories(z PRIVATE ${SOURCE})
    install(TARGETS z)
    install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h TYPE INCLUDE)
    install(FILES ${SOURCE}/contrib/minizip/ioapi.h ${SOURCE}/contrib/minizip/unzip.h DESTINATION include/minizip)
    describe_for_pkg_config(minizip z)
    describe_for_pkg_config(zlib z)
elseif(LIBRARY STREQUAL stb)
    add_library(stb ${SOURCE}/stb_image.h ${SOURCE}/stb_image_write.h)
    set_source_files_properties(${SOURCE}/stb_image.h ${SOURCE}/stb_image_write.h PROPERTIES LANGUAGE C)
    target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
    install(TARGETS stb)
    install(FILES ${SOURCE}/stb_image.h ${SOURCE}/stb_image_write.h DESTINATION include/stb)
    describe_for_pkg_config(stb stb)
elseif(LIBRARY STREQUAL icu)
    # Of 32 MB of data, only the encodings' tables are kept. The host's tools read the archive of any version.
    file(GLOB archive ${SOURCE}/source/data/in/icudt*l.dat)
    cmake_path(GET archive STEM name)
    string(REGEX REPLACE "l$" "" symbol ${name})
    execute_process(COMMAND icupkg --list ${archive} COMMAND grep -vE "[.]cnv$|^cnvalias"
        OUTPUT_FILE ${PROJECT_BINARY_DIR}/unused.lst COMMAND_ERROR_IS_FATAL ANY)
    add_custom_command(OUTPUT ${name}_dat.S
        COMMAND icupkg --remove unused.lst ${archive} ${name}.dat
        COMMAND genccode --assembly gcc-mingw64 --entrypoint ${symbol} ${name}.dat)
    file(GLOB sources ${SOURCE}/source/common/*.cpp)
    add_library(icuuc ${sources} ${name}_dat.S)
    target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_COMBINED_IMPLEMENTATION)
    target_include_directories(icuuc PRIVATE ${SOURCE}/source/common)
    install(TARGETS icuuc)
    install(DIRECTORY ${SOURCE}/source/common/unicode TYPE INCLUDE)
endif()
