find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc GLOBAL)
find_package(meshoptimizer REQUIRED)
find_package(pugixml REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
# libzip's own CMake file names tools that Debian packages apart.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
set_target_properties(draco::draco meshoptimizer::meshoptimizer TinyGLTF::TinyGLTF PROPERTIES IMPORTED_GLOBAL ON)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER io_sources EXCLUDE REGEX "/assimp/helper/")
target_sources(sinew_core PRIVATE ${io_sources})
target_link_libraries(sinew_core
    PRIVATE draco::draco ICU::uc meshoptimizer::meshoptimizer TinyGLTF::TinyGLTF PkgConfig::libzip ZLIB::ZLIB)

# Assimp runs only in this program; core/system/installation.h finds it.
file(GLOB helper_sources CONFIGURE_DEPENDS assimp/helper/*.cpp)
sinew_program(sinew-import ${helper_sources})
sinew_compile_by_folder(sinew-import)
target_link_libraries(sinew-import PRIVATE sinew_core assimp::assimp pugixml::pugixml PkgConfig::stb)
target_precompile_headers(sinew-import PRIVATE <Eigen/Geometry> <assimp/scene.h> <filesystem> <functional> <map> <set>)
