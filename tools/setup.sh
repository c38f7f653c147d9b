# shellcheck shell=bash
# What tools/play, tools/test and .ci/run share: the packages that each needs, and the build folder.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build

play_packages=(
    g++ cmake make ninja-build pkgconf libsdl2-dev libsdl2-image-dev libspdlog-dev libhwy-dev
    libpugixml-dev nlohmann-json3-dev libcli11-dev libstb-dev libutfcpp-dev libxxhash-dev zlib1g-dev libzstd-dev libvorbis-dev
    libspng-dev libturbojpeg0-dev fonts-inter fonts-droid-fallback libgl1 libegl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034 # used by the scripts that source this one
test_packages=(
    "${play_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libpixman-1-dev libbulletml-dev noiz2sa-data
    libsdl2-ttf-dev libsdl2-gfx-dev xvfb xauth xdotool jq
)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ -f $build/CMakeCache.txt ]] || echo "There is no apt here. Install your system's versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures build/ unless it is there already with each NAME=VALUE given.
configure() {
    local setting flags=()
    for setting in "$@"; do
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$build/CMakeCache.txt" || flags+=("-D$setting")
    done
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then flags+=(-G Ninja); fi
    if ((${#flags[@]} > 0)) || [[ ! -f $build/cmake_install.cmake ]]; then
        cmake -S "$root" -B "$build" --log-level=WARNING "${flags[@]}" >&2
    fi
}

cores() { getconf _NPROCESSORS_ONLN; }
