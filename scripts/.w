#!/usr/bin/env bash
# Cross-builds for Windows with MinGW, in a cache outside the checkout. It goes on from where it was stopped.
#   scripts/windows              makes the installer and the portable zip
#   scripts/windows test [...]   runs the tests under Wine. Further arguments go to CTest.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! grep -qx VERSION_CODENAME=trixie /etc/os-release; then
    echo "This needs Debian 13, whose Qt tools match the sources. docs/installing.md shows how to make a chroot." >&2
    exit 1
fi
scripts/packages windows
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sinew/windows
prefix=$cache/prefix
host_cmake=/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)/cmake

# apt gets lists of its own for the sources, so the system's are left alone.
mkdir -p "$cache/apt/lists/partial"
if [[ ! -f $cache/apt/apt.conf ]]; then
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$cache/apt/sources.list"
    printf '%s "%s";\n' Dir::Etc::sourcelist "$cache/apt/sources.list" Dir::Etc::sourceparts /dev/null \
        Dir::State::lists "$cache/apt/lists" Dir::Cache "$cache/apt" APT::Sandbox::User "$(id -un)" >"$cache/apt/apt.conf"
fi
APT_CONFIG=$cache/apt/apt.conf apt-get -qq update

export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
cmake -S packaging/windows/dependencies -B "$cache/dependencies" -G Ninja --log-level=WARNING -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DHOST_CMAKE_FOLDER="$host_cmake"
APT_CONFIG=$cache/apt/apt.conf ninja -C "$cache/dependencies" -j 1 -k 0

build=$cache/build
settings=(-S . -B "$build" -G Ninja --log-level=WARNING --toolchain "$PWD/packaging/windows/mingw.cmake"
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_cmake"
    -DSINEW_OPTIMISATION="${SINEW_OPTIMISATION:--O2}")
cmake "${settings[@]}" >/dev/null
if [[ ${1:-} == test ]]; then
    ninja -C "$build" sinew_core_tests sinew_cli_tests sinew_api_tests
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEPATH="$prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib" LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wineserver --persistent=30 || true # or each test would start one; it may be running already
    wineboot --init
    exec ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
fi
ninja -C "$build" sinew_product
cd "$build"
cpack
