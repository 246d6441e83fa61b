# Every build compiles the targets, so that they cannot rot. Only scripts/fuzz's build links them to libFuzzer.
option(SINEW_FUZZ "Link the fuzzers; needs clang" OFF)

if(SINEW_FUZZ)
    target_compile_options(sinew_core PRIVATE -fsanitize=fuzzer-no-link)
endif()

foreach(reader bvh fbx gltf project recipe)
    if(SINEW_FUZZ)
        add_executable(fuzz_${reader} ${reader}.cpp)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${reader} OBJECT ${reader}.cpp)
        target_compile_options(fuzz_${reader} PRIVATE -O0)
    endif()
    target_link_libraries(fuzz_${reader} PRIVATE sinew_core)
endforeach()
